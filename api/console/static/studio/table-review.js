// A table that was extracted from a document, beside its pages, to correct and approve.

import { send } from "../api.js";
import { fill, h } from "../dom.js";
import { watch } from "../unsaved.js";
import { acting, me, pill } from "../widgets.js";
import { pagePicture } from "./page.js";

/** It is drawn when it is first opened. */
export function tableReview(name, { number, path, pages, rows, approved, version }) {
  let stored = JSON.stringify(rows);
  const isUnsaved = () => JSON.stringify(rows) !== stored;
  const state = h("span");
  const cells = h("div.scroll.extracted", { tabindex: 0, role: "group", "aria-label": `Table ${number}` });
  const showState = () => {
    if (isUnsaved()) fill(state, pill("Edited, not saved", "bad"));
    else fill(state, approved ? pill("Approved", "good") : pill("Not reviewed", "warn"));
  };
  const button = (label, sign, change) => {
    const onclick = () => {
      change();
      draw();
    };
    return h("button.quiet", { "aria-label": label, title: label, onclick }, sign);
  };
  const rowButtons = (at) => [
    button(`Add a row after row ${at + 1}`, "+", () => rows.splice(at + 1, 0, rows[at].map(() => ""))),
    rows.length > 1 && button(`Remove row ${at + 1}`, "✕", () => rows.splice(at, 1)),
  ];
  const columnButtons = (at) => [
    button(`Add a column after column ${at + 1}`, "+", () => rows.forEach((row) => row.splice(at + 1, 0, ""))),
    rows[0].length > 1 && button(`Remove column ${at + 1}`, "✕", () => rows.forEach((row) => row.splice(at, 1))),
  ];
  const cell = (row, at) => (text, column) => {
    const oninput = (event) => {
      row[column] = event.target.value;
      showState();
    };
    const label = `Row ${at + 1}, column ${column + 1}`;
    return h("td", h("textarea", { value: text, rows: 1, "aria-label": label, readonly: !me.may("analyst"), oninput }));
  };
  function draw() {
    const mayEdit = me.may("analyst");
    const top = mayEdit && h("tr", h("td.moves"), rows[0].map((_, at) => h("td.moves", columnButtons(at))));
    const body = rows.map((row, at) => h("tr", mayEdit && h("td.moves", rowButtons(at)), row.map(cell(row, at))));
    fill(cells, h("table", h("tbody", top, body)));
    showState();
  }
  const approve = acting(async () => {
    const sent = JSON.stringify(rows);
    ({ version } = await send("console/tables", { document: name, number, rows, version }));
    [stored, approved] = [sent, true];
    showState();
  });
  const box = h("details.record", h("summary", h("b", `Table ${number}`), h("span.soft", path.at(-1)), state));
  const open = () => {
    draw();
    const approval = me.may("analyst") && h("p", h("button.primary", { onclick: approve }, "Approve as it stands"));
    const pictures = h(
      "div.words",
      { tabindex: 0, role: "group", "aria-label": "Pages" },
      pages.map((page) => pagePicture(name, page)),
    );
    box.append(h("div.beside", h("div.stack", cells, approval), pictures));
  };
  box.addEventListener("toggle", open, { once: true });
  showState();
  return watch(box, isUnsaved);
}
