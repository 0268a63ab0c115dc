// Acts as the page's users without its buttons, which is quick, and has the page's own code draw
// every message that comes of it, to hold each to a phone's screen.

import assert from "node:assert/strict";
import { PHONE, openSandbox } from "./browser.js";

/** A whole message fits the screen, with the line that says that it is private. */
const MOST_FOR_A_MESSAGE = PHONE.height - 25;
/** Its picture and all below that are in view even between the page's header and its command box. */
const MOST_FROM_THE_PICTURE = MOST_FOR_A_MESSAGE - 72;

/** @typedef {{ width: number, height: number, fromPicture: number }} Size */

export class Phone {
  /** @type {Set<string>} each state of a message that has been measured */
  #measured = new Set();
  /** @type {Map<string, Size>} the tallest message that each kind of deed led to */
  tallest = new Map();
  /** @type {Map<string, string>} by kind of deed */
  #misfits = new Map();

  /**
   * @param {import("playwright-core").Page} page
   * @param {View} view
   */
  constructor(page, view) {
    this.page = page;
    this.view = view;
  }

  /** @param {import("node:test").TestContext} test */
  static async open(test) {
    const page = await openSandbox(test, PHONE);
    // The page would otherwise draw the whole channel again after every deed.
    await page.route("**/page/view*", () => {});
    return new Phone(page, await ask(page, "page/view"));
  }

  /** @param {string} name */
  user(name) {
    return this.view.users.find((user) => user.name === name) ?? assert.fail(`no ${name}`);
  }

  /**
   * Measures all that has changed, and returns the changed messages that the user can see.
   * @param {User} user
   * @param {Deed} deed
   * @param {string} kind
   */
  async act(user, deed, kind) {
    const channel = this.view.channels[0]?.id;
    const { error } = await ask(this.page, "page/act", { user: user.id, channel, ...deed });
    assert.equal(error, undefined, JSON.stringify(deed));
    this.view = await ask(this.page, "page/view");
    const changed = this.view.messages.filter(
      (message) => !message.thinking && !this.#measured.has(`${message.id} ${message.edits}`),
    );
    for (const message of changed) {
      const isAnswer = message === this.#newest(user);
      await this.#measure(message, isAnswer ? kind : message.ephemeral ? "followed" : "public");
    }
    return changed.filter((message) => !message.ephemeral || message.invoker === user.id);
  }

  /**
   * @param {User} user
   * @param {string} name
   * @param {Record<string, string>} options
   */
  command(user, name, options = {}) {
    return this.act(user, { kind: "command", name, options: Object.entries(options) }, `/${name}`);
  }

  /**
   * Presses a control as if it were on the user's newest private message.
   * @param {User} user
   * @param {string} id
   */
  press(user, id) {
    return this.act(user, { kind: "press", message: this.screen(user).id, id }, kindOf(id));
  }

  /**
   * The user's newest private message.
   * @param {User} user
   */
  screen(user) {
    return this.#newest(user) ?? assert.fail(`${user.name} has no screen`);
  }

  /** @param {User} user */
  #newest(user) {
    return this.view.messages.findLast((it) => it.ephemeral && it.invoker === user.id);
  }

  /** @param {string} locale */
  async speak(locale) {
    for (const user of this.view.users) await this.act(user, { kind: "language", locale }, "");
  }

  /** @param {import("node:test").TestContext} test */
  assertAllFitted(test) {
    const sizes = [...this.tallest].sort(([, a], [, b]) => b.height - a.height);
    test.diagnostic(sizes.map(([kind, size]) => `${kind} ${size.height}`).join(", "));
    assert.equal(this.#misfits.size, 0, [...this.#misfits.values()].join("\n\n"));
    assert.deepEqual(this.view.breaches, []);
  }

  /**
   * @param {Message} message
   * @param {string} kind
   */
  async #measure(message, kind) {
    this.#measured.add(`${message.id} ${message.edits}`);
    const drawn = await this.page.evaluate(draw, { message, module: "/message.js" });
    const { text, isBroken, ...size } = drawn;
    if (isBroken) {
      // An edit takes the old picture with it. The new state is measured after the next deed.
      /** @type {View} */
      const { messages } = await ask(this.page, "page/view");
      const now = messages.find((it) => it.id === message.id);
      assert.notEqual(now?.edits, message.edits, `a picture does not load:\n${text}`);
      return;
    }
    if (size.height > (this.tallest.get(kind)?.height ?? 0)) this.tallest.set(kind, size);
    const isTooTall = size.height > MOST_FOR_A_MESSAGE || size.fromPicture > MOST_FROM_THE_PICTURE;
    if (isTooTall || size.width > PHONE.width) {
      this.#misfits.set(kind, `${kind} does not fit, at ${JSON.stringify(size)}:\n${text}`);
    }
  }
}

/**
 * The `custom_id` of each button that can be pressed, and of each choice of a menu.
 * @param {Message} message
 */
export function controls(message) {
  const all = message.components.flatMap((row) => row.components).filter((it) => !it.disabled);
  const ids = all.flatMap((it) => (it.type === 2 ? it.custom_id : it.options.map((o) => o.value)));
  return ids.filter((id) => id?.startsWith("1:"));
}

/**
 * A control without what only varies its screen: IDs, squares, numbers and most choices.
 * @param {string} id
 */
export function kindOf(id) {
  const words = id.split(":").filter((field) => /^[a-z][a-z-]*$/.test(field));
  const [first = "", second = ""] = words;
  // Each card and each lesson has a text of its own.
  if (first === "cards") return `cards ${words.at(-1)}`;
  const lesson = /^1:solo:play:l:(\d+)::start$/.exec(id);
  if (lesson) return `lesson ${lesson[1]}`;
  if (["order", "pick", "simulate", "emote"].includes(first)) return first;
  if (first === "titles") return words.slice(0, 3).join(" ");
  const length = { solo: 5, rules: 3, review: 3, panel: 3, ex: second === "show" ? 3 : 2 }[first];
  return words.slice(0, length ?? 2).join(" ");
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} path
 * @param {object} [body]
 */
async function ask(page, path, body) {
  const headers = { "content-type": "application/json" };
  const request = body && { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(new URL(path, page.url()), request)).json();
}

/**
 * Runs in the page.
 * @param {{ message: Message, module: string }} what
 */
async function draw({ message, module }) {
  /** @type {HTMLElement} */
  const article = (await import(module)).drawMessage(message);
  const images = [...article.querySelectorAll("img")];
  await Promise.allSettled(images.map((image) => image.decode()));
  document.getElementById("feed")?.replaceChildren(article);
  const body = article.querySelector(".body")?.getBoundingClientRect();
  const picture = article.querySelector(".picture")?.getBoundingClientRect();
  if (!body || picture?.height === 0) throw new Error(`not drawn: ${article.innerText}`);
  return {
    width: article.scrollWidth,
    height: Math.ceil(body.height),
    fromPicture: picture ? Math.ceil(body.bottom - picture.top) : 0,
    text: article.innerText,
    isBroken: images.some((image) => image.naturalWidth === 0),
  };
}
