// One decision: its table, its findings, and a form to try a case on it.

import { get, send } from "../api.js";
import { counted, debounced, fill, h, route, spoken } from "../dom.js";
import { acting, loaded, me, panel } from "../widgets.js";
import { declare } from "./declarations.js";
import { diagram } from "./diagram.js";
import { exchange } from "./exchange.js";
import { finding } from "./findings.js";
import { choice, formDialog } from "./forms.js";
import { grid } from "./grid.js";
import { trial } from "./trial.js";

const SHEETS = ".xlsx,.xlsm,.xls,.ods,.csv,.dmn";

/** Says why a decision cannot be found, where that is because of a file that cannot be read. */
async function unreadable(error) {
  const all = error.status === 404 ? await get("console/findings") : [];
  const broken = all.filter((one) => one.severity === "error" && one.code.startsWith("bad_"));
  if (!broken.length) throw error;
  return [h("p.stop", "This decision cannot be read. It may be in a file that has a mistake:"), broken.map(finding)];
}

export function decision({ name, at }) {
  const address = `console/decisions/${name}`;
  // What outlasts a redraw: the page's first row, the rule to turn to, the highlights, new columns, focus and scroll.
  const view = { start: 0, at, lit: at ? [at] : [], isNewlyLit: true, added: [], focus: null, scroll: [0, 0] };
  const filter = h("input", { type: "search", "aria-label": "Filter the rules", placeholder: "Filter the rules" });
  const head = h("div", h("h1", spoken(name)));
  const tools = h("span.row");
  const form = h("div");
  const notes = h("div");
  let shown;
  let tried;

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
    Object.assign(view, { start, scroll: [0, 0] });
    return body.reload();
  };
  const highlight = (rules) => {
    view.lit = rules.flatMap((one) => [one.rule, one.location]);
    Object.assign(view, { at: rules[0]?.location, isNewlyLit: true });
    filter.value = "";
    body.reload();
  };
  const addColumn = (kind, row) => {
    const fields = { fact: ["Fact", choice("", shown.names[kind].map((value) => ({ value, label: spoken(value) })))] };
    const add = ({ fact }) => {
      view.added.push({ title: `${kind} ${fact}`, row });
      view.focus = `${row ?? 0} ${kind} ${fact}`;
      body.reload();
    };
    formDialog(kind === "when" ? "Test another fact" : "Give another result", fields, add, { action: "Add", kind: "" });
  };
  const addRule = acting(() => {
    const last = shown.rows.findLast((row) => row.cells.id !== "otherwise");
    return editOf(shown.version)({ row: last.number, move: "add" });
  });
  const toolsFor = (one, isOwnYaml) => [
    isOwnYaml && [
      h("button", { onclick: addRule }, one.hit === "steps" ? "Add a step" : "Add a rule"),
      h("button", { onclick: () => addColumn("when") }, "Add a test"),
      one.hit !== "steps" && h("button", { onclick: () => addColumn("then") }, "Add a result"),
      h("button", { onclick: acting(() => declare("decision", name, body.reload)) }, "Settings"),
    ],
    exchange({ from: `${address}/sheet`, to: `${address}/sheet`, version: one.version, accept: SHEETS }, change),
    /\.(ya?ml|csv|dmn)$/i.test(one.file) &&
    h("a.button", { href: route("file", { path: one.file, line: one.location.split(":")[1] ?? 1 }) }, "Text"),
    h("a.button.primary", { href: route("review") }, "Review"),
  ];
  const onRuled = (ruled) => highlight(ruled.fired.length ? ruled.fired : ruled.candidates);

  const body = loaded(async () => {
    const one = await get(address, { start: view.start, at: view.at, q: filter.value }).catch((error) => error);
    if (one instanceof Error) return unreadable(one);
    shown = one;
    while (view.typing) await view.typing; // Drawing the table anew would end an edit, and save half of it.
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
    fill(tools, toolsFor(one, editable && one.form === "yaml"));
    if (one.rules !== null) {
      tried ??= fill(form, panel("Try a case", trial(name, one.fields, { onRuled }))).querySelector(".trial");
      tried.follow(one.fields, one.version);
    }
    const table = grid(one, view, editable && editOf(one.version), (row) => addColumn("when", row));
    fill(
      notes,
      loaded(async () => {
        const found = (await get(`${address}/findings`)).filter((one) => one.code !== "unreviewed");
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
