// The bot's pop-up forms.

import { button, byId, el, fill } from "./dom.js";
import { act } from "./session.js";
import { say } from "./words.js";

const dialog = byId("modal", HTMLDialogElement);

/**
 * Acts, and opens the form if the bot answers with one.
 * @param {Deed} deed
 */
export async function interact(deed) {
  const outcome = await act(deed);
  if (outcome.modal) open(outcome.modal);
  return outcome;
}

/** @param {Modal} modal */
function open(modal) {
  const boxes = modal.inputs.map(textBox);
  const submit = el("button", "button style-1", say("submit"));
  const problem = el("p", { className: "problem", role: "alert" });
  const form = el(
    "form",
    "",
    el("h2", { id: "modal-title" }, modal.title),
    ...modal.inputs.map((input, n) => el("label", "", input.label, boxes[n])),
    problem,
    el(
      "div",
      "actions",
      button("button style-2", () => dialog.close(), say("cancel")),
      submit,
    ),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await act({ kind: "submit", texts: boxes.map((box) => box.value) });
    submit.disabled = false;
    if (error) fill(problem, say("failed", error));
    else dialog.close();
  };
  fill(dialog, form);
  dialog.setAttribute("aria-labelledby", "modal-title");
  dialog.showModal();
}

/** @param {Input} input */
function textBox({ multiline, placeholder, value, required, min_length, max_length }) {
  const properties = { placeholder, value, required, minLength: min_length, maxLength: max_length };
  return multiline ? el("textarea", { ...properties, rows: 4 }) : el("input", properties);
}
