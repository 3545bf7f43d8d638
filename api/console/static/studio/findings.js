// A finding or a failed scenario, with a link to its line.

import { counted, h, route, spoken } from "../dom.js";
import { pill } from "../widgets.js";

const TONES = { error: "bad", warning: "warn", note: "" };

export function place(location) {
  const [, path, line] = /^(.*\.(?:ya?ml|feature|csv))(?::(\d+))?$/i.exec(location) ?? [];
  return path
    ? h("a.small", { href: route("file", { path, line: line ?? 1 }) }, location)
    : h("span.soft.small", location);
}

const DIFF_TAGS = { "+": "ins", "-": "del" };

/** The changed lines of a file, from a unified diff. */
export function diffLines(lines) {
  const line = (text) => h(DIFF_TAGS[text[0]] ?? "span", text.startsWith("@@") ? "⋯" : text);
  return lines.length > 0 && h("pre.diff", lines.slice(1).map(line));
}

export const finding = (one) =>
  h("div.finding", h("p", pill(spoken(one.code), TONES[one.severity]), place(one.location)), h("p.lines", one.message));
export const awaitingReview = (count) =>
  h(
    "p.caution",
    `${counted(count, "drafted rule")} cannot be published while unreviewed. `,
    h("a", { href: route("drafted") }, "Review them"),
    ".",
  );
export const failure = (one) =>
  h("div.finding", h("p", pill("Failed", "bad"), h("b", one.name), place(one.location)), h("p.lines", one.failure));
