// Reviews the drafted rules one by one, each beside its clause. Every step has a key.

import { get, send } from "../api.js";
import { counted, fill, h, route, spoken } from "../dom.js";
import { watch } from "../unsaved.js";
import { acting, empty, loaded, me, pill, toast } from "../widgets.js";
import { declare } from "./declarations.js";
import { diffLines } from "./findings.js";
import { formDialog, line, paragraphs } from "./forms.js";
import { pagePicture } from "./page.js";
import { editScenario } from "./scenario-form.js";

/** Sends acceptances behind the analyst's back, so that the next rule shows at once. Those that wait go together. */
function acceptances(onRefused) {
  const waiting = [];
  let sending = null;
  const drain = async () => {
    while (waiting.length) await send("console/drafted/accept", { seen: waiting.splice(0) }).catch(onRefused);
    sending = null;
  };
  return {
    add(seen) {
      waiting.push(seen);
      sending ??= drain();
    },
    sent: () => sending,
  };
}

function clauseSide({ clauses, lines, file }) {
  if (!clauses) return [h("h2", file), diffLines(lines)];
  if (!clauses.length) return empty("This rule cites no clause.");
  return clauses.map(({ text, place, document, page, source }) => [
    h("blockquote", { tabindex: 0 }, h("cite", place), h("p", text)),
    page && h("div.scroll", pagePicture(document, page, source)),
  ]);
}

function ruleSide(one, reload) {
  if (!one.rule) return [h("p.rule", "A program changed more than the rules of this file. Read all that it changed.")];
  const editing = (label, open) =>
    me.may("analyst") && h("button.quiet", { onclick: acting(open), "aria-label": label }, "Edit");
  const fact = ([name, text]) =>
    h("p.soft", text, editing(`Edit the fact ${name}`, () => declare("fact", name, reload)));
  const example = ({ name, location, steps, failed }) =>
    h(
      "div.example",
      h(
        "p",
        h("b", name),
        pill(failed ? "Fails" : "Passes", failed ? "bad" : "good"),
        editing(`Edit ${name}`, () => editScenario(location, reload)),
      ),
      h("pre", steps.join("\n")),
    );
  return [
    h(
      "h2",
      h("a", { href: route("decision", { name: one.decision, at: one.rule }) }, `${spoken(one.decision)}: ${one.rule}`),
    ),
    one.doubts.map((text) => h("p.caution", text)),
    h("p.rule", one.words),
    one.cells.because && h("p", `The caller is told: “${one.cells.because}”`),
    one.facts.map(fact),
    one.examples.length > 0 && [h("h3", "Examples"), one.examples.map(example)],
  ];
}

function queue(all) {
  let at = 0;
  const accepted = acceptances((error) => {
    toast(error.message, "bad");
    reload();
  });
  const [count, clause, rule] = [
    h("b"),
    h("div.side.stack", { tabindex: 0, role: "group", "aria-label": "Clause" }),
    h("div.side.stack", { tabindex: 0, role: "group", "aria-label": "Rule" }),
  ];
  const show = () => {
    if (!all.length) return Promise.resolve(accepted.sent()).then(() => all.length || fill(element, finished()));
    at = (at + all.length) % all.length;
    const doubtful = all.filter((one) => one.doubts.length).length;
    fill(
      count,
      `${at + 1} of ${all.length} to review `,
      doubtful > 0 && pill(`${counted(doubtful, "rule")} in doubt`, "warn"),
    );
    fill(clause, clauseSide(all[at])).scrollTop = 0;
    fill(rule, ruleSide(all[at], reload)).scrollTop = 0;
  };
  async function reload() {
    await accepted.sent();
    all = await get("console/drafted");
    show();
  }
  const change = async (path, body) => {
    await accepted.sent();
    await send(path, { seen: all[at].seen, ...body });
    await reload();
  };
  const move = (step) => () => {
    at += step;
    show();
  };
  const accept = () => {
    accepted.add(all.splice(at, 1)[0].seen);
    show();
  };
  const edit = () => {
    if (!all[at].rule) return location.hash = route("file", { path: all[at].file });
    const { id: _, ...cells } = all[at].cells;
    const fields = Object.entries(cells).map((
      [key, text],
    ) => [key, [spoken(key), key === "because" ? paragraphs(text) : line(text)]]);
    const asCells = (changed) => Object.fromEntries(Object.entries(changed).map(([key, text]) => [key, text ?? ""]));
    formDialog(
      "Edit the rule",
      Object.fromEntries(fields),
      (_, changed) => change("console/drafted/edit", { cells: asCells(changed) }),
    );
  };
  const reject = () => {
    const note = "The rule and its examples are removed. With no reason, its clause is listed as having no rule.";
    const fields = { reason: ["Why the clause needs no rule", line()] };
    formDialog("Reject the rule", fields, (values) => change("console/drafted/reject", values), {
      action: "Reject",
      note,
      kind: "",
    });
  };
  const changing = me.may("analyst") ? { a: ["Accept", accept], e: ["Edit", edit], r: ["Reject", reject] } : {};
  const keys = { ...changing, k: ["Previous", move(-1)], j: ["Next", move(1)] };
  const button = ([key, [label, onclick]]) =>
    h(
      key === "a" ? "button.primary" : "button",
      { onclick, "aria-keyshortcuts": key },
      label,
      h("kbd", { "aria-hidden": "true" }, key.toUpperCase()),
    );
  const onKey = (event) => {
    if (!element.isConnected && !document.querySelector(".door")) return removeEventListener("keydown", onKey);
    const isElsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], .door");
    // A key that is held down would accept rules unread.
    if (isElsewhere || event.repeat || !all.length || !keys[event.key.toLowerCase()]) return;
    event.preventDefault();
    keys[event.key.toLowerCase()][1]();
  };
  addEventListener("keydown", onKey);
  const bar = h(
    "div.row.toolbar",
    h("span", { role: "status" }, count),
    h("span.row", Object.entries(keys).map(button)),
  );
  const element = h("div.panel", bar, h("div.beside", clause, rule));
  show();
  return watch(element, accepted.sent);
}

const finished = () => empty("Nothing awaits review. Go on to ", h("a", { href: route("review") }, "publish"), ".");

export function drafted() {
  const page = loaded(async () => {
    const all = await get("console/drafted");
    return all.length ? queue(all) : finished();
  });
  return [h("h1", "Drafted rules"), page];
}
