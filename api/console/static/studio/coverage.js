// How much of a product's wording the rules account for, and the clauses that they do not.

import { send } from "../api.js";
import { counted, h, route } from "../dom.js";
import { acting, bar, me, pill, table } from "../widgets.js";
import { formDialog, line } from "./forms.js";

export function coverage({ percent, clauses, cited, set_aside, uncited, open }, reload) {
  const setAside = (source, reason) => send("console/set-aside", { source, reason }).then(reload);
  const ask = ({ source, caption }) => () => {
    const fields = { reason: ["Why it needs no rule", line("", { required: true })] };
    formDialog(`Set aside ${caption}`, fields, ({ reason }) => setAside(source, reason), {
      action: "Set aside",
      kind: "",
    });
  };
  const action = (one) =>
    one.reason
      ? h("button.quiet", { onclick: acting(() => setAside(one.source, null)) }, "Take back")
      : h("button", { onclick: ask(one) }, "Set aside");
  const row = (one) => [
    h("a", { href: route("documents", { name: one.document, section: one.section }) }, one.caption),
    one.role === "exclusion" ? "Exclusion" : "Cover",
    one.reason ? `Set aside: ${one.reason}` : pill("No rule", one.role === "exclusion" ? "bad" : "warn"),
    me.may("analyst") && action(one),
  ];
  const told = `${cited} cited by a rule, ${set_aside} set aside and ${uncited} with no rule.`;
  return [
    h("p", h("b", `${percent}% of ${counted(clauses, "clause")} are accounted for: `), told),
    h("div.track", bar(percent, 100, uncited ? "new" : "gain")),
    open.length > 0 &&
    h(
      "details",
      { open: open.length <= 10 },
      h("summary", "The clauses that no rule cites"),
      table(["Clause", "Kind", "Standing", ""], open.map(row), "Clauses with no rule"),
    ),
  ];
}
