// The one thing that an answer asks of the agent: a yes or no, a missing fact, a form, or a click to go on.

import { fill, h } from "../dom.js";
import { acting, asking, labelled, select } from "../widgets.js";

const SUBMIT = { make_request: "Send the request", register_claim: "Register the claim", check_identity: "Check" };

export function nextStep(reply, click) {
  const button = (selector, label, action) => h(selector, { onclick: () => click(label, { action }) }, label);
  const complaint = reply.complaint === "recorded"
    ? h(
      "div.row",
      h("span.soft", "The complaint is recorded."),
      button("button.option", "It was no complaint", "withdraw_complaint"),
    )
    : reply.complaint && h("div.row", button("button.option", "Record a complaint", "record_complaint"));
  if (reply.confirming) {
    const no = button("button", "No, that is wrong", "deny");
    return h("div.row", button("button.primary", "Yes, that is right", "confirm"), no);
  }
  if (reply.question) return question(reply.question, click);
  if (reply.can_register) {
    const isRefused = reply.blocks.every((block) => block.kind !== "verdict" || block.tone === "adverse");
    return h("div.row", button(isRefused ? "button" : "button.primary", "Register the claim", "register_claim"));
  }
  return complaint;
}

/** The likeliest values, and a button that shows the rest. */
function question(fact, click) {
  const answer = (value, label) => click(`${fact.label}: ${label}`, { facts: { [fact.name]: value } });
  const place = h("div.row");
  const showAll = () => {
    fill(place, asking({ ...fact, options: [...fact.options, ...fact.others] }, answer));
    place.querySelectorAll("button")[fact.options.length].focus();
  };
  return fill(
    place,
    asking(fact, answer),
    fact.others.length > 0 && h("button.quiet", { onclick: showAll }, "Something else…"),
  );
}

export function formOf({ action, fields }, click) {
  const submit = acting(async () => {
    const facts = Object.fromEntries(new FormData(form));
    if (action === "check_identity") form.reset();
    await click(SUBMIT[action], { action, facts });
  });
  const drop = h("button.quiet", { onclick: () => click("Not now", { action: "dismiss" }) }, "Not now");
  const form = h(
    "form.collect",
    { onsubmit: submit },
    fields.map((field) => labelled(field.ask, control(field))),
    h("div.row", h("button.primary", { type: "submit" }, SUBMIT[action]), drop),
  );
  return form;
}

function control({ name, options, value, required, type }) {
  if (options.length) return select({ name, required }, [{ value: "", label: "" }, ...options], value);
  return h("input", {
    name,
    value,
    required,
    maxlength: 500,
    autocomplete: "off",
    type: type === "date" ? "date" : "text",
  });
}
