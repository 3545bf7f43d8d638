// Builds elements. A string always becomes a text node, so nothing that a user wrote can become markup.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "path", "rect", "text", "g", "title"]);
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Makes an HTML or SVG element. The tag "link" stands for SVG's own <a>. */
function create(tag) {
  if (tag === "link") return document.createElementNS(SVG, "a");
  if (SVG_TAGS.has(tag)) return document.createElementNS(SVG, tag);
  return document.createElement(tag || "div");
}

/**
 * Builds an element from a tag with classes, optional attributes and children: h("button.primary", {onclick}, "Save").
 * Nested lists of children are flattened, and false, null and "" are left out.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  element.classList.add(...classes.filter(Boolean));
  if (tag === "button") element.type = "button";
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value" && tag !== "progress") element.value = value ?? "";
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...present(children));
  return element;
}

/** Replaces an element's children, and gives the element back. */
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
