// Next best actions, each with the buttons that record its outcome.

import { remove, send } from "../api.js";
import { h, spoken } from "../dom.js";
import { acting, pill } from "../widgets.js";

const OUTCOMES = ["offered", "accepted", "declined"];

export const actionTitle = (action) =>
  h("p", h("b", [action.label, ...action.details].join(", ")), action.duty && pill("Duty", "warn"));

/** `customer` is the customer's pane, which knows what has been recorded. */
export function actions(advice, customer) {
  const chosen = (action) =>
    h(
      "div.action",
      actionTitle(action),
      h("p.soft", action.because),
      advice.customer_id && outcomes(advice, action, customer),
    );
  const dropped = (action) =>
    h("div.action.dropped", h("p", h("b", `Do not offer: ${action.label}`)), h("p.soft", action.because));
  return [advice.actions.map(chosen), advice.suppressed.map(dropped)];
}

/** Accepting or declining implies the offer. A second click on a pressed button undoes it. */
function outcomes(advice, action, customer) {
  const toggle = (outcome) =>
    acting(async () => {
      const recorded = customer.outcomeOf(action.name);
      const about = { ruling_id: recorded?.ruling_id ?? advice.ruling_id, action: action.name, outcome };
      await (recorded?.kinds.includes(outcome) ? remove("v1/outcomes", about) : send("v1/outcomes", about));
      await customer.refresh();
    });
  const button = (outcome) => {
    const isPressed = customer.outcomeOf(action.name)?.kinds.includes(outcome) ?? false;
    const attributes = { "data-action": action.name, "data-outcome": outcome, "aria-pressed": String(isPressed) };
    return h("button.option", { ...attributes, onclick: toggle(outcome) }, spoken(outcome));
  };
  return h("div.row", { role: "group", "aria-label": `Outcome of ${action.label}` }, OUTCOMES.map(button));
}

/** Presses the buttons of what has been recorded, wherever on the page an action stands. */
export function showOutcomes(recorded) {
  for (const button of document.querySelectorAll("[data-outcome]")) {
    const { action, outcome } = button.dataset;
    button.setAttribute("aria-pressed", String(recorded[action]?.kinds.includes(outcome) ?? false));
  }
}
