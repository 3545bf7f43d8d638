// One document: its outline, its words, and each extracted table beside its page.

import { get, send, url } from "../api.js";
import { fill, h } from "../dom.js";
import { acting, empty, loaded, me, panel, pill } from "../widgets.js";
import { searching } from "./documents.js";

const picture = (name, page) =>
  h("img.sheet", { src: url("console/page", { name, page }), alt: `Page ${page}`, loading: "lazy" });

export function reader(name) {
  return loaded(async () => {
    const { title, sections, tables } = await get("console/document", { name });
    const words = h("div.words", { tabindex: 0, role: "group", "aria-label": "Text" }, empty("Choose a section."));
    const read = ({ number, reference, page }) => () =>
      fill(
        words,
        loaded(
          async () => [
            h("p.soft", `Cite it as ${name}#${reference}`),
            h("p.lines", (await get("console/section", { name, number })).text),
            page && picture(name, page),
          ],
        ),
      );
    const entry = (one) =>
      h(
        `button.quiet.depth-${Math.min(one.depth, 3)}`,
        { onclick: read(one) },
        one.reference === one.title ? one.title : `${one.reference} ${one.title}`,
      );
    return [
      h("h1", title),
      panel("Search", searching(name)),
      panel(
        "Outline",
        sections.length
          ? h("div.beside", h("div.outline", sections.map(entry)), words)
          : empty("No headings were found."),
      ),
      panel("Tables", tables.length ? tables.map((one) => tableReview(name, one)) : empty("No table was found.")),
    ];
  });
}

/** An extracted table beside its pages, to correct and approve. It is drawn when it is first opened. */
function tableReview(name, { number, path, pages, rows, approved, version }) {
  const state = h("span", approved ? pill("Approved", "good") : pill("Not reviewed", "warn"));
  const box = h("details.record", h("summary", h("b", `Table ${number}`), h("span.soft", path.at(-1)), state));
  const cell = (row, rowIndex) => (text, column) =>
    h(
      "td",
      h("textarea", {
        value: text,
        rows: 1,
        "aria-label": `Row ${rowIndex + 1}, column ${column + 1}`,
        oninput: (event) => (row[column] = event.target.value),
      }),
    );
  const approve = acting(async () => {
    ({ version } = await send("console/tables", { document: name, number, rows, version }));
    fill(state, pill("Approved", "good"));
  });
  const open = () =>
    box.append(
      h(
        "div.beside",
        h(
          "div.stack",
          h(
            "div.scroll.extracted",
            h("table", h("tbody", rows.map((row, rowIndex) => h("tr", row.map(cell(row, rowIndex)))))),
          ),
          me.may("analyst") && h("p", h("button.primary", { onclick: approve }, "Approve as it stands")),
        ),
        h("div", pages.map((page) => picture(name, page))),
      ),
    );
  box.addEventListener("toggle", open, { once: true });
  return box;
}
