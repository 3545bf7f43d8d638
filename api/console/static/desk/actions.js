// Next best actions, each with the buttons that record its outcome.

import { remove, send } from "../api.js";
import { h, spoken } from "../dom.js";
import { acting, pill } from "../widgets.js";

const OUTCOMES = ["offered", "accepted", "declined"];

export function actions(advice, onRecorded) {
  const chosen = (action) => h("div.action",
    h("p", h("b", [action.label, ...action.details].join(", ")), action.duty && pill("Duty", "warn")),
    h("p.soft", action.because),
    advice.customer_id && outcomes(advice, action, onRecorded));
  return [
    advice.actions.map(chosen),
    advice.suppressed.map((action) => h("div.action.dropped", h("p", h("b", `Do not offer: ${action.label}`)), h("p.soft", action.because))),
  ];
}

/** Accepting or declining implies the offer. A second click on a pressed button undoes it. */
function outcomes(advice, action, onRecorded) {
  let recorded = [];
  const toggle = (outcome) => acting(async () => {
    const about = { ruling_id: advice.ruling_id, action: action.name, outcome };
    const isUndo = recorded.includes(outcome);
    await (isUndo ? remove("v1/outcomes", about) : send("v1/outcomes", about));
    recorded = isUndo ? ["offered"].filter((kept) => kept !== outcome) : ["offered", outcome];
    buttons.forEach((button, n) => button.setAttribute("aria-pressed", recorded.includes(OUTCOMES[n])));
    onRecorded();
  });
  const buttons = OUTCOMES.map((outcome) => h("button.option", { onclick: toggle(outcome), "aria-pressed": "false" }, spoken(outcome)));
  return h("div.row", { role: "group", "aria-label": `Outcome of ${action.label}` }, buttons);
}
