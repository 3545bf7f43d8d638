// Thumbs up and down for an answer.

import { send } from "../api.js";
import { h } from "../dom.js";
import { acting, dialog, labelled, select, valuesOf } from "../widgets.js";

const HAND = "M3 11h4v9H3zM7 11l4-8c2 0 3 1 3 3l-1 3h6c1 0 2 1 2 2l-2 7c0 1-1 2-2 2H7";

export function thumbs(turnId, topics) {
  const give = async (button, helpful, more = {}) => {
    await send("v1/feedback", { helpful, turn_id: turnId, ...more });
    [up, down].forEach((one) => one.setAttribute("aria-pressed", String(one === button)));
  };
  const explain = () => {
    const form = h(
      "form.stack",
      { onsubmit: acting(() => give(down, false, valuesOf(form)).then(() => box.close())) },
      labelled("What was wrong?", h("textarea", { name: "comment", rows: 3, maxlength: 4000, autofocus: true })),
      labelled(
        "What was it about, if it was misunderstood?",
        select({ name: "intent" }, [{ value: "", label: "" }, ...topics]),
      ),
      h("button.primary", { type: "submit" }, "Send"),
    );
    const box = dialog("Not helpful", form);
  };
  const hand = () => h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: HAND }));
  const up = h("button.quiet.thumb", { "aria-label": "Helpful", onclick: acting(() => give(up, true)) }, hand());
  const down = h("button.quiet.thumb.down", { "aria-label": "Not helpful", onclick: explain }, hand());
  return h("span.thumbs", up, down);
}
