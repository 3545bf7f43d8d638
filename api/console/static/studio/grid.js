// A decision table whose cells can be edited. Arrow keys move, Enter edits and saves, Escape gives up.

import { fill, h, spoken } from "../dom.js";
import { acting, empty, toast } from "../widgets.js";

const MOVES = { copy: ["Copy", "+"], up: ["Move up", "↑"], down: ["Move down", "↓"], remove: ["Remove", "✕"] };
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Draws one page of rules. `edit` saves a change, or is false for a reader. The result's `mark` shows findings. */
export function grid(decision, view, edit) {
  const columns = [...decision.columns];
  const firstResult = columns.findIndex((title) => /^(then |value$|because$)/.test(title));
  columns.splice(firstResult, 0, ...new Set(view.added.filter((title) => !columns.includes(title))));
  const cells = new Map();
  const kindOf = (title) => /^(when|then|because|label|id)\b/.exec(title)?.[1] ?? "other";

  const startEditing = (cell, row, column) => {
    const before = cell.textContent;
    const input = h("textarea", { value: before, rows: 1, "aria-label": `${column} of ${row.cells.id ?? "the rule"}` });
    let isDone = false;
    let release;
    view.typing = new Promise((resolve) => (release = resolve));
    const finish = (isKept) => {
      if (isDone) return;
      isDone = true;
      release();
      const text = input.value.trim();
      fill(cell, isKept ? text : before).focus();
      view.focus = `${row.number} ${column}`;
      if (isKept && text !== before) {
        edit({ row: row.number, column, text }).catch((error) => toast(`${error.message} You typed: ${text}`, "bad"));
      }
    };
    input.addEventListener("blur", () => finish(true));
    input.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Enter" || event.key === "Escape") {
        event.preventDefault();
        finish(event.key === "Enter");
      }
    });
    fill(cell, input);
    input.select();
  };

  const cellOf = (row, column) => {
    const cell = h(`td.${kindOf(column)}`, { tabindex: cells.size ? -1 : 0, "data-column": column }, row.cells[column]);
    cell.addEventListener("click", () => {
      if (edit && !cell.firstElementChild) startEditing(cell, row, column);
    });
    cell.addEventListener("keydown", (event) => {
      const [down, right] = STEPS[event.key] ?? [];
      if (event.key === "Enter") {
        cell.click();
        event.preventDefault();
      } else if (down !== undefined) {
        const nextRow = element.querySelector("table").rows[cell.parentNode.rowIndex + down];
        nextRow?.cells[cell.cellIndex + right]?.focus();
        event.preventDefault();
      }
    });
    cells.set(`${row.number} ${column}`, cell);
    return cell;
  };

  const canMove = edit && decision.form === "yaml";
  const moveButton = (row) => ([move, [label, sign]]) =>
    h("button.quiet", {
      "aria-label": `${label} ${row.cells.id ?? "the rule"}`,
      title: label,
      onclick: acting(() => edit({ row: row.number, move })),
    }, sign);
  const rowOf = (row) =>
    h(
      view.lit.includes(row.at) || view.lit.includes(row.cells.id) ? "tr.fired" : "tr",
      { "data-rule": row.cells.id },
      columns.map((column) => cellOf(row, column)),
      canMove && h("td.moves", Object.entries(MOVES).map(moveButton(row))),
    );
  const header = (title) =>
    h(
      `th.${kindOf(title)}`,
      { scope: "col" },
      /^(when|then) /.test(title) ? [h("small", title.slice(0, 4)), spoken(title.slice(5))] : spoken(title),
    );
  const element = h(
    "div.scroll.grid",
    { tabindex: 0, role: "group", "aria-label": "Decision table" },
    h(
      edit ? "table.editable" : "table",
      h("thead", h("tr", columns.map(header), canMove && h("th.moves", h("span.unseen", "Rows")))),
      h("tbody", decision.rows.map(rowOf)),
    ),
    !decision.rows.length && empty("No rule matches."),
  );
  requestAnimationFrame(() => {
    element.querySelector(".fired")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) cells.get(view.focus)?.focus();
    view.focus = null;
  });
  element.mark = (findings) => {
    for (const { cells: places, severity, message } of findings) {
      for (const cell of places.map(([row, column]) => cells.get(`${row} ${column}`)).filter(Boolean)) {
        cell.classList.add(severity);
        cell.title += `${message}\n`;
      }
    }
  };
  return element;
}
