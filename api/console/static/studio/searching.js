// Searches the live documents. Each hit opens its section.

import { get } from "../api.js";
import { fill, h, route } from "../dom.js";
import { acting, empty, labelled, loaded, pill } from "../widgets.js";

function hit(one) {
  // An entry of a list is headed only "c." or "2.", so it is named by its reference and the nearest real heading.
  const heading = one.path.findLast((caption) => /\p{L}{3}/u.test(caption));
  const section = heading?.includes(one.section) ? heading : [one.section, heading].filter(Boolean).join(", ");
  const place = [one.title, section, one.page && `page ${one.page}`].filter(Boolean).join(", ");
  const address = route("documents", { name: one.document, section: one.section, page: one.page ?? "" });
  return h("blockquote", h("p", one.text), h("cite", h("a", { href: address }, place), one.ocr && pill("Read by OCR")));
}

export function searching(document) {
  const input = h("input", { type: "search", required: true });
  const results = h("div");
  const search = () =>
    fill(
      results,
      loaded(async () => {
        const found = (await get("v1/search", { q: input.value, document })).results;
        return found.length ? found.map(hit) : empty("Nothing is relevant.");
      }),
    );
  return [
    h(
      "form.row.end",
      { onsubmit: acting(search) },
      labelled("Question or words", input),
      h("button.primary", { type: "submit" }, "Search"),
    ),
    results,
  ];
}
