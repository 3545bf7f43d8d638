// The customer's pane: who they are, their scores and next best action, and their records.

import { get, send } from "../api.js";
import { fill, h } from "../dom.js";
import { asking, empty, loaded, problem } from "../widgets.js";
import { actions, actionTitle, showOutcomes } from "./actions.js";
import { finder } from "./finder.js";
import { recordLists } from "./records.js";
import { whyButton } from "./why.js";

/** `act` sends a click to the conversation. */
export function customerPane(about, { onChosen, act }) {
  const body = h("div.profile");
  const search = finder(onChosen);
  let shown = {};

  function clear() {
    shown = {};
    search.firstChild.value = "";
    fill(
      body,
      empty(
        "Find the caller by name, e-mail address, or a customer, policy or claim number. You can also ask without one.",
      ),
    );
  }

  function show(id, conversationId, advice) {
    const own = shown = { id, conversationId, advice, outcomes: {}, facts: {} };
    const head = h("div");
    own.records = loaded(async () => {
      const customer = await get("console/customer", { id, conversation_id: own.conversationId });
      own.outcomes = customer.outcomes;
      if (own === shown) showOutcomes(own.outcomes);
      const onRecorded = () => Promise.all([own.records.reload(), own.next.reload()]);
      const { heading, lists } = recordLists(customer, await about, { act, onRecorded });
      fill(head, heading);
      return lists;
    });
    own.next = loaded(async () => {
      if (own.advice) return asInTheConversation(own.advice);
      if (!(await about).advises) return null;
      return fromTheRecords(own, await send("console/advice", { customer_id: id, facts: own.facts }));
    });
    fill(body, head, own.next, own.records);
  }

  function fromTheRecords(own, { advice, needs, scores, cause }) {
    const answer = (fact) => (value) => {
      own.facts[fact.name] = value;
      own.next.reload();
    };
    const need = (fact) =>
      h(
        "div.need",
        fact.fixed ? h("p", `The records lack: ${fact.label}.`) : [h("p", fact.ask), asking(fact, answer(fact))],
      );
    return [
      h("div.scores", scores.map(score)),
      adviceHeading(advice),
      advice && actions(advice, pane),
      cause && problem({ message: cause }),
      needs.slice(0, 1).map(need),
    ];
  }

  /** Shows the customer of the conversation's last answer, and whatever that answer has changed. */
  function follow(reply) {
    if (!reply.customer_id) return shown.id && clear();
    if (reply.customer_id !== shown.id) return show(reply.customer_id, reply.conversation_id, reply.advice);
    shown.records.reload();
    if (!reply.advice) return;
    shown.advice = reply.advice;
    shown.next.reload();
  }

  const pane = {
    element: h("section.customer", { "aria-label": "Customer" }, search, body),
    clear,
    follow,
    focus: () => search.firstChild.focus(),
    refresh: () => shown.records?.reload(),
    outcomeOf: (action) => shown.outcomes?.[action],
  };
  clear();
  return pane;
}

const adviceHeading = (advice) => h("h3", "Next best action", advice && whyButton(advice.ruling_id));

/** Once the conversation has ruled on the actions, with what the caller said, the pane shows that same ruling. */
function asInTheConversation(advice) {
  const titles = advice.actions.length ? advice.actions.map(actionTitle) : h("p.soft", "None.");
  return [h("div.scores", advice.scores.map(score)), adviceHeading(advice), titles];
}

function score({ label, told, percentile, reasons }) {
  const note = percentile ? `Percentile ${Math.round(percentile)}` : reasons.at(-1);
  return h("div.tile", { title: reasons.join("\n") }, h("span", label), h("b", told), note && h("small", note));
}
