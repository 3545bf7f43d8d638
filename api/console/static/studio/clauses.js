// The clauses of a Markdown wording, each with a form that changes it.

import { get, send } from "../api.js";
import { h, route } from "../dom.js";
import { loaded, table, toast } from "../widgets.js";
import { choice, formDialog, line, paragraphs } from "./forms.js";

const LEVELS = ["Title", "Part", "Clause", "Sub-clause"].map((label, at) => ({ value: String(at + 1), label }));

export function clauses(document, path, reload) {
  return loaded(async () => {
    const { version, clauses: all } = await get("console/clauses", { name: document });
    const open = (number, is_added) => () => {
      const one = is_added ? { level: Math.max(2, all[number].level) } : all[number];
      const fields = {
        heading: ["Number and heading", line(one.heading, { required: true, placeholder: "4.1 Flood" })],
        level: ["Level", choice(String(one.level), LEVELS)],
        words: ["Words", paragraphs(one.words)],
      };
      const store = async (values) => {
        await send("console/clauses", { document, version, number, is_added, ...values, words: values.words ?? "" });
        toast("Saved to the draft.");
        reload();
      };
      formDialog(is_added ? "A new clause" : one.heading, fields, store, { remove: !is_added && (() => store({})) });
    };
    const row = (one, number) => [
      h("button.link", { onclick: open(number, false) }, one.heading),
      one.words.length > 160 ? `${one.words.slice(0, 160)}…` : one.words,
      h(
        "button.quiet",
        { onclick: open(number, true), "aria-label": `Add a clause after ${one.heading}` },
        "Add after",
      ),
    ];
    return [
      table(["Heading", "Words", ""], all.map(row), "Clauses"),
      h("p", h("a.button", { href: route("file", { path }) }, "Text")),
    ];
  });
}
