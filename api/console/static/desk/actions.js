// Next best actions, each with the buttons that record its outcome.

import { send } from "../api.js";
import { h, spoken } from "../dom.js";
import { acting, pill } from "../widgets.js";

const OUTCOMES = ["offered", "accepted", "declined"];

export function actions(advice, onRecorded) {
  const button = (action, outcome) => {
    const record = acting(async () => {
      await send("v1/outcomes", { ruling_id: advice.ruling_id, action: action.name, outcome });
      element.setAttribute("aria-pressed", "true");
      onRecorded();
    });
    const element = h("button.option", { onclick: record, "aria-pressed": "false" }, spoken(outcome));
    return element;
  };
  const chosen = (action) => h("div.action",
    h("p", h("b", [action.label, ...action.details].join(", ")), action.duty && pill("Duty", "warn")),
    h("p.soft", action.because),
    advice.customer_id && h("div.row", { role: "group", "aria-label": `Outcome of ${action.label}` }, OUTCOMES.map((outcome) => button(action, outcome))));
  return [
    advice.actions.map(chosen),
    advice.suppressed.map((action) => h("div.action.dropped", h("p", h("b", `Do not offer: ${action.label}`)), h("p.soft", action.because))),
  ];
}
