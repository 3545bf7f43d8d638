// A finding or a failed scenario, with a link to its line.

import { h, route, spoken } from "../dom.js";
import { pill } from "../widgets.js";

const TONES = { error: "bad", warning: "warn", note: "" };

export function place(location) {
  const [, path, line] = /^(.*\.(?:ya?ml|feature|csv))(?::(\d+))?$/i.exec(location) ?? [];
  return path
    ? h("a.small", { href: route("file", { path, line: line ?? 1 }) }, location)
    : h("span.soft.small", location);
}

export const finding = (one) =>
  h("div.finding", h("p", pill(spoken(one.code), TONES[one.severity]), place(one.location)), h("p.lines", one.message));
export const failure = (one) =>
  h("div.finding", h("p", pill("Failed", "bad"), h("b", one.name), place(one.location)), h("p.lines", one.failure));
