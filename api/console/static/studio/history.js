// What has been published, and the way back.

import { get, send } from "../api.js";
import { h, moment } from "../dom.js";
import { acting, loaded, me, pill, table, toast } from "../widgets.js";

export function history() {
  const page = loaded(async () => {
    const all = await get("console/history");
    const rollBackTo = (rulebook) =>
      acting(async () => {
        const reason = prompt(`Why is rulebook ${rulebook.slice(0, 12)} to be live again?`);
        if (reason === null) return;
        await send("console/rollback", {
          version: rulebook,
          live: all[0].rulebook,
          note: reason.trim() || "Rolled back.",
        });
        toast(`Rulebook ${rulebook.slice(0, 12)} is live. Put the files back under Review and publish.`);
        await page.reload();
      });
    const state = (one, index) => {
      if (index === 0) return pill("Live", "good");
      const canRollBack = me.may("publisher") && one.rulebook !== all[0].rulebook;
      return canRollBack && h("button", { onclick: rollBackTo(one.rulebook) }, "Roll back to this");
    };
    const row = (one, index) => [
      moment(one.published_at),
      h("code", one.rulebook.slice(0, 12)),
      one.author,
      one.publisher,
      [one.note, one.challenger && pill(`Challenger ${one.challenger.slice(0, 12)}`)],
      state(one, index),
    ];
    return h("div.panel", table(["When", "Rulebook", "Author", "Publisher", "Note", ""], all.map(row), "Publications"));
  });
  return [h("h1", "History"), page];
}
