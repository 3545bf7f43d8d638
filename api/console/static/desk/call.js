// One call: its conversation on the server, and the little that the tab keeps so that a reload finds it again.

import { get, stream } from "../api.js";
import { me } from "../widgets.js";

const KEY = "rulebound.call";

function kept() {
  const found = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  return found.agent === me.name ? found : {};
}

/** Keeps values for this call and this agent, until the tab is closed. */
export function keep(values) {
  sessionStorage.setItem(KEY, JSON.stringify({ ...kept(), ...values, agent: me.name }));
}

export const recall = (name) => kept()[name];
export const forgetCall = () => sessionStorage.removeItem(KEY);

export class Call {
  id = recall("id");
  #lastTurn = Promise.resolve();

  /** The cards of the call so far. */
  cards() {
    return this.id ? get("console/call", { conversation_id: this.id }) : [];
  }

  /** Sends a message or a click. They go one at a time, since each builds on the one before. */
  send(body, onStep = () => {}) {
    const turn = this.#lastTurn.then(async () => {
      const card = await stream("console/chat", { ...body, conversation_id: this.id }, onStep);
      this.id = card.conversation_id;
      return card;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
