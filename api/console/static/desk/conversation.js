// The messages of one call, and the box to write the next.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { loaded, problem } from "../widgets.js";
import { Call, forgetCall, keep, recall } from "./call.js";
import { card } from "./card.js";

/** `onNote` is given the note of a call that a message has ended. */
export function conversation(about, customer, onNote) {
  const thread = h("div.thread", { role: "log", "aria-label": "Messages", tabindex: 0 });
  const input = h("textarea", {
    rows: 1,
    maxlength: 4000,
    value: recall("unsent"),
    "aria-label": "Message",
    placeholder: "What is the caller asking?   Alt+M",
    oninput: () => keep({ unsent: input.value }),
    onkeydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event),
  });
  let call = new Call();
  let callId;

  /** Adds an answer. Only the latest card of each case, and the latest form, can still be clicked. */
  async function show(reply, waiting) {
    const element = reply.blocks.length + reply.facts.length > 0 || reply.advice
      ? card(reply, { click, about: await about, customer })
      : "";
    const isAnotherCall = callId && callId !== reply.call_id;
    if (isAnotherCall) { while (waiting.previousSibling) waiting.previousSibling.remove(); }
    callId = reply.call_id;
    const outdated = [`[data-case="${reply.case}"]`];
    if (reply.form || reply.intent === "request" || reply.identity_checked) outdated.push("[data-form=check_identity]");
    if (reply.form || reply.intent === "request") outdated.push("[data-form]");
    thread.querySelectorAll(outdated.join()).forEach((part) => (part.disabled = true));
    const said = reply.message && h("p.said", reply.message);
    if (said || element) thread.querySelector(".welcome")?.remove();
    waiting.replaceWith(said || "", element);
    if (!thread.children.length) welcome();
    (said || element || null)?.scrollIntoView({ block: "start" });
  }

  async function say(body) {
    const own = call;
    const status = h("div.waiting", { role: "status" }, "Deciding…");
    const waiting = h("div.pending", body.message && h("p.said", body.message), status);
    thread.append(waiting);
    waiting.scrollIntoView({ block: "end" });
    input.focus();
    try {
      const onStep = (step) => step.step === "tool" && fill(status, `Consulting ${step.name ?? "a tool"}…`);
      const reply = await own.send(body, onStep);
      if (own !== call) return;
      keep({ id: own.id });
      await show(reply, waiting);
      customer.follow(reply);
      onNote(reply.note);
    } catch (error) {
      const retry = () => {
        waiting.remove();
        say(body);
      };
      status.replaceWith(problem(error, retry));
    }
  }

  const click = (label, body) => say({ ...body, message: label });

  function welcome() {
    const sample = (text) => h("button.sample", { onclick: () => say({ message: text }) }, text);
    thread.append(h(
      "div.welcome",
      h("h2", "No answer without a ruling"),
      h("p.soft", "Type what the caller says, in their words, or try one of these."),
      loaded(async () => (await about).samples.map(sample)),
    ));
  }

  async function restore() {
    const own = call;
    const cards = await own.cards();
    for (const reply of own === call ? cards : []) await show(reply, thread.appendChild(h("div")));
    if (own !== call || !cards.length) return;
    customer.follow({ ...cards.at(-1), advice: cards.findLast((reply) => reply.advice)?.advice });
    input.focus();
  }

  function restart() {
    forgetCall();
    call = new Call();
    callId = null;
    input.value = "";
    fill(thread);
    welcome();
  }

  function submit(event) {
    event.preventDefault();
    if (input.value.trim()) say({ message: input.value.trim() });
    input.value = "";
    keep({ unsent: "" });
  }

  welcome();
  restore().catch((error) => thread.append(problem(error)));
  return {
    element: [thread, h("form.compose", { onsubmit: submit }, input, h("button.primary", { type: "submit" }, "Ask"))],
    click,
    restart,
    send: (body) => call.send(body),
    nameCustomer: (id) => say({ action: "name_customer", customer_id: id }),
    note: () => call.id && get(`v1/conversations/${call.id}/note`),
    focus: () => input.focus(),
  };
}
