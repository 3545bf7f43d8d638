// Builds elements. A string always becomes a text node, so nothing that a user wrote can become markup.

const DRAWN = new Set(["svg", "path", "rect", "text", "g", "title"]);
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("button.primary", {onclick}, "Save") */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = DRAWN.has(tag) || tag === "link"
    ? document.createElementNS("http://www.w3.org/2000/svg", tag === "link" ? "a" : tag)
    : document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (tag === "button") element.type = "button";
  for (const [name, value] of Object.entries(children[0]?.constructor === Object ? children.shift() : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value" && tag !== "progress") element.value = value ?? "";
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

export const spoken = (name) => name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const moment = (text) => new Date(text).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
export const route = (page, query = {}) => `#/${page}?${new URLSearchParams(query)}`.replace(/\?$/, "");

export function debounced(run, milliseconds = 180) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds);
  };
}
