// Charts of what a change does to a population.

import { h, spoken } from "../dom.js";
import { bar, table } from "../widgets.js";
import { tile } from "./scenarios.js";

const key = (...pairs) => pairs.map(([tone, name]) => h("span.key", h(`i.${tone}`), name));

export function impact(one) {
  const most = (rows, ...names) => Math.max(...rows.flatMap((row) => names.map((name) => row[name])));
  const [outcomes, groups] = [most(one.outcomes, "before", "after"), most(one.groups, "gain", "lose")];
  return h(
    "div.impact",
    h("h3", spoken(one.decision)),
    h(
      "div.tiles",
      tile("Cases that change", `${one.changed} of ${one.cases}`),
      tile("Gain", one.gain),
      tile("Lose", one.lose),
      one.amounts.length > 0 && tile("Cost to us", one.cost),
    ),
    one.undecided > 0 && h("p.soft", `Neither rulebook decides ${one.undecided} of them.`),
    one.changed > 0 && [
      table(
        ["Outcome", "Live", "Draft", key(["old", "live"], ["new", "draft"])],
        one.outcomes.map((
          row,
        ) => [spoken(row.outcome), row.before, row.after, [
          bar(row.before, outcomes, "old"),
          bar(row.after, outcomes, "new"),
        ]]),
        "Outcomes",
      ),
      table(
        ["From", "To", "Cases"],
        one.shifts.map((
          row,
        ) => [
          spoken(row.before),
          row.after === row.before ? "The same, with other figures" : spoken(row.after),
          row.cases,
        ]),
        "Shifts",
      ),
      one.groups.length > 0 &&
      table(
        [spoken(one.by), "Cases", "Changed", "Cost", key(["gain", "gain"], ["lose", "lose"])],
        one.groups.map((
          row,
        ) => [row.value, row.cases, row.changed, row.cost, [
          bar(row.gain, groups, "gain"),
          bar(row.lose, groups, "lose"),
        ]]),
        "Groups",
      ),
    ],
  );
}
