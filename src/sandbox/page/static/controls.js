// A message's buttons and menus.

import { button, byId, el, fill } from "./dom.js";
import { emoji, link } from "./markdown.js";
import { interact } from "./modal.js";
import { say } from "./words.js";

const sheet = byId("menu", HTMLDialogElement);
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close();
});

/** @param {Message} message */
export function rows(message) {
  return message.components.map(({ components }) =>
    el(
      "div",
      "row",
      ...components.map((control) =>
        control.type === 2 ? pushButton(message, control) : select(message, control),
      ),
    ),
  );
}

/**
 * @param {Message} message
 * @param {Button} control
 */
function pushButton(message, control) {
  if (control.url) return link(control.url, "button style-2", ...caption(control), "↗");
  const press = () =>
    whileBusy(element, { kind: "press", message: message.id, id: control.custom_id });
  const element = button(`button style-${control.style}`, press, ...caption(control));
  element.disabled = control.disabled;
  return element;
}

/**
 * @param {Message} message
 * @param {Menu} menu
 */
function select(message, menu) {
  const chosen = menu.options.filter((option) => option.default);
  const shown = chosen.length
    ? chosen.flatMap(caption)
    : [el("span", "label muted", menu.placeholder ?? say("select"))];
  /** @param {string[]} values */
  const choose = (values) =>
    whileBusy(element, { kind: "choose", message: message.id, id: menu.custom_id, values });
  const element = button("select", () => openMenu(element, menu, choose), ...shown);
  element.disabled = menu.disabled;
  element.ariaHasPopup = "listbox";
  return element;
}

/**
 * Drops a list below or above its anchor; on a phone the style sheet makes it a bottom sheet.
 * @param {HTMLElement} anchor
 * @param {Pick<Menu, "options" | "min_values" | "max_values">} menu
 * @param {(values: string[]) => unknown} choose
 */
export function openMenu(anchor, menu, choose) {
  const several = menu.max_values > 1;
  const picked = new Set(
    menu.options.filter((option) => option.default).map((option) => option.value),
  );
  /** @param {string[]} values */
  const finish = (values) => {
    sheet.close();
    choose(values);
  };
  const done = button("button style-1", () => finish([...picked]), say("submit"));
  const check = () =>
    (done.disabled = picked.size < menu.min_values || picked.size > menu.max_values);
  const items = menu.options.map((option) => {
    const item = listItem(option, () => {
      if (!several) return finish([option.value]);
      if (!picked.delete(option.value)) picked.add(option.value);
      item.ariaSelected = String(picked.has(option.value));
      check();
    });
    return item;
  });
  check();
  fill(sheet, el("div", { role: "listbox", onkeydown: moveFocus }, ...items), several && done);
  sheet.showModal();
  place(anchor.getBoundingClientRect());
}

/**
 * @param {MenuOption} option
 * @param {() => void} pick
 */
export function listItem(option, pick) {
  const text = el(
    "span",
    "texts",
    el("span", "", option.label),
    option.description && el("small", "", option.description),
  );
  const item = button("item", pick, option.emoji && emoji(option.emoji), text);
  return Object.assign(item, { role: "option", ariaSelected: String(option.default) });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const focused = document.activeElement;
  const next = { ArrowDown: focused?.nextElementSibling, ArrowUp: focused?.previousElementSibling }[
    event.key
  ];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** @param {DOMRect} anchor */
function place(anchor) {
  sheet.style.setProperty("--width", `${anchor.width}px`);
  sheet.style.setProperty("--left", `${anchor.left}px`);
  const fitsBelow = anchor.bottom + sheet.offsetHeight < innerHeight;
  const top = fitsBelow ? anchor.bottom + 4 : Math.max(4, anchor.top - sheet.offsetHeight - 4);
  sheet.style.setProperty("--top", `${top}px`);
}

/** @param {Captioned} control */
function caption({ emoji: sign, label }) {
  return [sign && emoji(sign), label && el("span", "label", label)];
}

/**
 * @param {HTMLElement} control
 * @param {Deed} deed
 */
async function whileBusy(control, deed) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  await interact(deed);
  control.ariaBusy = null;
}
