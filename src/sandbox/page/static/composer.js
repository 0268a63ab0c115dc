// The slash-command box: first a command, then its options.

import { listItem } from "./controls.js";
import { button, byId, el, fill } from "./dom.js";
import { interact } from "./modal.js";
import { act, here, me, session } from "./session.js";
import { localDescription, localName, say } from "./words.js";

/** @typedef {{ name: string, label: string, description: string, options: CommandOption[] }} Runnable */
/** @typedef {{ option: CommandOption, input: HTMLInputElement, picked?: string }} Field */
/** @typedef {{ label: string, description?: string, pick: () => void }} Hint */

const LAST_SUBCOMMAND_TYPE = 2;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const ROLE = 8;

const form = byId("composer", HTMLFormElement);
const list = byId("hints", HTMLDivElement);

/** @type {Hint[]} */
let hints = [];
let highlighted = -1;
/** Rises with each change of hints, so that a slow autocomplete cannot replace newer ones. */
let hintsShown = 0;
let context = "";

// A press on a hint must not take the focus, or the hints would close before the click.
list.addEventListener("mousedown", (event) => event.preventDefault());
form.addEventListener("focusout", () => showHints([]));
form.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const hint = hints[highlighted];
  if (step && hints.length) highlight(Math.max(0, Math.min(highlighted + step, hints.length - 1)));
  else if (hint && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) hint.pick();
  else if (event.key === "Escape") reset();
  else return;
  event.preventDefault();
});

document.addEventListener("mention", (event) => {
  const command = offered().find(({ name }) => "detail" in event && name === event.detail);
  if (command) begin(command);
});

/** Starts afresh when the user, their language or the channel changes. */
export function drawComposer() {
  const now = `${me().id} ${me().locale} ${here()}`;
  if (context !== now) reset();
  context = now;
}

/** The commands that the acting user can run here. */
export function offered() {
  return session.view.commands
    .filter((command) => (here() === me().dm ? command.in_dms : command.in_servers))
    .filter((command) => me().manager || !command.default_member_permissions)
    .flatMap((command) => runnables(command, "", ""));
}

/**
 * @param {CommandOption} entry
 * @param {string} names the names of its parents
 * @param {string} labels the same, translated
 * @returns {Runnable[]}
 */
function runnables(entry, names, labels) {
  const [name, label, options] = [
    names + entry.name,
    labels + localName(entry),
    entry.options ?? [],
  ];
  if (options.some((option) => option.type <= LAST_SUBCOMMAND_TYPE)) {
    return options.flatMap((option) => runnables(option, `${name} `, `${label} `));
  }
  return [{ name, label, description: localDescription(entry), options }];
}

function reset() {
  const input = el("input", {
    placeholder: say("prompt"),
    ariaLabel: say("prompt"),
    className: "line",
  });
  input.oninput = input.onfocus = input.onclick = () => suggestCommands(input.value);
  form.onsubmit = (event) => event.preventDefault();
  fill(
    form,
    button("slash", () => input.focus(), "/"),
    input,
  );
  showHints([]);
}

/** @param {string} text */
function suggestCommands(text) {
  const typed = fold(text).replace(/^\s*\/?/, "");
  /** @param {Runnable} command */
  const names = (command) => [fold(command.label), command.name];
  const complete = offered().find((command) => names(command).some((name) => typed === `${name} `));
  if (complete?.options.length) return begin(complete);
  const matches = offered().filter((command) =>
    names(command).some((name) => name.startsWith(typed.trim())),
  );
  const found = matches.map((command) => ({
    label: `/${command.label}`,
    description: command.description,
    pick: () => begin(command),
  }));
  showHints(found.length ? found : [{ label: say("noCommand"), pick: reset }], 0);
}

/**
 * Asks for a command's options, or runs it at once if there is nothing to ask.
 * @param {Runnable} command
 * @param {boolean} hasty whether to skip options that are not required
 */
