// Puts a referred ruling to a panel, and follows its discussion.

import { get, pause, send, url } from "../api.js";
import { fill, h, spoken } from "../dom.js";
import { acting, dialog, labelled, problem, select, valuesOf } from "../widgets.js";

export function panelButton(rulingId, panels) {
  const open = () => {
    const progress = h("div.stack", { role: "log" });
    const follow = async () => {
      let panel = await send("v1/panels", { ruling_id: rulingId, ...valuesOf(form) });
      for (form.remove(); box.open; panel = await get(`v1/panels/${panel.id}`)) {
        const report = h("a.button.primary", { href: url(`v1/panels/${panel.id}/report`), target: "_blank" }, "Open the report");
        const said = panel.messages.map((message) => h("p", h("b", `${message.persona}: `), (message.error ?? message.text).slice(0, 200)));
        fill(progress, said, panel.status === "running" ? h("p.waiting", "The panel is talking…") : [h("p", h("b", panel.outcome.headline)), report]);
        if (panel.status !== "running") return;
        await pause(1000);
      }
    };
    const form = h("form.stack", { onsubmit: acting(() => follow().catch((error) => fill(progress, problem(error)))) },
      h("p.soft", "Model personas argue the case and recommend. Eligibility and price stay as the rules gave them."),
      labelled("Panel", select({ name: "panel" }, panels.map((value) => ({ value, label: spoken(value) })), panels.at(-1))),
      labelled("What should it consider?", h("textarea", { name: "prompt", rows: 3, required: true, value: "This case was referred. What do you recommend?" })),
      h("button.primary", { type: "submit" }, "Start"));
    const box = dialog("Ask a panel", [form, progress]);
  };
  return h("button", { onclick: open }, "Ask a panel");
}
