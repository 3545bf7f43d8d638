// One answer: the verdict and the next step, the facts that decided it beside them, and the rest folded away.

import { fill, h } from "../dom.js";
import { acting, pill, toast } from "../widgets.js";
import { actions } from "./actions.js";
import { blocks } from "./blocks.js";
import { factList } from "./facts.js";
import { thumbs } from "./feedback.js";
import { formOf, nextStep } from "./next-step.js";
import { panelButton } from "./panel.js";
import { whyButton } from "./why.js";

const HEADINGS = {
  decision: "Ruling",
  quote: "Quote",
  comparison: "Comparison",
  next_best_action: "Next best action",
  request: "Request",
  wording: "From the documents",
  look_up: "From the records",
};
const STATUSES = {
  needs_facts: ["Needs an answer", "warn"],
  no_ruling: ["No ruling", ""],
  out_of_scope: ["Out of scope", ""],
};

export function card(reply, { click, about, customer }) {
  const onCase = (label, body) => click(label, { ...body, case: reply.case ?? undefined });
  const ofCase = (selector, ...children) => h(selector, { "data-case": reply.case }, children);

  // Only one thing is asked at a time, so a fact's editor takes the place of the next step.
  const step = ofCase("fieldset.step");
  const showStep = () => fill(step, nextStep(reply, onCase));
  const edit = (editor) => {
    const back = h("button.quiet", { onclick: () => showStep().querySelector("button, input")?.focus() }, "Leave it");
    fill(step, h("div.need", editor, back)).querySelector("button, input").focus();
  };
  showStep();

  const deciding = reply.facts.filter((fact) => fact.deciding);
  const others = reply.facts.filter((fact) => !fact.deciding);
  const lead = reply.blocks.filter((block) => block.kind !== "quote");
  const quotations = reply.blocks.filter((block) => block.kind === "quote");
  const opensWithItsQuestion = reply.question && lead[0]?.kind === "text" && lead[0].text.includes("?");
  const main = h(
    "div.main",
    reply.advice && actions(reply.advice, customer),
    opensWithItsQuestion ? [blocks([emphasised(lead[0])]), step, blocks(lead.slice(1))] : [
      blocks(lead.length === 1 && !reply.advice ? lead.map(emphasised) : lead),
      step,
    ],
    reply.form && h("fieldset", { "data-form": reply.form.action }, formOf(reply.form, onCase)),
    reply.link && h("p", h("a.button.primary", { href: reply.link, target: "_blank", rel: "noopener" }, "Open it")),
    blocks(quotations),
  );
  const beside = deciding.length > 0 &&
    ofCase("fieldset.deciding", h("legend.kind", "Rests on"), factList(deciding, onCase, edit));
  const folded = reply.folded.length + others.length > 0 && h(
    "details.folded",
    h("summary", reply.rulings.length ? "Clauses and other facts" : "More"),
    blocks(reply.folded),
    others.length > 0 && ofCase("fieldset.others", factList(others, onCase, edit)),
  );

  const drafting = h("div", reply.draft_is_the_models && draft(reply.draft));
  const write = () =>
    (drafting.firstChild ?? drafting.appendChild(draft(reply.draft))).querySelector("textarea").focus();
  const referred = reply.rulings.find((ruling) => ruling.referred);
  return h(
    "article.card",
    h(
      "header",
      h("span.kind", HEADINGS[reply.intent] ?? "Reply"),
      STATUSES[reply.status] && pill(...STATUSES[reply.status]),
      reply.what_if && pill("What if", "warn"),
    ),
    h(beside ? "div.body.split" : "div.body", main, beside),
    folded,
    drafting,
    h(
      "footer",
      reply.rulings.length > 0 && whyButton(reply.rulings, reply.trace),
      referred && about.panels.length > 0 && panelButton(referred.id, about.panels),
      reply.draft && !reply.draft_is_the_models && h("button.quiet", { onclick: write }, "Draft a reply"),
      thumbs(reply.turn_id, about.topics),
    ),
  );
}

const emphasised = (block) => (block.kind === "text" ? { ...block, kind: "lead" } : block);

function draft(text) {
  const box = h("textarea", { value: text, rows: 4, "aria-label": "Draft reply" });
  const copy = acting(() => navigator.clipboard.writeText(box.value).then(() => toast("Copied.")));
  const caution = h("span.soft", "Not a ruling. Edit it before you send it.");
  return h("div.draft", h("div.row", h("b", "Draft reply"), caution, h("button", { onclick: copy }, "Copy")), box);
}
