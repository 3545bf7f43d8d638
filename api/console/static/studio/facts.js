// The facts and the patterns that rules can test.

import { get } from "../api.js";
import { debounced, h, route } from "../dom.js";
import { acting, empty, loaded, me, panel, table } from "../widgets.js";
import { declare } from "./declarations.js";

const MOST_SHOWN = 200;

function listing(kind, headers, cellsOf) {
  const filter = h("input", {
    type: "search",
    "aria-label": `Filter the ${kind}s`,
    placeholder: `Filter the ${kind}s`,
  });
  const list = loaded(async () => {
    const all = await get("console/declarations", { kind });
    const found = all.filter((one) => JSON.stringify(one).toLowerCase().includes(filter.value.trim().toLowerCase()));
    const row = (one) => [
      me.may("analyst")
        ? h("button.link", { onclick: acting(() => declare(kind, one.name, list.reload)) }, one.name)
        : one.name,
      ...cellsOf(one.entries),
      h("a.small", { href: route("file", { path: one.file }) }, one.file),
    ];
    return [
      found.length ? table(["Name", ...headers, "File"], found.slice(0, MOST_SHOWN).map(row), kind) : empty("None."),
      found.length > MOST_SHOWN && h("p.soft", `The first ${MOST_SHOWN} of ${found.length} are shown.`),
    ];
  });
  filter.addEventListener("input", debounced(list.reload));
  const add = h("button.primary", { onclick: acting(() => declare(kind, null, list.reload)) }, `New ${kind}`);
  return [h("div.row.toolbar", filter, me.may("analyst") && add), list];
}

export function facts() {
  const factCells = (fact) => [fact.fields ? "list" : fact.type ?? "choice", fact.ask, String(fact.assume ?? "")];
  const patternCells = ({ match = {} }) => [Object.values(match).map((one) => one.record).join(", ")];
  return [
    h("h1", "Facts and patterns"),
    panel("Patterns", listing("pattern", ["Looks at"], patternCells)),
    panel("Facts", listing("fact", ["Type", "Question", "Assumed"], factCells)),
  ];
}
