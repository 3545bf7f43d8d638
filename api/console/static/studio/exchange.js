// Buttons that take a sheet or a workbook out to a spreadsheet, and bring it back.

import { download, upload } from "../api.js";
import { h } from "../dom.js";
import { acting, dialog, filePicker, me, toast } from "../widgets.js";

/** Asks whether an upload may undo a later change. Closing the dialog says no. */
function mayOverwrite(message) {
  return new Promise((resolve) => {
    const box = dialog(
      "Nothing was saved",
      h(
        "div.stack",
        h("p", { role: "alert" }, message),
        h("p", "Download the file again and make your change there, unless the later change is not wanted."),
        h("p", h("button", { onclick: () => box.close("yes") }, "Undo the later change")),
      ),
    );
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/**
 * `from` and `to` are the routes, and `version` is the page's. `inTurn` runs the upload among other changes.
 * The version of the last download is remembered, since a CSV or DMN file cannot carry it.
 */
export function exchange({ from, to, version, accept }, inTurn) {
  const key = `downloaded ${from}`;
  const save = acting(async () => localStorage.setItem(key, await download(from)));
  const bringBack = async (file) => {
    const post = (more) => inTurn(() => upload(to, { file, version, downloaded: localStorage.getItem(key), ...more }));
    const saved = await post().catch(async (error) => {
      if (error.status !== 409 || !error.message.includes("downloaded")) throw error;
      return await mayOverwrite(error.message) && post({ overwrites: "yes" });
    });
    if (!saved) return;
    localStorage.setItem(key, saved.version);
    toast("Saved to the draft.");
  };
  return [h("button", { onclick: save }, "Download"), me.may("analyst") && filePicker("Upload", accept, bringBack)];
}
