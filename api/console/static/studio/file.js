// The text of a rule file, a feature file or a Markdown wording, as drafted.

import { get, send } from "../api.js";
import { h, route } from "../dom.js";
import { watch } from "../unsaved.js";
import { acting, loaded, me, toast } from "../widgets.js";
import { editor } from "./editor.js";
import { finding } from "./findings.js";

export function file({ path, line = 1 }) {
  return [
    h("h1", path),
    loaded(async () => {
      const opened = await get(`console/files/${path}`);
      const box = await editor(path, opened.text, { readonly: !me.may("analyst") });
      let [saved, version] = [box.text(), opened.version];
      const findings = loaded(async () => {
        const all = await get("console/findings");
        const own = all.filter((one) => one.location.startsWith(`${path}:`) && one.severity !== "note");
        box.mark(own.map((one) => ({ ...one, line: parseInt(one.location.slice(path.length + 1)) || 1 })));
        return own.slice(0, 20).map(finding);
      });
      const store = async () => {
        const text = box.text();
        if (text === saved) return;
        ({ version } = await send(`console/files/${path}`, { text, version }, "PUT"));
        saved = text;
      };
      const save = acting(async () => {
        await store();
        toast("Saved to the draft.");
        findings.reload();
      });
      const review = acting(async () => {
        await store();
        location.hash = route("review");
      });
      box.addEventListener("keydown", (event) => {
        if ((event.ctrlKey || event.metaKey) && event.key === "s" && me.may("analyst")) save(event);
      });
      requestAnimationFrame(() => document.activeElement === box || box.showLine(Number(line)));
      const buttons = [
        h("button", { onclick: save }, "Save"),
        h("button.primary", { onclick: review }, "Save and review"),
      ];
      return watch(
        h("div.panel.stack", box, me.may("analyst") && h("div.row", buttons), findings),
        () => box.text() !== saved,
      );
    }),
  ];
}
