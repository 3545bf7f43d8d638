// The sentences of an answer: a verdict, the lines of a price, a table, a quotation.

import { h } from "../dom.js";
import { table } from "../widgets.js";

const KINDS = {
  verdict: ({ text, reason, tone }) => h(`div.verdict.${tone}`, h("strong", text), reason && h("p", reason)),
  amount: ({ text, amount }) => h("p.amount", h("span", text), h("b", amount)),
  item: ({ text }) => h("p.item", text),
  quote: ({ text, place }) => h("blockquote", h("p", `“${text}”`), h("cite", place)),
  table: ({ rows: [headers, ...rows] }) => h("div.comparison", table(headers, rows, "Comparison")),
  caution: ({ text }) => h("p.caution", text),
  lead: ({ text }) => h("p.lead", text),
  text: ({ text }) => h("p", text),
};

export const blocks = (all) => all.map((block) => KINDS[block.kind](block));
