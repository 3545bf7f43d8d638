// The text of a rule or feature file, as drafted.

import { get, send } from "../api.js";
import { h, route } from "../dom.js";
import { acting, loaded, me, toast } from "../widgets.js";

export function file({ path, line = 1 }) {
  return [
    h("h1", path),
    loaded(async () => {
      let { text, version } = await get(`console/files/${path}`);
      const box = h("textarea.code", {
        value: text,
        spellcheck: "false",
        wrap: "off",
        "aria-label": path,
        readonly: !me.may("analyst"),
      });
      const save = acting(async () => {
        ({ version } = await send(`console/files/${path}`, { text: box.value, version }, "PUT"));
        toast("Saved to the draft.");
      });
      box.addEventListener("keydown", (event) => {
        if ((event.ctrlKey || event.metaKey) && event.key === "s") save(event);
      });
      requestAnimationFrame(() => {
        if (document.activeElement === box) return;
        const lines = box.value.split("\n");
        const before = lines.slice(0, line - 1).join("\n").length;
        const start = line > 1 ? before + 1 : before;
        const length = line > 1 ? lines[line - 1]?.length ?? 0 : 0;
        box.focus();
        box.setSelectionRange(start, start + length);
        box.scrollTop = (line - 4) * parseFloat(getComputedStyle(box).lineHeight);
      });
      const review = acting(async () => {
        if (box.value !== text.replaceAll("\r\n", "\n") && me.may("analyst")) {
          await send(`console/files/${path}`, { text: box.value, version }, "PUT");
        }
        location.hash = route("review");
      });
      return h(
        "div.panel.stack",
        box,
        h(
          "div.row",
          me.may("analyst") && h("button", { onclick: save }, "Save"),
          h("button.primary", { onclick: review }, "Save and review"),
        ),
      );
    }),
  ];
}
