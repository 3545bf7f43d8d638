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
  // What outlasts a redraw: the page's first row, the rule to turn to, the highlighted rules, new columns and the focus.
  const view = { start: 0, at, lit: at ? [at] : [], added: [], focus: null };
  const filter = h("input", { type: "search", "aria-label": "Filter the rules", placeholder: "Filter the rules" });
  const head = h("div", h("h1", spoken(name)));
  const tools = h("span.row");
  const form = h("div");
  const notes = h("div");
  let shown;

  // Changes go one at a time. An edit of a cell moves no row, so one made to the version before it still holds.
  const successors = new Map();
  const latest = (version) => (successors.has(version) ? latest(successors.get(version)) : version);
  let queue = Promise.resolve();
  let waiting = 0;
  const change = (save) => {
    waiting++;
    const saved = queue.then(save);
    queue = saved.catch(() => {}).then(() => {
      waiting--;
      if (waiting === 0) return body.reload();
    });
    return queue.then(() => saved);
  };
  const editOf = (seen) => (what) =>
    change(async () => {
      const before = latest(seen);
      const { version } = await send(`${address}/edit`, { version: before, ...what });
      if (what.move) {
        successors.clear();
      } else {
        successors.set(before, version);
        successors.delete(version); // An edit that is undone brings back an earlier version, which must not loop.
      }
    });
  const turnTo = (start) => () => {
    view.start = start;
    return body.reload();
  };
  const highlight = (rules) => {
    view.lit = rules.flatMap((one) => [one.rule, one.location]);
    view.at = rules[0]?.location;
    filter.value = "";
    body.reload();
  };
  const addTest = () => {
    const add = acting(() => {
      view.added.push(`when ${valuesOf(choice).fact}`);
      box.close();
      return body.reload();
    });
    const choice = h(
      "form.stack",
      { onsubmit: add },
      labelled("Fact", select({ name: "fact" }, shown.facts.map((value) => ({ value, label: spoken(value) })))),
      h("button.primary", { type: "submit" }, "Add"),
    );
    const box = dialog("Test another fact", choice);
  };

  const body = loaded(async () => {
    const one = await get(address, { start: view.start, at: view.at, q: filter.value });
    shown = one;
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
    const uploadSheet = (file) =>
      change(() => upload(`${address}/sheet`, { file, version: one.version }).then(() => toast("Saved to the draft.")));
    fill(
      tools,
      editable && one.form === "yaml" && h("button", { onclick: addTest }, "Add a test"),
      h("a.button", { href: url(`${address}/sheet`) }, "Download"),
      me.may("analyst") &&
        filePicker("Upload", ".xlsx,.xlsm,.csv,.dmn", uploadSheet),
      /\.(ya?ml|csv)$/i.test(one.file) &&
        h("a.button", { href: route("file", { path: one.file, line: one.location.split(":")[1] ?? 1 }) }, "Text"),
      h("a.button.primary", { href: route("review") }, "Review"),
    );
    if (!form.firstChild && one.rules !== null) {
      fill(
        form,
        panel(
          "Try a case",
          trial(name, one.fields, {
            onRuled: (ruled) => highlight(ruled.fired.length ? ruled.fired : ruled.candidates),
          }),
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
        h("button", { onclick: turnTo(one.start - one.page), disabled: !one.start }, "Previous"),
        h("button", { onclick: turnTo(end), disabled: end === one.count }, "Next"),
      ),
    ];
  });
  filter.addEventListener("input", debounced(turnTo(0)));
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
