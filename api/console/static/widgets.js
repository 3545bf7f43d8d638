// The parts that every page is made of.

import { fill, h } from "./dom.js";

export const me = { name: null, roles: [], may: (role) => me.roles.includes(role) };
export const empty = (...words) => h("p.empty", words);
export const pill = (text, tone = "") => h(`span.pill.${tone}`, text);
export const problem = (error, retry) =>
  h("div.problem", { role: "alert" }, h("span", error.message), retry && h("button", { onclick: retry }, "Try again"));
export const panel = (title, ...children) => h("section.panel", h("h2", title), children);

/** Shows that it is loading, then what `load` gives or why it failed. Its `reload` does so again. */
export function loaded(load) {
  const box = h("div.loaded", h("div.skeleton", { role: "status", "aria-label": "Loading" }, h("i"), h("i"), h("i")));
  let latest = 0;
  box.reload = async () => {
    const own = ++latest;
    box.setAttribute("aria-busy", "true");
    const content = await Promise.resolve().then(load).catch((error) => problem(error, box.reload));
    if (own === latest) fill(box, content).removeAttribute("aria-busy");
  };
  box.reload();
  return box;
}

export function toast(text, tone = "") {
  const note = h(`div.toast.${tone}`, { role: tone ? "alert" : "status" }, text);
  (document.querySelector("dialog[open]:not(:has(.form))") ?? document.querySelector(".toasts"))?.append(note);
  setTimeout(() => note.remove(), tone ? 9000 : 3500);
}

/** Makes an event handler of `work`. It ignores a second press while the first is at work, and shows any failure. */
export function acting(work) {
  let isBusy = false;
  return async (event) => {
    const control = event?.submitter ?? event?.currentTarget;
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    control?.classList.add("busy");
    await Promise.resolve().then(() => work(event)).catch((error) => toast(error.message, "bad"));
    control?.classList.remove("busy");
    isBusy = false;
  };
}

/** Opens a modal dialog. The user can close it only if `mayClose` agrees. */
export function dialog(title, content, kind = "", mayClose = () => true) {
  const leave = () => mayClose() && box.close();
  const close = h("button.quiet", { onclick: leave, "aria-label": "Close" }, "✕");
  const box = h(
    `dialog.${kind}`,
    { "aria-label": title, onclose: () => box.remove(), oncancel: (event) => mayClose() || event.preventDefault() },
    h("header", h("h2", title), close),
    h("div.content", { tabindex: 0 }, content),
  );
  box.addEventListener("mousedown", (event) => event.target === box && leave());
  document.body.append(box);
  box.showModal();
  box.querySelector("[autofocus]")?.focus();
  return box;
}

export function table(headers, rows, label) {
  const head = headers.map((title) => h("th", { scope: "col" }, title || h("span.unseen", "More")));
  const cellOf = (cell) => typeof cell === "number" ? h("td.number", cell.toLocaleString("en")) : h("td", cell);
  const body = rows.map((cells) => h("tr", cells.map(cellOf)));
  rows[0]?.forEach((cell, column) => {
    if (typeof cell === "number") head[column].classList.add("number");
  });
  return h(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": label },
    h("table", h("thead", h("tr", head)), h("tbody", body)),
  );
}

export function bar(size, most, tone = "") {
  const inner = h(`i.${tone}`);
  inner.style.width = `${(100 * size) / (most || 1)}%`;
  return h("div.bar", inner);
}

export function select(attributes, options, chosen) {
  const element = h("select", attributes, options.map(({ value, label }) => h("option", { value }, label)));
  if (chosen) element.value = chosen;
  return element;
}

export const labelled = (label, control) => h("label.field", h("span", label), control);
export const valuesOf = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));

export function filePicker(label, accept, onFile, attributes = {}) {
  const input = h("input", { type: "file", accept, hidden: true, ...attributes });
  input.addEventListener("change", () => {
    const files = [...input.files];
    input.value = "";
    for (const file of files) acting(() => onFile(file))();
  });
  return [h("button", { onclick: () => input.click() }, label), input];
}

