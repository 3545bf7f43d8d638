// One answer, with the facts behind it, the question that it asks, and what can be done with it.

import { send } from "../api.js";
import { fill, h } from "../dom.js";
import { acting, asking, dialog, labelled, pill, select, toast, valuesOf } from "../widgets.js";
import { actions } from "./actions.js";
import { blocks } from "./blocks.js";
import { panelButton } from "./panel.js";
import { whyButton } from "./why.js";

const HEADINGS = { decision: "Ruling", quote: "Quote", comparison: "Comparison", next_best_action: "Next best action", wording: "From the documents", look_up: "From the records" };
const STATUSES = { needs_facts: ["Needs an answer", "warn"], no_ruling: ["No ruling", ""], out_of_scope: ["Out of scope", ""] };
const ORIGINS = { message: "Understood", caller: "Given", record: "From the records", derived: "Worked out", assumed: "Assumed" };

export function card(reply, { say, about, onRecorded }) {
  const answer = (fact) => (value, label) => say(`${fact.label}: ${label}`, { [fact.name]: value });
  const drafting = h("div", reply.draft && draft(reply.draft));
  const write = () => fill(drafting, draft(reply.answer.split("\n")[0])).querySelector("textarea").focus();
  const referred = reply.rulings.find((ruling) => ruling.referred);
  return h("article.card",
    h("header", h("span.kind", HEADINGS[reply.intent] ?? "Reply"), STATUSES[reply.status] && pill(...STATUSES[reply.status])),
    reply.advice && actions(reply.advice, onRecorded),
    blocks(reply.blocks),
    h("fieldset.current",
      reply.confirming && h("div.row", h("button.option", { onclick: () => say("yes") }, "Yes, that is right"), h("button.option", { onclick: () => say("no") }, "No")),
      reply.question && question(reply.question, answer(reply.question)),
      facts(reply.facts, answer)),
    drafting,
    h("footer",
      reply.rulings.length > 0 && whyButton(reply.rulings, reply.trace),
      referred && about.panels.length > 0 && panelButton(referred.id, about.panels),
      !reply.draft && reply.status === "answered" && reply.rulings.length > 0 && h("button.quiet", { onclick: write }, "Draft a reply"),
      thumbs(reply, about.topics)));
}

/** The likeliest values, and a button that shows the rest. */
function question(fact, onAnswer) {
  const place = h("div.row");
  const showAll = () => fill(place, asking({ ...fact, options: [...fact.options, ...fact.others] }, onAnswer)).querySelectorAll("button")[fact.options.length].focus();
  return fill(place, asking(fact, onAnswer), fact.others.length > 0 && h("button.quiet", { onclick: showAll }, "Something else…"));
}

function facts(all, answer) {
  const editor = h("div");
  const correct = (fact) => () => fill(editor, h("div.need", h("p", fact.ask), asking(fact, answer(fact)))).querySelector("button, input").focus();
  const chip = (fact) => {
    const words = [`${fact.label} `, h("b", fact.told), fact.words && h("i", ` “${fact.words}”`)];
    return fact.fixed ? h("span.chip", words) : h("button.chip", { onclick: correct(fact), title: "Correct this, and decide again" }, words);
  };
  const row = ([origin, label]) => all.some((fact) => fact.origin === origin) && h("div.facts", h("span.soft", label), h("div.row", all.filter((fact) => fact.origin === origin).map(chip)));
  return [Object.entries(ORIGINS).map(row), editor];
}

function draft(text) {
  const box = h("textarea", { value: text, rows: 3, "aria-label": "Draft reply" });
  const copy = acting(() => navigator.clipboard.writeText(box.value).then(() => toast("Copied.")));
  return h("div.draft", h("div.row", h("b", "Draft reply"), h("span.soft", "Not a ruling. Edit it before you send it."), h("button", { onclick: copy }, "Copy")), box);
}

function thumbs(reply, topics) {
  const give = async (button, helpful, more = {}) => {
    await send("v1/feedback", { helpful, turn_id: reply.turn_id, ...more });
    [up, down].forEach((one) => one.setAttribute("aria-pressed", String(one === button)));
  };
  const explain = () => {
    const form = h("form.stack", { onsubmit: acting(() => give(down, false, valuesOf(form)).then(() => box.close())) },
      labelled("What was wrong?", h("textarea", { name: "comment", rows: 3, maxlength: 4000, autofocus: true })),
      labelled("What was it about, if it was misunderstood?", select({ name: "intent" }, [{ value: "", label: "" }, ...topics])),
      h("button.primary", { type: "submit" }, "Send"));
    const box = dialog("Not helpful", form);
  };
  const hand = () => h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: "M3 11h4v9H3zM7 11l4-8c2 0 3 1 3 3l-1 3h6c1 0 2 1 2 2l-2 7c0 1-1 2-2 2H7" }));
  const up = h("button.quiet.thumb", { "aria-label": "Helpful", onclick: acting(() => give(up, true)) }, hand());
  const down = h("button.quiet.thumb.down", { "aria-label": "Not helpful", onclick: explain }, hand());
  return h("span.thumbs", up, down);
}
