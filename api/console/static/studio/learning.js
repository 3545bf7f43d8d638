// Charts what the scores and the offers predicted against what happened, and warns of drift.

import { get, send } from "../api.js";
import { counted, h, route, spoken } from "../dom.js";
import { acting, bar, dialog, empty, loaded, me, panel, pill, table } from "../widgets.js";
import { impact, largest, legend } from "./impact.js";

const percent = (share) => share.toLocaleString("en", { style: "percent" });
const LEGEND = [["old", "predicted"], ["new", "observed"]];

function predictedAndObserved(headers, rows, cellsOf, label) {
  const most = largest(rows, "predicted", "observed");
  const cells = rows.map((row, place) => [
    ...cellsOf(row, place),
    [bar(row.predicted, most, "old"), bar(row.observed, most, "new")],
  ]);
  return table([...headers, legend(...LEGEND)], cells, label);
}

export const scores = () => loaded(async () => (await get("console/scores")).map(score));

function score(one) {
  const drifted = one.drift.filter((column) => column.drifted).map((column) => column.column);
  const warning = `The customers have drifted from those that it was fitted on, in ${drifted.join(", ")}. ` +
    "Check those columns, and fit it again.";
  return panel(
    `The score ${one.score}`,
    drifted.length > 0 && h("div.problem", { role: "status" }, warning),
    h("h3", "Predicted against observed"),
    one.fifths.length ? calibration(one) : empty(
      `${counted(one.known, "stored customer")} have the column ${one.target}. ` +
        "It takes 100 to hold the score against what happened.",
    ),
    h("h3", "Are the customers still alike?"),
    one.drift.length ? stability(one) : empty("It takes 100 stored customers to look for drift."),
  );
}

function calibration({ score, fifths, known, auc, control }) {
  const names = ["Highest fifth", "Second", "Third", "Fourth", "Lowest fifth"];
  const cellsOf = (row, place) => [names[place], row.rows, percent(row.predicted), percent(row.observed)];
  return [
    h("p", `The outcome is known for ${counted(known, "customer")}.`, auc && ` Its AUC on them is ${auc.toFixed(3)}.`),
    predictedAndObserved(["By score", "Customers", "Predicted", "Observed"], fifths, cellsOf, `Outcomes of ${score}`),
    control && h(
      "p",
      `It happened to ${percent(control.share)} of the control group, and to ${
        percent(control.others)
      } of the others. `,
      control.in_words,
    ),
  ];
}

function stability({ score, drift }) {
  const rows = drift.map(({ column, index, drifted, band, then, now }) => [
    spoken(column),
    [index.toFixed(2), " ", drifted ? pill("Drifted", "bad") : pill("Stable", "good")],
    `${band === "none" ? "Not known" : band}: from ${percent(then)} to ${percent(now)}`,
  ]);
  return table(["Column", "Stability index", "The band that grew most"], rows, `Drift of ${score}`);
}

export function offers() {
  const cellsOf = (row) => [
    h("a", { href: route("decision", { name: "next_best_action", at: row.rule }) }, row.rule),
    spoken(row.segment ?? ""),
    row.offered,
    percent(row.predicted),
    `${percent(row.observed)} (${percent(row.low)} to ${percent(row.high)})`,
  ];
  const headers = ["Rule", "Segment", "Offers", "Predicted", "Accepted, with its 95% interval"];
  const propose = acting(async () => dialog("New propensities", proposed(await send("console/propensities")), "wide"));
  const list = loaded(async () => {
    const rows = await get("console/acceptance");
    if (!rows.length) return empty("No outcome of an offer has been posted in the last year.");
    return [
      predictedAndObserved(headers, rows, cellsOf, "Acceptance"),
      me.may("analyst") && h("p", h("button", { onclick: propose }, "Propose new propensities")),
    ];
  });
  return panel("How often offers are accepted", list);
}

function proposed({ changes, population, failing }) {
  if (!changes.length) return empty("There is nothing new to propose for any rule that has 20 offers and an answer.");
  return h(
    "div.stack",
    h("p", "These propensities are now in the draft, for you to review under Drafted rules."),
    table(["Rule", "Was", "Is now"], changes.map((one) => [one.rule, one.before, one.after]), "Propensities"),
    population.map(impact),
    failing.length > 0 && table(["Scenarios that now fail"], failing.map((name) => [name]), "Failing scenarios"),
  );
}