const INPUT_TYPES = { date: "date", datetime: "datetime-local" };

/** A row of controls for each item of a list, or one row for an object. Its form gets the whole as JSON. */
function listField(fact, value) {
  const whole = h("input", { type: "hidden", name: fact.name });
  const rows = h("div.items");
  const itemOf = (row) => {
    const controls = row.querySelectorAll(":scope > label > [data-key], :scope > fieldset > [data-key]");
    return Object.fromEntries([...controls].filter((one) => one.value).map((one) => [one.dataset.key, one.value]));
  };
  const update = () => {
    [...rows.children].forEach((row, index) => {
      const title = fact.many ? `${fact.each} ${index + 1}` : fact.label;
      row.setAttribute("aria-label", title);
      row.firstChild.textContent = fact.many ? title : "";
    });
    const items = [...rows.children].map(itemOf);
    whole.value = items.length ? JSON.stringify(fact.many ? items : items[0]) : "";
  };
  const add = (item = {}) => {
    const remove = () => {
      row.remove();
      more.focus();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const row = h(
      "div.entry",
      { role: "group" },
      h("b"),
      fact.fields.map((field) => fieldOfItem(field, item[field.name])),
      fact.many && h("button.quiet", { type: "button", onclick: remove }, "Remove"),
    );
    rows.append(row);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return row;
  };
  const addOne = () => add().querySelector("input:not([type=hidden]), select")?.focus();
  const more = h("button", { type: "button", onclick: addOne }, `Add ${fact.each.toLowerCase()}`);
  const box = h("fieldset.list", { oninput: update }, h("legend", fact.label), whole, rows, fact.many && more);
  const given = value && value !== "none" ? JSON.parse(value) : undefined;
  (fact.many ? given ?? [] : [given]).forEach((item) => add(item));
  return box;
}

/** The control for one field of an item. It has no name of its own in the form. */
function fieldOfItem(field, value) {
  const isNested = field.fields && value !== undefined;
  const typed = typeof value === "boolean" ? (value ? "yes" : "no") : isNested ? JSON.stringify(value) : value;
  const element = factField(field, typed);
  const control = element.querySelector("[name]");
  control.dataset.key = field.name;
  control.removeAttribute("name");
  return element;
}

/** A control for one fact of a form. */
export function factField(fact, value) {
  if (fact.fields) return listField(fact, value);
  const blank = fact.assumed === null ? "" : `${fact.assumed.replaceAll("_", " ")} (assumed)`;
  const control = fact.options.length
    ? select({ name: fact.name }, [{ value: "", label: blank }, ...fact.options], value)
    : h("input", {
      name: fact.name,
      value,
      placeholder: blank || (fact.many ? "Several, with commas" : ""),
      type: INPUT_TYPES[fact.type] ?? "text",
      autocomplete: "off",
    });
  return labelled(fact.unit ? `${fact.label} (${fact.unit})` : fact.label, control);
}

/** Asks for one fact: a row of buttons, or a field. */
export function asking(fact, onAnswer) {
  if (fact.fields) {
    const answer = acting(() => onAnswer(valuesOf(form)[fact.name] ?? "none", "as listed"));
    const form = h("form.stack", { onsubmit: answer }, listField(fact, fact.value), h("p", h("button", "Decide")));
    return form;
  }
  if (fact.options.length) {
    const buttons = fact.options.map(({ value, label }) =>
      h("button.option", {
        onclick: () => onAnswer(value, label),
        "aria-pressed": fact.value && String(fact.value === value),
      }, label)
    );
    return h("div.row", { role: "group", "aria-label": fact.ask }, buttons);
  }
  const input = h("input", {
    "aria-label": fact.ask,
    value: fact.value,
    placeholder: fact.unit,
    required: true,
    type: INPUT_TYPES[fact.type] ?? "text",
  });
  return h(
    "form.row",
    { onsubmit: acting(() => onAnswer(input.value, input.value)) },
    input,
    h("button", { type: "submit" }, "Decide"),
  );
}
