// One decision: its table, its findings, and a form to try a case on it.

import { get, send, upload, url } from "../api.js";
import { counted, debounced, fill, h, route, spoken } from "../dom.js";
import { acting, dialog, filePicker, labelled, loaded, me, panel, select, toast, valuesOf } from "../widgets.js";
import { diagram } from "./diagram.js";
import { finding } from "./findings.js";
import { grid } from "./grid.js";
import { trial } from "./trial.js";

export function decision({ name, at }) {
  const address = `console/decisions/${name}`;
  const view = { start: 0, at, lit: at ? [at] : [], added: [], focus: null };
  const filter = h("input", { type: "search", "aria-label": "Filter the rules", placeholder: "Filter the rules" });
  const [head, tools, form, notes] = [h("div", h("h1", spoken(name))), h("span.row"), h("div"), h("div")];
  let shown;

  // Changes go one at a time. An edit of a cell moves no row, so one made to the version before it still holds.
  const successors = new Map();
  const latest = (version) => (successors.has(version) ? latest(successors.get(version)) : version);
  let [queue, waiting] = [Promise.resolve(), 0];
  const change = (save) => {
    waiting++;
    const saved = queue.then(save);
    queue = saved.catch(() => {}).then(() => --waiting || body.reload());
    return queue.then(() => saved);
  };
  const editOf = (seen) => (what) =>
    change(async () => {
      const before = latest(seen);
      const { version } = await send(`${address}/edit`, { version: before, ...what });
      if (what.move) successors.clear();
      else successors.set(before, version).delete(version);
    });
  const turn = (start) => () => ((view.start = start), body.reload());
  const light = (rules) => {
    view.lit = rules.flatMap((one) => [one.rule, one.location]);
    view.at = rules[0]?.location;
    filter.value = "";
    body.reload();
  };
  const addTest = () => {
    const choice = h(
      "form.stack",
      { onsubmit: acting(() => (view.added.push(`when ${valuesOf(choice).fact}`), box.close(), body.reload())) },
      labelled("Fact", select({ name: "fact" }, shown.facts.map((value) => ({ value, label: spoken(value) })))),
      h("button.primary", { type: "submit" }, "Add"),
    );
    const box = dialog("Test another fact", choice);
  };

  const body = loaded(async () => {
    const one = (shown = await get(address, { start: view.start, at: view.at, q: filter.value }));
    await view.typing; // Drawing the table anew would end an edit, and save half of it.
    Object.assign(view, { start: one.start, at: null });
    const editable = me.may("analyst") && one.form !== "fixed";
    fill(
      head,
      h("h1", spoken(name)),
      h(
        "p.soft",
        [one.title, one.hit && `Hit policy: ${one.hit}.`, one.form === "fixed" && "It is changed in its own file."]
          .filter(Boolean).join(" "),
      ),
    );
    fill(
      tools,
      editable && one.form === "yaml" && h("button", { onclick: addTest }, "Add a test"),
      h("a.button", { href: url(`${address}/sheet`) }, "Download"),
      me.may("analyst") &&
        filePicker(
          "Upload",
          ".xlsx,.xlsm,.csv,.dmn",
          (file) =>
            change(() =>
              upload(`${address}/sheet`, { file, version: one.version }).then(() => toast("Saved to the draft."))
            ),
        ),
      /\.(ya?ml|csv)$/i.test(one.file) &&
        h("a.button", { href: route("file", { path: one.file, line: one.location.split(":")[1] ?? 1 }) }, "Text"),
      h("a.button.primary", { href: route("review") }, "Review"),
    );
    if (!form.firstChild && one.rules !== null) {
      fill(
        form,
        panel(
          "Try a case",
          trial(name, one.fields, { onRuled: (ruled) => light(ruled.fired.length ? ruled.fired : ruled.candidates) }),
        ),
      );
    }
    const table = grid(one, view, editable && editOf(one.version));
    fill(
      notes,
      loaded(async () => {
        const found = await get(`${address}/findings`);
        table.mark(found);
        return found.length ? found.slice(0, 20).map(finding) : h("p.good", "No mistakes, gaps or overlaps.");
      }),
    );
    const end = Math.min(one.start + one.page, one.count);
    return [
      table,
      one.count > one.page &&
      h(
        "div.row.pager",
        h("span.soft", `${one.start + 1} to ${end} of ${counted(one.count, "rule")}`),
        h("button", { onclick: turn(one.start - one.page), disabled: !one.start }, "Previous"),
        h("button", { onclick: turn(end), disabled: end === one.count }, "Next"),
      ),
    ];
  });
  filter.addEventListener("input", debounced(turn(0)));
  const feeding = loaded(async () => {
    const drawn = diagram(await get("console/rules"), [name], name);
    return drawn && panel("What feeds what", drawn);
  });
  return [
    head,
    h("section.panel", { "aria-label": "Rules" }, h("div.row.toolbar", filter, tools), body, notes),
    form,
    feeding,
  ];
}
