// The form for one scenario: a table of its steps, or its text where it has tables or examples.

import { get, send } from "../api.js";
import { h } from "../dom.js";
import { toast } from "../widgets.js";
import { editor } from "./editor.js";
import { choice, formDialog, line, rows } from "./forms.js";

const STEP = /^(Given|When|Then|And) (.*)/;
const NOTE = 'Steps read as "Given peril is fire", "When home_cover is decided" and "Then verdict is covered".';
const NEW = ["Scenario: ", "Given ", "When ", "Then "].join("\n");

/** The tags, title and steps of a scenario that has nothing else, or null. */
function plainParts(text) {
  const all = text.split("\n").map((one) => one.trimStart()).filter(Boolean);
  const tags = all[0].startsWith("@") ? all.shift() : "";
  const title = /^Scenario:(.*)/.exec(all.shift() ?? "");
  const steps = all.map((one) => STEP.exec(one));
  return title && steps.every(Boolean) ? { tags, title: title[1].trim(), steps } : null;
}

function plainFields({ tags, title, steps }) {
  const rowOf = (step) => ({
    keyword: choice(step[1] ?? "And", ["Given", "When", "Then", "And"]),
    text: line(step[2]),
  });
  return {
    title: ["Title", line(title, { required: true })],
    steps: ["Steps", rows(["Keyword", "Step"], steps, rowOf, "step")],
    tags: ["Tags. With @draft, it pins no rule.", line(tags)],
  };
}

function textOf({ text, tags, title, steps }) {
  if (!steps) return text;
  const written = steps.filter((one) => one.text).map((one) => `  ${one.keyword} ${one.text}`);
  return [tags, `Scenario: ${title}`, ...written].filter(Boolean).join("\n");
}

/** Opens the scenario at a location, or a new one for one of the feature files in `paths`. */
export async function editScenario(location, onSaved, paths = []) {
  const old = location ? await get("console/scenario", { location }) : null;
  const parts = plainParts(old?.text ?? NEW);
  const box = !parts && await editor(old.path, old.text);
  const fields = parts ? plainFields(parts) : { text: ["Text", Object.assign(box, { read: box.text })] };
  const where = line(paths[0] ?? "features/scenarios.feature", { required: true, list: "features" });
  const store = async (path, text) => {
    await send("console/scenario", { path, old: old?.text ?? null, text }, "PUT");
    toast(text ? "Saved to the draft." : "Removed from the draft.");
    onSaved();
  };
  formDialog(
    old ? "A scenario" : "A new scenario",
    old ? fields : { ...fields, path: ["File", where] },
    (values) => store(old?.path ?? values.path, textOf(values)),
    { note: NOTE, remove: old && (() => store(old.path, "")) },
  ).append(h("datalist", { id: "features" }, paths.map((value) => h("option", { value }))));
}
