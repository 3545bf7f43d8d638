// Charts of what a change does to a population.

import { h, spoken } from "../dom.js";
import { bar, table } from "../widgets.js";
import { tile } from "./scenarios.js";

export const legend = (...pairs) => pairs.map(([tone, name]) => h("span.key", h(`i.${tone}`), name));

export const largest = (rows, ...names) => Math.max(...rows.flatMap((row) => names.map((name) => row[name])));

function outcomesTable({ outcomes }) {
  const most = largest(outcomes, "before", "after");
  const rows = outcomes.map((row) => [
    spoken(row.outcome),
    row.before,
    row.after,
    [bar(row.before, most, "old"), bar(row.after, most, "new")],
  ]);
  return table(["Outcome", "Live", "Draft", legend(["old", "live"], ["new", "draft"])], rows, "Outcomes");
}

function shiftsTable({ shifts }) {
  const rows = shifts.map((row) => [
    spoken(row.before),
    row.after === row.before ? "The same, with other figures" : spoken(row.after),
    row.cases,
  ]);
  return table(["From", "To", "Cases"], rows, "Shifts");
}

function groupsTable({ groups, by }) {
  const most = largest(groups, "gain", "lose");
  const rows = groups.map((row) => [
    row.value,
    row.cases,
    row.changed,
    row.cost,
    [bar(row.gain, most, "gain"), bar(row.lose, most, "lose")],
  ]);
  return table([spoken(by), "Cases", "Changed", "Cost", legend(["gain", "gain"], ["lose", "lose"])], rows, "Groups");
}

export function impact(one) {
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
    one.changed > 0 && [outcomesTable(one), shiftsTable(one), one.groups.length > 0 && groupsTable(one)],
  );
}
