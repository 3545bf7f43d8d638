// A decision table whose cells can be edited. Arrow keys move, Enter edits and saves, Escape gives up.

import { fill, h, spoken } from "../dom.js";
import { watch } from "../unsaved.js";
import { acting, empty, toast } from "../widgets.js";

const MOVES = { copy: ["Copy", "+"], up: ["Move up", "↑"], down: ["Move down", "↓"], remove: ["Remove", "✕"] };
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// With more tests than this, the results would start off screen. Each rule then lists only the tests that it has.
const MOST_TEST_COLUMNS = 6;
const kindOf = (title) => /^(when|then|because|label|id)\b/.exec(title)?.[1] ?? "other";
const factOf = (title) => spoken(title.slice(5));

function startEditing(cell, label, view, save) {
  const before = cell.textContent;
  const input = h("textarea", { value: before, rows: 1, "aria-label": label });
  let isDone = false;
  const { promise, resolve } = Promise.withResolvers();
  view.typing = promise;
  const finish = (isKept) => {
    if (isDone) return;
    isDone = true;
    if (view.typing === promise) view.typing = null;
    resolve();
    const text = input.value.trim();
    fill(cell, isKept ? text : before);
    view.focus = cell.dataset.place;
    if (isKept && text !== before) save(text).catch((error) => toast(`${error.message} You typed: ${text}`, "bad"));
  };
  input.addEventListener("blur", () => finish(true));
  input.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Enter" || event.key === "Escape") {
      event.preventDefault();
      finish(event.key === "Enter");
      cell.focus();
    }
  });
  fill(cell, watch(input, () => input.value !== before));
  input.focus();
  input.select();
}

/** Moves the focus from a cell by an arrow key. */
function step(cell, [down, right]) {
  const cellsOf = (row) => [...row?.querySelectorAll("[data-column]") ?? []];
  const row = cell.closest("tr");
  const others = cellsOf(down ? row.closest("tbody").rows[row.sectionRowIndex + down] : row);
  const same = down && others.find((one) => one.dataset.column === cell.dataset.column);
  (same || others[cellsOf(row).indexOf(cell) + right])?.focus();
}

/**
 * Draws one page of rules. `edit` saves a change, or is false for a reader. `addTest` asks for a column for one row.
 * The result's `mark` shows findings.
 */
export function grid(decision, view, edit, addTest) {
  const columns = [...decision.columns];
  for (const { title } of view.added.filter((one) => !columns.includes(one.title))) {
    const later = kindOf(title) === "when" ? /^(then |value$|because$)/ : /^because$/;
    if (!columns.includes(title)) columns.splice(columns.findIndex((one) => later.test(one)), 0, title);
  }
  const tests = columns.filter((title) => kindOf(title) === "when");
  const isWide = tests.length > MOST_TEST_COLUMNS;
  const shown = isWide ? columns.filter((title) => title === tests[0] || !tests.includes(title)) : columns;
  const cells = new Map();
  const nameOf = (row) => row.cells.id ?? "the rule";

  const cellOf = (row, column, tag = "td") => {
    const place = `${row.number} ${column}`;
    const attributes = { tabindex: cells.size ? -1 : 0, "data-column": column, "data-place": place };
    const cell = h(`${tag}.${kindOf(column)}`, attributes, row.cells[column]);
    const save = (text) => edit({ row: row.number, column, text });
    const open = (event) => {
      if (!edit || cell.firstElementChild) return;
      event.preventDefault();
      startEditing(cell, `${column} of ${nameOf(row)}`, view, save);
    };
    // By the time that the button is let go, the end of another cell's edit may have moved this one.
    cell.addEventListener("mousedown", (event) => event.button === 0 && open(event));
    cell.addEventListener("click", (event) => event.detail === 0 && open(event));
    cell.addEventListener("keydown", (event) => {
      if (event.key === "Enter") open(event);
      if (!STEPS[event.key]) return;
      step(cell, STEPS[event.key]);
      event.preventDefault();
    });
    cells.set(place, cell);
    return cell;
  };
  const canMove = edit && decision.form === "yaml";
  const testsOf = (row) => {
    const isAdded = (title) => view.added.some((one) => one.title === title && (one.row ?? row.number) === row.number);
    const own = tests.filter((title) => row.cells[title] || isAdded(title));
    const more = h(
      "button.quiet",
      { "aria-label": `Add a test to ${nameOf(row)}`, onclick: () => addTest(row.number) },
      "+",
    );
    return h(
      "td.tests",
      own.map((title) => h("div", h("span.soft", factOf(title)), cellOf(row, title, "div"))),
      canMove && more,
    );
  };
  const moveButton = (row) => ([move, [label, sign]]) =>
    h("button.quiet", {
      "aria-label": `${label} ${nameOf(row)}`,
      title: label,
      onclick: acting(() => edit({ row: row.number, move })),
    }, sign);
  const rowOf = (row) =>
    h(
      view.lit.includes(row.at) || view.lit.includes(row.cells.id) ? "tr.fired" : "tr",
      { "data-rule": row.cells.id },
      shown.map((column) => isWide && column === tests[0] ? testsOf(row) : cellOf(row, column)),
      canMove && h("td.moves", Object.entries(MOVES).map(moveButton(row))),
    );
  const header = (title) => {
    const words = /^(when|then) /.test(title) ? [h("small", title.slice(0, 4)), factOf(title)] : spoken(title);
    return h(`th.${kindOf(title)}`, { scope: "col" }, isWide && title === tests[0] ? "When" : words);
  };
  const onscroll = () => (view.scroll = [element.scrollLeft, element.scrollTop]);
  const element = h(
    "div.scroll.grid",
    { tabindex: 0, role: "group", "aria-label": "Decision table", onscroll },
    h(
      edit ? "table.editable" : "table",
      h("thead", h("tr", shown.map(header), canMove && h("th.moves", h("span.unseen", "Rows")))),
      h("tbody", decision.rows.map(rowOf)),
    ),
    !decision.rows.length && empty("No rule matches."),
  );
  requestAnimationFrame(() => {
    element.scrollTo(...view.scroll);
    if (view.isNewlyLit) element.querySelector(".fired")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) cells.get(view.focus)?.focus({ preventScroll: true });
    Object.assign(view, { focus: null, isNewlyLit: false });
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
