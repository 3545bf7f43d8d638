// Finds the customer, and shows their records, scores and next best action.

import { get, send } from "../api.js";
import { debounced, fill, h } from "../dom.js";
import { acting, asking, empty, loaded, pill, problem } from "../widgets.js";
import { actions } from "./actions.js";
import { whyButton } from "./why.js";

export function customerPane(about, onChosen) {
  const body = h("div.profile");
  const pane = { id: null, refresh() {} };
  const search = finder((id) => {
    pane.show(id);
    onChosen();
  });
  pane.show = (id) => {
    pane.id = id;
    if (!id) return fill(body, empty("Find the caller by name, e-mail address, or a customer, policy or claim number. You can also ask without one."));
    const facts = {};
    const head = h("div");
    const records = loaded(async () => {
      const customer = await get("console/customer", { id });
      fill(head, h("h2.name", customer.title ?? customer.id), h("p.soft", customer.id), columns(customer.columns));
      return recordLists(customer, (await about).contacts, () => pane.refresh());
    });
    const next = loaded(async () => (await about).advises && advice(await send("console/advice", { customer_id: id, facts })));
    const advice = ({ advice, needs, scores, cause }) => [
      h("div.scores", scores.map(score)),
      h("h3", "Next best action", advice && whyButton(advice.ruling_id)),
      advice && actions(advice, records.reload),
      cause && problem({ message: cause }),
      needs.slice(0, 1).map((fact) => h("div.need", h("p", fact.fixed ? `The records lack: ${fact.label}.` : fact.ask), !fact.fixed && asking(fact, (value) => {
        facts[fact.name] = value;
        next.reload();
      }))),
    ];
    pane.refresh = () => Promise.all([records.reload(), next.reload()]);
    return fill(body, head, next, records);
  };
  pane.show(null);
  return Object.assign(pane, { element: h("section.customer", { "aria-label": "Customer" }, search, body), focus: () => search.firstChild.focus() });
}

function finder(choose) {
  const list = h("ul.found", { id: "found", role: "listbox", "aria-label": "Customers", hidden: true });
  const input = h("input", { type: "search", role: "combobox", "aria-label": "Find a customer", "aria-controls": "found", "aria-expanded": "false", placeholder: "Find a customer   Alt+C", autocomplete: "off", maxlength: 200, autofocus: true });
  let found = [], at = 0, shownFor = "";
  const draw = (note) => {
    fill(list, found.map((one, n) => h("li", { id: `found-${n}`, role: "option", "aria-selected": String(n === at), onmousedown: (event) => (event.preventDefault(), pick(one)) }, h("b", one.name ?? one.id), h("span.soft", [one.id, one.email].filter(Boolean).join(" · ")))), note && h("li.soft", { role: "option", "aria-disabled": "true" }, note));
    list.hidden = !list.children.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    input.setAttribute("aria-activedescendant", found.length ? `found-${at}` : "");
  };
  const close = () => ((found = []), (shownFor = ""), draw());
  const pick = (one) => ((input.value = ""), close(), choose(one.id));
  const look = async () => {
    const q = input.value.trim();
    const result = q ? await get("console/customers", { q }).catch((error) => error) : [];
    if (q !== input.value.trim()) return;
    [found, at, shownFor] = [Array.isArray(result) ? result : [], 0, q];
    draw(result.message ?? (q && !found.length && "Nobody is found."));
  };
  input.addEventListener("input", debounced(look));
  input.addEventListener("blur", close);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length) (event.preventDefault(), (at = (at + step + found.length) % found.length), draw());
    if (event.key !== "Enter") return;
    const wasShown = shownFor === input.value.trim();
    if (!wasShown) await look();
    // Of several people, none is chosen unseen.
    if (found.length === 1 || (wasShown && found.length)) pick(found[at]);
  });
  return h("div.finder", input, list);
}

const columns = (pairs) => pairs.length > 0 && h("dl", pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))));

function score({ label, told, percentile, reasons }) {
  const note = percentile ? `Percentile ${Math.round(percentile)}` : reasons.at(-1);
  return h("div.tile", { title: reasons.join("\n") }, h("span", label), h("b", told), note && h("small", note));
}

function recordLists(customer, kinds, refresh) {
  const one = ({ id, title, date, status, columns: pairs }) =>
    h("details.record", h("summary", h("b", title ?? id), h("span.soft", date ?? id), status && pill(status)), columns([["Reference", id], ...pairs]));
  const list = (title, records) => [h("h3", title), records.length ? records.map(one) : h("p.soft", "None.")];
  const note = (kind) => acting(() => send("v1/events", { customer_id: customer.id, kind }).then(refresh));
  return [
    list("Policies", customer.policies),
    list("Claims", customer.claims),
    list("Recent contacts", customer.contacts),
    kinds.length > 0 && h("div.row.noting", h("span.soft", "Record:"), kinds.map(({ value, label }) => h("button.option", { onclick: note(value) }, label))),
  ];
}
