// One document as the draft has it: what can be done with it, its outline and words, and its tables.

import { get, remove, send } from "../api.js";
import { fill, h, route, spoken } from "../dom.js";
import { acting, empty, filePicker, loaded, me, panel, pill, toast } from "../widgets.js";
import { FORMATS, modelChoice, sender } from "./adding.js";
import { clauses } from "./clauses.js";
import { choice, formDialog, line, withoutNulls } from "./forms.js";
import { jobs } from "./jobs.js";
import { pagePicture } from "./page.js";
import { searching } from "./searching.js";
import { tableReview } from "./table-review.js";

const KINDS = ["wording", "brochure", "certificate", "claim_form", "procedure", "rate_table"];

export function reader({ name, section, page }) {
  const work = jobs(() => whole.reload(), name);
  const whole = loaded(async () => {
    const one = await get("console/document", { name });
    return [
      h("h1", one.title, !one.is_live && pill("Draft", "warn")),
      me.may("analyst") && actions(one, work.follow, whole.reload),
      work,
      one.is_live && panel("Search", searching(name)),
      panel("Outline", outline(one, section, page)),
      one.path?.endsWith(".md") && me.may("analyst") && panel("Clauses", clauses(name, one.path, whole.reload)),
      one.tables.length > 0 && panel("Tables", one.tables.map((table) => tableReview(name, table))),
    ];
  });
  return whole;
}

function actions(document, onStarted, reload) {
  const { name, version, path } = document;
  const [model, sending] = [modelChoice(), sender(onStarted)];
  const drafts = Boolean(path) && name.includes("/") && document.kind === "wording";
  const draft = acting(() => send("console/documents/draft", { name, with_model: model.read() }).then(onStarted));
  const replace = (file) =>
    sending.send("console/documents", { file, replaces: name, version, drafts, with_model: model.read() });
  const discard = acting(async () => {
    if (!confirm(`Delete "${document.title}"?`)) return;
    await (path ? send("console/documents/remove", { name, version }) : remove(`v1/documents/${name}`));
    toast(path ? "It is deleted in the draft, and goes when that is published." : "It is being deleted.");
    location.hash = route("documents");
  });
  const buttons = [
    drafts && h("button.primary", { onclick: draft }, "Draft its rules"),
    path && filePicker("Add a new version", FORMATS, replace),
    document.is_live && h("button", { onclick: () => relabel(document, reload) }, "Relabel"),
    h("button", { onclick: discard }, "Delete"),
    drafts && model,
  ];
  return [h("div.row", buttons), sending];
}

function relabel({ name, product, kind, customer_id }, reload) {
  const fields = {
    product: ["Product", line(product)],
    kind: ["Kind", choice(kind, KINDS.map((value) => ({ value, label: spoken(value) })))],
    customer_id: ["Customer's id", line(customer_id), (values) => values.kind === "certificate"],
  };
  const save = (_, changed) => send(`v1/documents/${name}`, withoutNulls(changed), "PATCH").then(reload);
  formDialog("Relabel", fields, save, { kind: "", note: "This takes effect at once." });
}

function outline({ name, path, sections }, wanted, wantedPage) {
  const words = h("div.words", { tabindex: 0, role: "group", "aria-label": "Text" }, empty("Choose a section."));
  const read = (number, shownPage) =>
    fill(
      words,
      loaded(async () => {
        const { source, text, page, is_cut } = await get("console/section", { name, number });
        return [
          h(
            "p.soft",
            path ? `Cite it as ${source}` : "No rule can cite this, since it is not a document of the workspace.",
          ),
          h("p.lines", text),
          is_cut && h("p.caution", "The section goes on. Choose a part of it to read the rest."),
          page && pagePicture(name, shownPage || page, number && !shownPage ? source : null),
        ];
      }),
    );
  const entry = (one) =>
    h(`button.quiet.depth-${Math.min(one.depth, 3)}`, { onclick: () => read(one.number) }, one.caption);
  if (wanted !== undefined || !sections.length) {
    // An entry of a list is not in the outline, so its clause stands in for it.
    const holders = sections.filter((one) => wanted === one.reference || wanted?.startsWith(`${one.reference}(`));
    read(holders.at(-1)?.number ?? 0, wantedPage);
    requestAnimationFrame(() => words.scrollIntoView({ block: "nearest" }));
  }
  return sections.length ? h("div.beside", h("div.outline", sections.map(entry)), words) : words;
}
