// The messages of one call, and the box to write the next.

import { stream } from "../api.js";
import { fill, h } from "../dom.js";
import { loaded, problem } from "../widgets.js";
import { card } from "./card.js";

export function conversation(about, customer) {
  const thread = h("div.thread", { role: "log", "aria-label": "Messages", tabindex: 0 });
  const input = h("textarea", { rows: 1, maxlength: 4000, "aria-label": "Message", placeholder: "What is the caller asking?   Alt+M" });
  let call;

  /** One at a time, since each message builds on the one before. */
  const say = (message, facts) => {
    const own = call;
    const waiting = h("div.waiting", { role: "status" }, "Deciding…");
    thread.querySelector(".welcome")?.remove();
    thread.append(h("p.said", message), waiting);
    waiting.scrollIntoView({ block: "end" });
    input.focus();
    own.turn = own.turn.then(async () => {
      const onStep = (step) => step.step === "tool" && fill(waiting, `Consulting ${step.name ?? "a tool"}…`);
      try {
        // The conversation remembers its customer. Sent again, she would outlast a change of caller.
        const subject = own.id ? { conversation_id: own.id } : { customer_id: own.customer };
        const reply = await stream("console/chat", { message, facts, ...subject }, onStep);
        if (own !== call) return;
        own.id = reply.conversation_id;
        if (reply.customer_id !== customer.id) customer.show(reply.customer_id);
        thread.querySelectorAll("fieldset.current").forEach((part) => (part.disabled = true));
        const shown = card(reply, { say, about: await about, onRecorded: () => customer.refresh() });
        waiting.replaceWith(shown);
        shown.previousSibling.scrollIntoView({ block: "start" });
      } catch (error) {
        waiting.replaceWith(problem(error, (event) => (event.target.remove(), say(message, facts))));
      }
    });
  };

  const restart = () => {
    call = { customer: customer.id, turn: Promise.resolve() };
    const samples = loaded(async () => (await about).samples.map((text) => h("button.sample", { onclick: () => say(text) }, text)));
    fill(thread, h("div.welcome", h("h2", "No answer without a ruling"), h("p.soft", "Type what the caller says, in their words, or try one of these."), samples));
    input.focus();
  };

  const submit = (event) => {
    event.preventDefault();
    if (input.value.trim()) say(input.value.trim());
    input.value = "";
  };
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event));
  restart();
  return { element: [thread, h("form.compose", { onsubmit: submit }, input, h("button.primary", { type: "submit" }, "Ask"))], restart, focus: () => input.focus() };
}
