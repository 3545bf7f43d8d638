// Forms in a dialog. A control is an element whose `read()` gives its value, or null if it is empty.

import { fill, h } from "../dom.js";
import { watch } from "../unsaved.js";
import { acting, dialog, labelled, problem, select } from "../widgets.js";

const orNull = (value) => value.length ? value : null;
const parts = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);
const control = (element, read) => Object.assign(element, { read });

export function line(value, attributes = {}) {
  const input = h("input", { value, autocomplete: "off", ...attributes });
  return control(input, () => orNull(input.value.trim()));
}

export function paragraphs(value, attributes = {}) {
  const box = h("textarea.growing", { value, ...attributes });
  return control(box, () => orNull(box.value.trim()));
}

/** A list that is typed with an entry on each line. */
export function lines(values) {
  const box = paragraphs([values ?? []].flat().join("\n"));
  return control(box, () => orNull(parts(box.value, "\n")));
}

/** A list that is typed with commas. */
export function words(values) {
  const box = paragraphs([values ?? []].flat().join(", "));
  return control(box, () => orNull(parts(box.value, /[,\n]/)));
}

/** One of some options. A present value that is not among them is offered too. */
export function choice(value, options) {
  const all = options.map((one) => typeof one === "string" ? { value: one, label: one } : one);
  if (value && !all.some((one) => one.value === value)) all.push({ value, label: value });
  const element = select({}, all, value);
  return control(element, () => orNull(element.value));
}

/** A table with a row of controls for each item. `rowOf` gives an item's controls, by key. */
export function rows(headers, items, rowOf, noun) {
  const body = h("tbody");
  const add = (item) => {
    const controls = rowOf(item);
    const cells = Object.values(controls).map((one, at) => {
      one.setAttribute("aria-label", headers[at]);
      return h("td", one);
    });
    const remove = h("button.quiet", { "aria-label": `Remove this ${noun}`, onclick: () => row.remove() }, "✕");
    const row = control(h("tr", cells, h("td", remove)), () => readAll(controls));
    body.append(row);
    return row;
  };
  items.forEach(add);
  const head = h("thead", h("tr", headers.map((title) => h("th", title)), h("th", h("span.unseen", "Remove"))));
  const more = h(
    "button",
    { onclick: () => add({}).querySelector("input, select, textarea").focus() },
    `Add a ${noun}`,
  );
  return control(h("div.rows", h("table", head, body), more), () => [...body.children].map((row) => row.read()));
}

/** The same control, with its value passed through `convert`. */
export function converted(element, convert) {
  const { read } = element;
  return control(element, () => convert(read()));
}

export const readAll = (controls) =>
  Object.fromEntries(Object.entries(controls).map(([key, one]) => [key, one.read()]));
export const withoutNulls = (values) => Object.fromEntries(Object.entries(values).filter(([, one]) => one !== null));

/**
 * Opens a form of `fields`, each a label and a control by key. A third entry says when the field applies.
 * `save` gets all the values and those that were changed. If it fails, the form stays open and says why.
 */
export function formDialog(title, fields, save, { action = "Save", note, remove, kind = "wide" } = {}) {
  const controls = Object.fromEntries(Object.entries(fields).map(([key, [, one]]) => [key, one]));
  const boxes = Object.entries(fields).map(([key, [label, one, applies]]) => {
    const box = one.matches("input, select, textarea") ? labelled(label, one) : h("fieldset", h("legend", label), one);
    return { key, box, applies };
  });
  const read = () => {
    const values = readAll(controls);
    for (const { key, box, applies } of boxes) {
      box.hidden = Boolean(applies) && !applies(values);
      if (box.hidden) values[key] = null;
    }
    return values;
  };
  const before = read();
  const changes = () =>
    Object.fromEntries(
      Object.entries(read()).filter(([key, one]) => JSON.stringify(one) !== JSON.stringify(before[key])),
    );
  const isUnsaved = () => Object.keys(changes()).length > 0;
  const outcome = h("div");
  const attempt = (work) =>
    acting(() => work().then(() => box.close(), (error) => fill(outcome, problem(error)).scrollIntoView()));
  const form = h(
    "form.form",
    { onsubmit: attempt(async () => await save(read(), changes())), oninput: read },
    note && h("p.soft", note),
    boxes.map((one) => one.box),
    outcome,
    h(
      "div.row",
      h("button.primary", { type: "submit" }, action),
      remove && h("button.quiet", { onclick: attempt(remove) }, "Remove"),
    ),
  );
  const box = dialog(title, watch(form, isUnsaved), kind, () => !isUnsaved() || confirm("Leave this form unsaved?"));
  form.querySelector("input, select, textarea")?.focus();
  return box;
}
