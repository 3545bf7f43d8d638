// The agent's desk: the customer on the left, the conversation on the right.

import { get } from "../api.js";
import { h } from "../dom.js";
import { dialog, table } from "../widgets.js";
import { conversation } from "./conversation.js";
import { customerPane } from "./customer.js";

export function desk() {
  const about = get("console/desk");
  const customer = customerPane(about, () => chat.restart());
  const chat = conversation(about, customer);
  const last = (selector) => [...page.querySelectorAll(selector)].at(-1);
  const newCall = () => {
    customer.show(null);
    chat.restart();
    customer.focus();
  };
  const keys = {
    KeyC: ["Find a customer", customer.focus],
    KeyM: ["Write a message", chat.focus],
    KeyA: ["Go to the last answer's buttons", () => last(".card")?.querySelector("button, input")?.focus()],
    KeyW: ["Why?", () => last(".card")?.querySelector(".why")?.click()],
    KeyN: ["New call", newCall],
  };
  const help = () => dialog("Keyboard", table(["Keys", "Does"], Object.entries(keys).map(([code, [what]]) => [h("kbd", `Alt+${code.at(-1)}`), what]), "Shortcuts"));
  const tools = h("div.call", h("h1", "Conversation"), h("button.quiet", { onclick: help }, "Keyboard"), h("button", { onclick: newCall }, "New call"));
  const page = h("main.desk", customer.element, h("section.talk", tools, chat.element));
  addEventListener("keydown", (event) => {
    if (!page.isConnected || !event.altKey || event.ctrlKey || !keys[event.code]) return;
    event.preventDefault();
    keys[event.code][1]();
  });
  return page;
}
