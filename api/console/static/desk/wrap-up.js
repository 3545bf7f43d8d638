// The end of a call: its note, to edit and save, and the hand-off to another queue.

import { send } from "../api.js";
import { h } from "../dom.js";
import { acting, dialog, labelled, select, toast } from "../widgets.js";

const LONGEST_NOTE = 8000;

const noteBox = (note) =>
  h("textarea", {
    rows: 12,
    maxlength: LONGEST_NOTE,
    value: note?.text,
    autofocus: true,
    onkeydown: submitOnCtrlEnter,
  });

function submitOnCtrlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form.requestSubmit();
}

async function save(note, text) {
  if (!note?.customer_id || !text.trim()) return;
  await send("v1/notes", { customer_id: note.customer_id, call_id: note.call_id, text });
  toast("The note is saved.");
}

export function wrapUp(note, queues, chat, onEnded) {
  const text = noteBox(note);
  const queue = select({ required: true }, [{ value: "", label: "" }, ...queues]);
  const end = acting(async () => {
    await save(note, text.value);
    if (note) await chat.send({ action: "end_call" });
    onEnded();
  });
  const handOff = acting(async () => {
    const card = await chat.send({ action: "hand_off", facts: { queue: queue.value, note: text.value } });
    onEnded();
    toast(card.blocks[0].text);
  });
  const noting = h(
    "form.stack",
    { onsubmit: end },
    labelled("Note", text),
    !note?.customer_id &&
      h("p.soft", "No customer is named, so the note cannot be saved. A hand-off still carries it."),
    h("button.primary", { type: "submit" }, note?.customer_id ? "Save and end the call" : "End the call"),
  );
  const handing = h(
    "form.row.end.hand-off",
    { onsubmit: handOff },
    labelled("Or pass the call on, with its note and its case, to", queue),
    h("button", { type: "submit" }, "Hand off"),
  );
  dialog("Wrap up", [noting, handing], "wide");
}

/** Offers the note of a call that ended with no wrap-up. Nothing of that caller shows until it is opened. */
export function unsavedNote(note, onDone) {
  const open = () => {
    const text = noteBox(note);
    const submit = acting(async () => {
      await save(note, text.value);
      box.close();
      onDone();
    });
    const button = h("button.primary", { type: "submit" }, "Save");
    const box = dialog(
      "The last call's note",
      h("form.stack", { onsubmit: submit }, labelled("Note", text), button),
      "wide",
    );
  };
  return [
    h("span", "The last call's note is not saved."),
    h("button.option", { onclick: open }, "Open the note"),
    h("button.quiet", { onclick: onDone }, "Discard"),
  ];
}
