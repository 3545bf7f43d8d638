// Puts a referred ruling to a panel, and follows its discussion.

import { get, pause, send, url } from "../api.js";
import { fill, h, spoken } from "../dom.js";
import { acting, dialog, labelled, problem, select, valuesOf } from "../widgets.js";
import { keep, recall } from "./call.js";

export function panelButton(rulingId, panels) {
  const key = `panel ${rulingId}`;
  const label = () => (recall(key) ? "See the panel" : "Ask a panel");

  function open() {
    const progress = h("div.stack", { role: "log" });
    const follow = () => followPanel(recall(key), progress).catch((error) => fill(progress, problem(error)));
    const start = acting(async () => {
      keep({ [key]: (await send("v1/panels", { ruling_id: rulingId, ...valuesOf(form) })).id });
      fill(button, label());
      form.remove();
      follow();
    });
    const options = panels.map((value) => ({ value, label: spoken(value) }));
    const form = h(
      "form.stack",
      { onsubmit: start },
      h("p.soft", "Model personas argue the case and recommend. Eligibility and price stay as the rules gave them."),
      labelled(
        "Panel",
        select({ name: "panel", required: true }, panels.length > 1 ? [{ value: "", label: "" }, ...options] : options),
      ),
      labelled(
        "What should it consider?",
        h("textarea", {
          name: "prompt",
          rows: 3,
          required: true,
          value: "This case was referred. What do you recommend?",
        }),
      ),
      h("button.primary", { type: "submit" }, "Start"),
    );
    dialog(label(), [!recall(key) && form, progress], "wide");
    if (recall(key)) follow();
  }

  const button = h("button", { onclick: open }, label());
  return button;
}

async function followPanel(id, progress) {
  while (progress.isConnected) {
    const panel = await get(`v1/panels/${id}`);
    const said = panel.messages.map((message) =>
      h("p.lines", h("b", `${message.persona}: `), message.error ?? message.text)
    );
    if (panel.status !== "running") {
      const report = h(
        "a.button.primary",
        { href: url(`v1/panels/${id}/report`), target: "_blank" },
        "Open the report",
      );
      return fill(progress, h("p", h("b", panel.outcome.headline)), report, said);
    }
    fill(progress, said, h("p.waiting", "The panel is talking…"));
    await pause(1000);
  }
}