export function begin(command, hasty = false) {
  if (!command.options.some((option) => option.required || !hasty)) {
    reset();
    interact({ kind: "command", name: command.name, options: [] });
    return;
  }
  const fields = command.options.map(textField);
  const send = el("button", "button style-1", say("send"));
  fields.forEach((field, n) => {
    const suggest = () => suggestValues(command, fields, field, fields[n + 1]?.input ?? send);
    field.input.onfocus = suggest;
    field.input.oninput = () => {
      field.picked = undefined;
      suggest();
    };
  });
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    showHints([]);
    const { error } = await interact({
      kind: "command",
      name: command.name,
      options: given(fields),
    });
    send.disabled = false;
    if (!error && send.isConnected) reset();
  };
  const pills = fields.map(({ option, input }) =>
    el("label", { className: "pill", title: localDescription(option) }, localName(option), input),
  );
  const cancel = Object.assign(button("slash", reset, "×"), { ariaLabel: say("cancel") });
  fill(form, cancel, el("div", "line", el("b", "", `/${command.label}`), ...pills), send);
  fields[0]?.input.focus();
}

/**
 * @param {CommandOption} option
 * @returns {Field}
 */
function textField(option) {
  return { option, input: el("input", { required: option.required ?? false }) };
}

/** @param {Field[]} fields */
function given(fields) {
  return fields
    .filter(({ input }) => input.value.trim())
    .map(({ option, input, picked }) => [option.name, picked ?? input.value.trim()]);
}

/**
 * @param {Runnable} command
 * @param {Field[]} fields
 * @param {Field} field
 * @param {HTMLElement} next where the focus goes after a pick
 */
async function suggestValues(command, fields, field, next) {
  const { option, input } = field;
  const heading = `${localName(option)}: ${localDescription(option)}`;
  /** @param {Suggestion} suggestion */
  const hint = ({ name, value }) => ({
    label: name,
    pick: () => {
      input.value = name;
      field.picked = value;
      next.focus();
    },
  });
  const known = fixedValues(option).filter(({ name }) => fold(name).includes(fold(input.value)));
  showHints(known.map(hint), input.value ? 0 : -1, heading);
  if (!option.autocomplete) return;

  const asked = hintsShown;
  const options = [...given(fields.filter((other) => other !== field)), [option.name, input.value]];
  const { suggestions = [] } = await act({ kind: "autocomplete", name: command.name, options });
  if (asked === hintsShown) showHints(suggestions.map(hint), input.value ? 0 : -1, heading);
}

/**
 * @param {CommandOption} option
 * @returns {Suggestion[]}
 */
function fixedValues(option) {
  const { users, bot, channels, roles } = session.view;
  /** @param {Named} entry */
  const suggestion = ({ id, name }) => ({ name, value: id });
  if (option.type === USER)
    return [...users.filter((user) => user !== me()), me(), bot].map(suggestion);
  if (option.type === CHANNEL) return channels.map(suggestion);
  if (option.type === ROLE) return roles.map(suggestion);
  if (option.type === BOOLEAN) return ["True", "False"].map((name) => ({ name, value: name }));
  return (option.choices ?? []).map((choice) => ({ name: localName(choice), value: choice.name }));
}

/** @param {Hint[]} shown */
function showHints(shown, first = -1, heading = "") {
  hints = shown;
  hintsShown += 1;
  const items = shown.map((hint) => listItem({ ...hint, value: "", default: false }, hint.pick));
  fill(list, heading && el("small", "", heading), ...items);
  list.hidden = !list.firstChild;
  highlight(first);
}

/** @param {number} position */
function highlight(position) {
  highlighted = position;
  list.querySelectorAll("button").forEach((item, n) => {
    item.ariaSelected = String(n === position);
    if (n === position) item.scrollIntoView({ block: "nearest" });
  });
}

/** @param {string} text */
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
