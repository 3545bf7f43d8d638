// The draft on its way to being live: what was edited, whether it passes, what it does, and publishing.

import { get, send, url } from "../api.js";
import { counted, h, route, spoken } from "../dom.js";
import { acting, empty, labelled, loaded, me, panel, pill, select, table, toast } from "../widgets.js";
import { awaitingReview, diffLines, failure, finding } from "./findings.js";
import { impact } from "./impact.js";

const POPULATIONS = [
  { value: "customers", label: "The stored customers" },
  { value: "rulings", label: "Rulings of the last 30 days" },
];
const MOST_LINES = 60;

export function review() {
  const page = loaded(async () => {
    const draft = await get("console/draft");
    if (draft.is_live && !draft.files.length) {
      const start = h("a", { href: route("rules") }, "decision");
      return [
        empty("Nothing differs from the live rulebook. Edit a ", start, " to start a draft."),
        discarded(draft, page.reload),
      ];
    }
    const publish = h("button.primary", { type: "submit", disabled: true }, "Publish");
    const note = h("input", { required: true, maxlength: 4000 });
    const release = acting(async () => {
      const { rulebook } = await send("console/publish", { version: draft.version, note: note.value });
      toast(`Rulebook ${rulebook.slice(0, 12)} is live.`);
      location.hash = route("history");
    });
    const mayRevert = me.may("publisher") && draft.files.some((file) => file.rolled_back || !file.version);
    const revert = acting(async () => {
      if (!confirm("Make the workspace's rule files those of the live rulebook? Edits in the studio stay.")) return;
      await send("console/revert", { version: draft.version });
      await page.reload();
    });
    const gates = loaded(async () => {
      const { findings, failures, passed, unpinned, unreviewed } = await get("console/gates");
      const hasErrors = findings.some((one) => one.severity === "error");
      publish.disabled = Boolean(failures.length || unpinned || unreviewed || hasErrors);
      const verdict = publish.disabled ? "It cannot be published until this is mended." : "It can be published.";
      return [
        h(publish.disabled ? "p.stop" : "p.good", `${counted(passed, "scenario")} passed. ${verdict}`),
        unreviewed > 0 && awaitingReview(unreviewed),
        failures.slice(0, 20).map(failure),
        findings.map(finding),
        unpinned > 0 &&
        h(
          "p",
          `No scenario pins ${counted(unpinned, "rule")}. `,
          h("a", { href: route("scenarios") }, "Add scenarios"),
          ".",
        ),
      ];
    });
    return [
      panel("Checks", gates),
      panel("Files that differ from what is live", [
        draft.files.map((file) => edited(file, page.reload)),
        mayRevert && h("p", h("button", { onclick: revert }, "Put the live files back")),
      ]),
      discarded(draft, page.reload),
      panel("What changes", effect(draft.facts)),
      panel(
        "Publish",
        me.may("publisher")
          ? h("form.row.end", { onsubmit: release }, labelled("Why, for the history", note), publish)
          : h("p.soft", "A publisher can make this live."),
      ),
    ];
  });
  return [h("h1", "Review and publish"), page];
}

/** One file that differs from what is live, with its authors and its changed lines. */
function edited({ path, version, authors, lines, removed, outdated, rolled_back }, reload) {
  const discard = acting(() => {
    const whose = authors.length ? `, with the edits of ${authors.join(" and ")}` : "";
    if (!confirm(`Discard the draft of ${path}${whose}?`)) return;
    return send(`console/discard/${path}`, { version }).then(reload);
  });
  const marks = [
    removed && pill("Deleted", "bad"),
    rolled_back && pill("Was rolled back", "bad"),
    (outdated || !(version || rolled_back)) && pill("Changed outside the studio", outdated ? "bad" : "warn"),
  ];
  return h(
    "div.edited",
    h(
      "div.row",
      h("b", path),
      h("span.soft", authors.join(", ")),
      marks,
      version && me.may("analyst") && h("button.quiet", { onclick: discard }, "Discard"),
    ),
    lines.length > MOST_LINES
      ? h("details", h("summary", counted(lines.length, "line")), diffLines(lines))
      : diffLines(lines),
  );
}

/** The drafts that were discarded since the last publish. Each can be brought back. */
function discarded({ discarded: all }, reload) {
  const row = ({ path, authors }) =>
    h(
      "div.row.edited",
      h("b", path),
      h("span.soft", authors.join(", ")),
      me.may("analyst") && h("button", { onclick: acting(() => send(`console/restore/${path}`).then(reload)) }, "Undo"),
    );
  return all.length > 0 && panel("Discarded", all.map(row));
}

/** What the draft changes, on a population that the user chooses and may split by one of the `facts`. */
function effect(facts) {
  const population = select({ onchange: () => result.reload() }, POPULATIONS);
  const by = select({ onchange: () => result.reload() }, [
    { value: "", label: "Nothing" },
    ...facts.map((value) => ({ value, label: spoken(value) })),
  ]);
  const result = loaded(async () => {
    const query = { population: population.value, by: by.value };
    const found = await get("console/difference", query);
    if (!found.changes.length) return empty("No ruling changes.", found.notes.join(" "));
    return [
      found.population.length
        ? found.population.map(impact)
        : h("p.soft", "This population has no case of anything that changes."),
      h("h3", "Cases whose ruling changes"),
      table(
        ["Decision", "Example", "Live", "Draft"],
        found.changes.map(([name, ...rest]) => [spoken(name), ...rest]),
        "Changes",
      ),
      found.notes.map((text) => h("p.soft", text)),
      h("p", h("a.button", { href: url("console/report", query) }, "Download the report")),
    ];
  });
  return [h("div.row.end", labelled("Try it on", population), labelled("Split by", by)), result];
}
