// What has been published, and the way back.

import { get, send } from "../api.js";
import { h, moment } from "../dom.js";
import { acting, loaded, me, pill, table, toast } from "../widgets.js";

export function history() {
  const page = loaded(async () => {
    const all = await get("console/history");
    const back = (rulebook) => acting(async () => {
      if (!confirm(`Make rulebook ${rulebook.slice(0, 12)} live again? The files stay as they are.`)) return;
      await send("console/rollback", { version: rulebook, note: "Rolled back." });
      toast(`Rulebook ${rulebook.slice(0, 12)} is live.`);
      await page.reload();
    });
    const state = (one, at) => (at === 0 ? pill("Live", "good") : me.may("publisher") && one.rulebook !== all[0].rulebook && h("button", { onclick: back(one.rulebook) }, "Roll back to this"));
    const row = (one, at) => [moment(one.published_at), h("code", one.rulebook.slice(0, 12)), one.author, one.publisher, [one.note, one.challenger && pill(`Challenger ${one.challenger.slice(0, 12)}`)], state(one, at)];
    return h("div.panel", table(["When", "Rulebook", "Author", "Publisher", "Note", ""], all.map(row), "Publications"));
  });
  return [h("h1", "History"), page];
}
