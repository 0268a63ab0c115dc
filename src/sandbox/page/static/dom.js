// Elements are built from nodes and strings, never from markup, so text stays text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties a class name, or properties
 * @param {Child[]} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Child[]} children
 */
export function button(className, onclick, ...children) {
  return el("button", { type: "button", className, onclick }, ...children);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only if what it shows has changed, so that a click in progress survives.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function refresh(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, ...build());
}
