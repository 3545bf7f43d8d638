// Lists, searches and uploads documents.

import { get, pause, upload } from "../api.js";
import { fill, h, route, spoken } from "../dom.js";
import { acting, empty, filePicker, labelled, loaded, me, panel, problem, table } from "../widgets.js";
import { reader } from "./reader.js";

export function documents({ name }) {
  if (name) return reader(name);
  let all = [];
  const list = loaded(async () => {
    all = (await get("v1/documents")).documents;
    const row = (one) => [
      h("a", { href: route("documents", { name: one.name }) }, one.title),
      one.name,
      spoken(one.kind),
      one.passages,
    ];
    return all.length
      ? table(["Title", "Name", "Kind", "Passages"], all.map(row), "Documents")
      : empty("There are no documents yet.");
  });
  return [
    h("h1", "Documents"),
    panel("Search", searching()),
    panel("All documents", list),
    me.may("analyst") &&
    panel("Add a document", adding(list.reload, (wanted) => all.find((one) => one.name === wanted))),
  ];
}

export function searching(document) {
  const input = h("input", { type: "search", required: true });
  const results = h("div");
  const hit = (one) =>
    h(
      "blockquote",
      h("p", one.text),
      h("cite", [one.title, one.path.at(-1), one.page && `page ${one.page}`].filter(Boolean).join(", ")),
    );
  const search = () =>
    fill(
      results,
      loaded(async () => {
        const found = (await get("v1/search", { q: input.value, document })).results;
        return found.length ? found.map(hit) : empty("Nothing is relevant.");
      }),
    );
  return [
    h(
      "form.row.end",
      { onsubmit: acting(search) },
      labelled("Question or words", input),
      h("button.primary", { type: "submit" }, "Search"),
    ),
    results,
  ];
}

function adding(reload, findDocument) {
  const product = h("input");
  const state = h("div", { role: "status" });
  const show = (words, value) =>
    fill(state, h("p", words), h("progress", { max: 100, value, "aria-label": "Progress" }));
  const add = async (file) => {
    const old = findDocument([product.value.trim(), file.name.replace(/\.[^.]*$/, "")].filter(Boolean).join("/"));
    if (old && !confirm(`Replace "${old.title}"?`)) return;
    try {
      let job = await upload(
        "v1/documents",
        { file, product: product.value.trim(), replaces: old?.version ?? "none" },
        (share) => show(`Sending ${file.name}…`, share * 10),
      );
      while (job.status === "queued" || job.status === "running") {
        show(`${spoken(job.stage)}…`, Math.max(10, job.progress));
        await pause(400);
        job = await get(`v1/jobs/${job.id}`);
      }
      fill(state, job.status === "done" ? h("p.good", `${job.document}: ${job.message}`) : problem(job));
      reload();
    } catch (error) {
      fill(state, problem(error));
    }
  };
  return [
    h(
      "div.row.end",
      labelled("Product, if it is for one", product),
      filePicker("Choose a file", ".pdf,.docx,.html,.htm,.md,.txt", add),
    ),
    state,
  ];
}
