// The latest work on documents, with its progress and what it found. It is there whenever the page is opened.

import { get, pause } from "../api.js";
import { counted, fill, h, moment, route, spoken } from "../dom.js";
import { panel, pill, problem, table } from "../widgets.js";

const MOST_SHOWN = 6;
const isAtWork = (job) => job.status === "queued" || job.status === "running";

function changesTable(changes) {
  const row = (one) => [
    [one.source.split("#").at(-1), one.now && one.now !== one.source && `, now ${one.now.split("#").at(-1)}`],
    pill(spoken(one.kind), one.kind === "moved" ? "" : "warn"),
    one.difference || (one.kind === "moved" ? "" : (one.after || one.before).slice(0, 200)),
    h("span.lines", one.rules.join("\n")),
    h("span.lines", one.scenarios.join("\n")),
  ];
  return table(["Clause", "Change", "Words", "Rules", "Scenarios"], changes.map(row), "Changed clauses");
}

function remarks(title, all, key) {
  const row = (one) => [one.source.split("#").at(-1), one[key]];
  return all.length > 0 && [h("h3", title), table(["Clause", "Why"], all.map(row), title)];
}

function report({ changes, doubts, left_out, cost, files }) {
  const tokens = cost && counted(cost.tokens_in + cost.tokens_out, "token");
  return [
    files.length > 0 && h("p", h("a.button.primary", { href: route("drafted") }, "Review the drafted rules")),
    cost &&
    h(
      "p.soft",
      `${counted(cost.calls, "call")} to the model, ${tokens}${cost.price ? `, costing ${cost.price}` : ""}.`,
    ),
    changes.length > 0 && [h("h3", "What the new version changes"), changesTable(changes)],
    remarks("Look closely at", doubts, "doubt"),
    remarks("No rule was drafted for", left_out, "reason"),
  ];
}

function jobRecord(job, isOpen) {
  const outcome = { done: () => h("p.good", `${job.document}: ${job.message}`), failed: () => problem(job) };
  const state = isAtWork(job) ? spoken(job.stage) : spoken(job.status);
  return h(
    "details.record",
    { open: isOpen || isAtWork(job) },
    h(
      "summary",
      h("b", job.document),
      h("span.soft", moment(job.started_at)),
      pill(state, job.status === "failed" ? "bad" : ""),
    ),
    h(
      "div.stack",
      outcome[job.status]?.() ?? h("progress", { max: 100, value: job.progress, "aria-label": "Progress" }),
      job.report && report(job.report),
    ),
  );
}

/** Lists the jobs, of one document if it is named. `follow()` watches them until all have ended. */
export function jobs(onEnded, document) {
  const list = h("div", { role: "status" });
  const element = h("div");
  let latest = 0;
  element.follow = async (hasStarted = true) => {
    const own = ++latest;
    for (let wasAtWork = hasStarted; own === latest; await pause(500)) {
      const all = (await get("console/jobs")).filter((job) => !document || job.document === document);
      const shown = all.filter((job, at) => at < MOST_SHOWN || isAtWork(job));
      fill(list, shown.map((job, at) => jobRecord(job, at === 0)));
      if (shown.length && !element.firstChild) fill(element, panel("Recent work", list));
      if (!all.some(isAtWork)) return wasAtWork && onEnded();
      if (!element.isConnected) return;
      wasAtWork = true;
    }
  };
  element.follow(false).catch(() => {}); // The rest of the page reports that the service cannot be reached.
  return element;
}
