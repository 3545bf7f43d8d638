// A customer's records in the pane: the last note, requests, policies, claims and contacts.

import { send } from "../api.js";
import { h, moment } from "../dom.js";
import { acting, pill } from "../widgets.js";

const columns = (pairs) =>
  pairs.length > 0 && h("dl", pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
const summary = (title, aside, status) =>
  h("summary", h("span.line", h("b", title), h("span.soft", aside), status && pill(status)));
const list = (title, rows) => [h("h3", title), rows.length ? rows : h("p.soft", "None.")];

function record({ id, title, date, status, columns: pairs }) {
  return h("details.record", summary(title ?? id, date ?? id, status), columns([["Reference", id], ...pairs]));
}

function note({ date, by, text }, place) {
  return h("details.record", { open: place === 0 }, summary(date, by), h("p.lines.note", { tabindex: 0 }, text));
}

function request({ id, title, queue, link, note, made_at, has_case, columns: pairs }, act) {
  const takeOver = () => act(`Take over ${id}`, { action: "take_over", facts: { request_id: id } });
  return h(
    "details.record",
    summary(title, moment(made_at)),
    columns([["Reference", id], ["Queue", queue], ...pairs]),
    note && h("p.lines.note", { tabindex: 0 }, note),
    h(
      "div.row",
      has_case && h("button.option", { onclick: takeOver }, "Take over the case"),
      link && h("a", { href: link, target: "_blank", rel: "noopener" }, "Open it"),
    ),
  );
}

/** The buttons that record a contact. A complaint goes through the conversation, which records one for each call. */
function recording(customer, about, { act, onRecorded }) {
  const onclick = (kind) =>
    acting(async () => {
      if (kind === about.complaint) await act("Record a complaint", { action: "record_complaint" });
      else await send("v1/events", { customer_id: customer.id, kind });
      await onRecorded();
    });
  const buttons = about.contacts.map(({ value, label }) => h("button.option", { onclick: onclick(value) }, label));
  return buttons.length > 0 && h("div.row.noting", h("span.soft", "Record:"), buttons);
}

export function recordLists(customer, about, handlers) {
  const check = () => handlers.act("Check who is calling", { action: "check_identity" });
  const heading = [
    h("h2.name", customer.title ?? customer.id),
    h("p.soft", customer.id),
    customer.locked && h(
      "div.need",
      h("p", "Claims and private details are shown once the caller has passed the identity check."),
      h("button.primary", { onclick: check }, "Check who is calling"),
    ),
    customer.columns.length > 0 && h("details.record", h("summary", "Details"), columns(customer.columns)),
    customer.notes.length > 0 && list("Notes", customer.notes.map(note)),
  ];
  const lists = [
    customer.requests.length > 0 && list("Requests", customer.requests.map((one) => request(one, handlers.act))),
    list("Policies", customer.policies.map(record)),
    !customer.locked &&
    [list("Claims", customer.claims.map(record)), list("Recent contacts", customer.contacts.map(record))],
    recording(customer, about, handlers),
  ];
  return { heading, lists };
}
