// Adds documents to the draft, and drafts rules from them.

import { get, send, upload } from "../api.js";
import { fill, h, route } from "../dom.js";
import { filePicker, labelled, loaded, problem } from "../widgets.js";
import { formDialog, line } from "./forms.js";

export const FORMATS = ".pdf,.docx,.html,.htm,.md,.txt";

function tick(label) {
  const box = h("input", { type: "checkbox", checked: true });
  return Object.assign(h("label.tick", box, label), { read: () => box.checked });
}

/** The choice of whether the language model drafts. It is empty where none is set. */
export function modelChoice() {
  let box = null;
  const element = loaded(async () => {
    const { model } = await get("console/desk");
    return box = model && tick(`Use the language model (${model})`);
  });
  return Object.assign(element, { read: () => Boolean(box?.read()) });
}

/** Sends files one after another, and shows how far each has come or why it was refused. */
export function sender(onStarted) {
  const element = h("div.stack", { role: "status" });
  let queue = Promise.resolve();
  element.send = (path, fields) => {
    const state = h("div", h("p", `${fields.file.name} is waiting…`));
    const show = (value) =>
      fill(state, h("p", `Sending ${fields.file.name}…`), h("progress", { value, "aria-label": "Sent" }));
    const refused = (error) => fill(state, problem({ message: `${fields.file.name}: ${error.message}` }));
    const started = () => {
      state.remove();
      onStarted();
    };
    element.append(state);
    queue = queue.then(() => upload(path, fields, show).then(started, refused));
  };
  return element;
}

export function adding(onStarted) {
  const [product, customer, drafts, model] = [line(), line(), tick("Draft its rules"), modelChoice()];
  const sending = sender(onStarted);
  const add = (file) => {
    const own = { file, product: product.read() };
    if (customer.read()) sending.send("v1/documents", { ...own, customer_id: customer.read(), replaces: "none" });
    else sending.send("console/documents", { ...own, drafts: own.product && drafts.read(), with_model: model.read() });
  };
  return [
    h(
      "p.soft",
      "A document goes into the draft, and is live once that is published. A customer's own is stored at once.",
    ),
    h(
      "div.row.end",
      labelled("Product, if it is for one", product),
      labelled("Customer's id, if it is theirs alone", customer),
      filePicker("Choose files", FORMATS, add, { multiple: true }),
      h("button", { onclick: newWording }, "Write a wording"),
    ),
    h("div.row", drafts, model),
    sending,
  ];
}

function newWording() {
  const fields = { product: ["Product", line("", { required: true })], title: ["Title", line("", { required: true })] };
  const asName = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");
  const save = async ({ product, title }) => {
    const name = `${asName(product)}/${asName(title)}`;
    await send(`console/files/policies/${name}.md`, { version: "none", text: `# ${title}\n` }, "PUT");
    setTimeout(() => (location.hash = route("documents", { name }))); // Once the form has closed.
  };
  formDialog("A new wording", fields, save, { kind: "" });
}
