// The facts on a card, each with the words that it was read from. A click confirms or corrects one.

import { h } from "../dom.js";
import { asking } from "../widgets.js";

const ORIGINS = { caller: "given", record: "from the records", derived: "worked out", assumed: "assumed" };

/** `edit` shows the editor of a fact that is clicked. */
export function factList(facts, click, edit) {
  const row = (fact, place) => {
    const set = (value, label) =>
      click(`${fact.label}: ${label}`, { facts: { [fact.name]: value }, item: fact.item || undefined });
    const evidence = fact.words ? `“${fact.words}”` : ORIGINS[fact.origin];
    const words = [h("span", `${fact.label} `, h("b", fact.told)), evidence && h("small", ` ${evidence}`)];
    const correct = () => edit([h("p", fact.ask), asking(fact, set)]);
    const confirm = { onclick: () => set(fact.value, fact.told), "aria-label": `Confirm ${fact.label} ${fact.told}` };
    const opensAnItem = fact.item > 0 && fact.item !== facts[place - 1]?.item;
    return h(
      `li${fact.unconfirmed ? ".unconfirmed" : ""}${opensAnItem ? ".apart" : ""}`,
      fact.fixed ? h("span.chip", words) : h("button.chip", { onclick: correct, title: "Correct this" }, words),
      fact.unconfirmed && !fact.fixed && h("button.option", confirm, "✓"),
    );
  };
  return h("ul.facts", facts.map(row));
}
