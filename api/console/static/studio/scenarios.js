// The scenarios as they run on the draft, and the rules that none pins.

import { get, send } from "../api.js";
import { counted, h, route } from "../dom.js";
import { acting, empty, loaded, me, panel, pill, table, toast } from "../widgets.js";
import { failure, place } from "./findings.js";
import { editScenario } from "./scenario-form.js";

export const tile = (label, value, tone = "") => h(`div.tile.${tone}`, h("span", label), h("b", String(value)));

export function scenarios() {
  let paths = [];
  const opening = (one, label = one.name) =>
    me.may("analyst") && /:\d+$/.test(one.location)
      ? h("button.link", { onclick: acting(() => editScenario(one.location, page.reload)) }, label)
      : label === one.name && label;
  const suggest = acting(async () => {
    toast(`Saved to the draft, in ${(await send("console/suggestions")).paths[0]}. Check each, and remove its @draft.`);
    await page.reload();
  });
  const page = loaded(async () => {
    const { results, unpinned, rules } = await get("console/scenarios");
    const byFile = Map.groupBy(results, (one) => one.location.split(":")[0]);
    paths = [...byFile.keys()];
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
        own.map((one) => h("p", opening(one), one.is_draft && pill("Draft", "warn"), " ", place(one.location))),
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
      failed.length > 0 &&
      panel("Failed", failed.slice(0, 50).map((one) => [failure(one), h("p", opening(one, "Edit the scenario"))])),
      unpinned.length > 0 &&
      panel(
        "Rules that no scenario pins",
        table(["Rule", "Because"], unpinned.slice(0, 200).map(unpinnedRow), "Unpinned rules"),
        me.may("analyst") && h("p", h("button", { onclick: suggest }, "Suggest scenarios for them")),
      ),
      panel(
        "Features",
        results.length
          ? [...byFile].map(feature)
          : empty("None yet. Try a case on a decision, and save it as a scenario."),
      ),
    ];
  });
  const add = h("button.primary", { onclick: acting(() => editScenario(null, page.reload, paths)) }, "New scenario");
  return [h("div.row.toolbar", h("h1", "Scenarios"), me.may("analyst") && add), page];
}
