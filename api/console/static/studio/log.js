// Searches the log of rulings, and replays one.

import { download, get } from "../api.js";
import { chain } from "../desk/why.js";
import { h, moment, spoken } from "../dom.js";
import { acting, dialog, empty, labelled, loaded, pill, table, valuesOf } from "../widgets.js";

const FILTERS = { customer_id: "Customer", decision: "Decision", rule: "Rule", since: "From", until: "To" };
const REPLAYS = {
  same: ["p.good", "Replayed from its own rulebook and facts: the same."],
  different: ["p.stop", "The replay differs in: "],
  erased: ["p.soft", "It was erased."],
};

function outcome({ status, outputs }) {
  if (status !== "decided") return pill(spoken(status), "warn");
  const told = (result) => result.action ?? Object.entries(result).map((pair) => pair.join(" ")).join(", ");
  return spoken([outputs].flat().map(told).join("; ") || "nothing");
}

function replay({ id, status }) {
  const verdict = loaded(async () => {
    const { status, differences } = await get(`v1/rulings/${id}/replay`);
    return h(...REPLAYS[status], differences.join(", "));
  });
  dialog("Ruling", [verdict, status !== "erased" && chain(id)], "drawer");
}

export function log(query) {
  let after;
  const turnTo = (next) =>
    acting(() => {
      after = next;
      return found.reload();
    });
  const form = h(
    "form.row.end.filters",
    { onsubmit: turnTo() },
    Object.entries(FILTERS).map(([name, label]) =>
      labelled(label, h("input", { name, value: query[name], type: /since|until/.test(name) ? "date" : "text" }))
    ),
    h("button.primary", { type: "submit" }, "Search"),
    h("button", { onclick: acting(() => download("console/log", wanted())) }, "Export as CSV"),
  );
  const wanted = () => ({ ...valuesOf(form), zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const found = loaded(async () => {
    const { results, next } = await get("console/rulings", { ...wanted(), after });
    const row = (one) => [
      moment(one.made_at),
      one.customer_id,
      spoken(one.decision),
      outcome(one),
      one.by,
      h("button", { onclick: () => replay(one) }, "Replay"),
    ];
    if (!results.length) return empty("No ruling matches.");
    return [
      table(["When", "Customer", "Decision", "Outcome", "Asked by", ""], results.map(row), "Rulings"),
      h(
        "div.row.pager",
        after && h("button", { onclick: turnTo() }, "Newest"),
        next && h("button", { onclick: turnTo(next) }, "Older"),
      ),
    ];
  });
  return [h("h1", "Rulings"), h("div.panel.stack", form, found)];
}
