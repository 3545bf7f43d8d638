// The scenarios as they run on the draft, and the rules that none pins.

import { get } from "../api.js";
import { counted, h, route } from "../dom.js";
import { empty, loaded, panel, pill, table } from "../widgets.js";
import { failure, place } from "./findings.js";

export const tile = (label, value, tone = "") => h(`div.tile.${tone}`, h("span", label), h("b", String(value)));

export function scenarios() {
  return [
    h("h1", "Scenarios"),
    loaded(async () => {
      const { results, unpinned, rules } = await get("console/scenarios");
      const failed = results.filter((one) => one.failure);
      const feature = ([path, own]) =>
        h(
          "details.record",
          h(
            "summary",
            h("b", path),
            h("span.soft", counted(own.length, "scenario")),
            own.some((one) => one.failure) ? pill("Fails", "bad") : pill("Passes", "good"),
          ),
          own.map((one) => h("p", one.name, " ", place(one.location))),
        );
      const unpinnedRow = (one) => [
        h("a", { href: route("decision", { name: one.decision, at: one.rule }) }, `${one.decision}.${one.rule}`),
        one.because,
      ];
      return [
        h(
          "div.tiles",
          tile("Passed", results.length - failed.length),
          tile("Failed", failed.length, failed.length ? "bad" : ""),
          tile("Rules pinned", `${rules - unpinned.length} of ${rules}`),
        ),
        failed.length > 0 && panel("Failed", failed.slice(0, 50).map(failure)),
        unpinned.length > 0 &&
        panel(
          "Rules that no scenario pins",
          table(["Rule", "Because"], unpinned.slice(0, 200).map(unpinnedRow), "Unpinned rules"),
        ),
        panel(
          "Features",
          results.length
            ? [...Map.groupBy(results, (one) => one.location.split(":")[0])].map(feature)
            : empty("None yet. Try a case on a decision, and save it as a scenario."),
        ),
      ];
    }),
  ];
}
