// Lists, searches and adds documents.

import { get } from "../api.js";
import { h, route, spoken } from "../dom.js";
import { empty, loaded, me, panel, pill, table } from "../widgets.js";
import { adding } from "./adding.js";
import { jobs } from "./jobs.js";
import { reader } from "./reader.js";
import { searching } from "./searching.js";

export function documents(query) {
  if (query.name) return reader(query);
  const list = loaded(async () => {
    const all = await get("console/documents");
    const row = (one) => [
      [h("a", { href: route("documents", { name: one.name }) }, one.title), !one.is_live && pill("Draft", "warn")],
      one.name,
      one.problem ?? spoken(one.kind),
      one.product,
    ];
    return all.length
      ? table(["Title", "Name", "Kind", "Product"], all.map(row), "Documents")
      : empty("There are no documents yet. Add a policy wording, and its rules are drafted for you.");
  });
  const work = jobs(list.reload);
  return [
    h("h1", "Documents"),
    me.may("analyst") && panel("Add a document", adding(work.follow)),
    work,
    panel("Search", searching()),
    panel("All documents", list),
  ];
}
