// Every decision, with what is wrong in them and a diagram of what feeds what.

import { get } from "../api.js";
import { h, route, spoken } from "../dom.js";
import { acting, empty, loaded, me, panel, pill, table } from "../widgets.js";
import { declare } from "./declarations.js";
import { diagram } from "./diagram.js";
import { awaitingReview, finding } from "./findings.js";
import { fitting } from "./fitting.js";
import { importing } from "./importing.js";

export function rules() {
  const findings = loaded(async () => {
    const found = (await get("console/findings")).filter((one) => one.severity !== "note" && one.code !== "unreviewed");
    return found.length ? panel("Findings", found.map(finding)) : h("p.good", "No mistakes, gaps or overlaps.");
  });
  const add = acting(() =>
    declare("decision", null, (name) => setTimeout(() => (location.hash = route("decision", { name }))))
  );
  return [
    h(
      "div.row.toolbar",
      h("h1", "Rules"),
      me.may("analyst") && h("div.row", importing(), fitting(), h("button.primary", { onclick: add }, "New decision")),
    ),
    loaded(async () => {
      const book = await get("console/rules");
      const row = (one) => [
        [
          h("a", { href: route("decision", { name: one.name }) }, spoken(one.name)),
          one.drafted && pill("Draft", "warn"),
        ],
        one.title,
        one.hit,
        one.rules ?? pill("Has a mistake", "bad"),
      ];
      const group = ([name, own]) =>
        panel(
          spoken(name || "rules"),
          diagram(book, own.map((one) => one.name)),
          table(["Decision", "Question", "Hit policy", "Rules"], own.map(row), name || "Decisions"),
        );
      const texts = book.files.filter((path) => /\.(ya?ml|csv)$/i.test(path));
      return [
        book.unreviewed > 0 && awaitingReview(book.unreviewed),
        findings,
        book.decisions.length ? [...Map.groupBy(book.decisions, (one) => one.group)].map(group) : empty(
          "There are no decisions yet. Make one, or ",
          h("a", { href: route("documents") }, "add a wording"),
          " to draft them from.",
        ),
        texts.length > 0 &&
        h(
          "details.panel",
          h("summary", "All rule files, with their facts and patterns"),
          texts.map((path) => h("p", h("a", { href: route("file", { path }) }, path))),
        ),
      ];
    }),
  ];
}
