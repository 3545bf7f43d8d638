// The agent's desk: the customer on the left, and the conversation on the right.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { acting, dialog, table } from "../widgets.js";
import { conversation } from "./conversation.js";
import { customerPane } from "./customer.js";
import { unsavedNote, wrapUp } from "./wrap-up.js";

export function desk() {
  const about = get("console/desk");
  const lastNote = h("div.last-note", { role: "status" });
  const offerNote = (note) => note?.customer_id && note.text && fill(lastNote, unsavedNote(note, () => fill(lastNote)));

  const customer = customerPane(about, {
    onChosen: (id) => chat.nameCustomer(id),
    act: (label, body) => chat.click(label, body),
  });
  const chat = conversation(about, customer, offerNote);

  const clear = () => {
    document.querySelectorAll("dialog[open]").forEach((box) => box.close());
    chat.restart();
    customer.clear();
    customer.focus();
  };
  const newCall = acting(async () => {
    const note = chat.note();
    fill(lastNote);
    clear();
    offerNote(await note);
  });
  const endCall = acting(async () => {
    if (!document.querySelector("dialog[open]")) wrapUp(await chat.note(), (await about).queues, chat, clear);
  });

  const lastCard = () => [...page.querySelectorAll(".card")].at(-1);
  const keys = {
    KeyC: ["Find a customer", customer.focus],
    KeyM: ["Write a message", chat.focus],
    KeyA: [
      "Go to the next step",
      () => lastCard()?.querySelector(":is(button, input, select, a):not(:disabled)")?.focus(),
    ],
    KeyW: ["Why?", () => document.querySelector("dialog[open]") ?? lastCard()?.querySelector(".why")?.click()],
    KeyU: ["Wrap up", endCall],
    KeyN: ["New call", newCall],
  };
  const shortcuts = Object.entries(keys).map(([code, [what]]) => [h("kbd", `Alt+${code.at(-1)}`), what]);
  const tools = h(
    "div.call",
    h("h1", "Conversation"),
    h(
      "button.quiet",
      { onclick: () => dialog("Keyboard", table(["Keys", "Does"], shortcuts, "Shortcuts")) },
      "Keyboard",
    ),
    h("button", { onclick: newCall }, "New call"),
    h("button", { onclick: endCall }, "Wrap up"),
  );
  const page = h("main.desk", customer.element, h("section.talk", tools, lastNote, chat.element));

  addEventListener("keydown", (event) => {
    if (!page.isConnected || !event.altKey || event.ctrlKey || !keys[event.code]) return;
    event.preventDefault();
    keys[event.code][1]();
  });
  return page;
}
