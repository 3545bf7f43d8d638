// The box that finds a customer by name, e-mail address or any id.

import { get } from "../api.js";
import { debounced, fill, h } from "../dom.js";

export function finder(choose) {
  const list = h("ul.found", { id: "found", role: "listbox", "aria-label": "Customers", hidden: true });
  const input = h("input", {
    type: "search",
    role: "combobox",
    "aria-label": "Find a customer",
    "aria-controls": "found",
    "aria-expanded": "false",
    placeholder: "Find a customer   Alt+C",
    autocomplete: "off",
    maxlength: 200,
    autofocus: true,
  });
  let found = [];
  let at = 0;
  let shownFor = "";

  function option(one, place) {
    const onmousedown = (event) => {
      event.preventDefault();
      pick(one);
    };
    const attributes = { id: `found-${place}`, role: "option", "aria-selected": String(place === at), onmousedown };
    return h(
      "li",
      attributes,
      h("b", one.name ?? one.id),
      h("span.soft", [one.id, one.email].filter(Boolean).join(" · ")),
    );
  }

  function draw(note) {
    fill(list, found.map(option), note && h("li.soft", { role: "option", "aria-disabled": "true" }, note));
    list.hidden = !list.children.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    input.setAttribute("aria-activedescendant", found.length ? `found-${at}` : "");
  }

  function close() {
    found = [];
    shownFor = "";
    draw();
  }

  function pick(one) {
    input.value = "";
    close();
    choose(one.id);
  }

  async function look() {
    const q = input.value.trim();
    const result = q ? await get("console/customers", { q }).catch((error) => error) : [];
    if (q !== input.value.trim()) return;
    [found, at, shownFor] = [Array.isArray(result) ? result : [], 0, q];
    draw(result.message ?? (q && !found.length && "Nobody is found."));
  }

  input.addEventListener("input", debounced(look));
  input.addEventListener("blur", close);
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length) {
      event.preventDefault();
      at = (at + step + found.length) % found.length;
      draw();
    }
    if (event.key !== "Enter") return;
    const wasShown = shownFor === input.value.trim();
    if (!wasShown) await look();
    // Of several people, none is chosen unseen.
    if (found.length === 1 || (wasShown && found.length)) pick(found[at]);
  });
  return h("div.finder", input, list);
}
