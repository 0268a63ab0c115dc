// Discord's flavour of Markdown, with its mentions and timestamps.

import { button, el } from "./dom.js";
import { me, nameOf, rooms, session, update } from "./session.js";

/** @typedef {[RegExp, (parts: string[]) => Node | string]} Rule */

/** @type {Rule[]} */
const BLOCKS = [
  [/^```(?:\w*\n)?([^]+?)\n?```\n?/, ([code]) => el("pre", "", code)],
  [/^-# +(.+)\n?/, ([text]) => el("div", "subtext", ...inline(text))],
  [
    /^(#{1,3}) +(.+)\n?/,
    ([marks, text]) => el("div", `heading h${marks?.length}`, ...inline(text)),
  ],
  [/^>>> ([^]*)/, ([text]) => el("blockquote", "", ...markdown(text))],
  [/^((?:> .*\n?)+)/, ([text]) => el("blockquote", "", ...markdown(text?.replace(/^> /gm, "")))],
  [/^ *[-*] +(.+)\n?/, ([text]) => el("div", "bullet", ...inline(text))],
  // Plain lines run on until one starts another block, so that emphasis can span them.
  [
    /^([^]*?)(?:\n(?=```|-# |#{1,3} |>>> |> | *[-*] )|(?<=[^])(?=```)|$)/,
    ([text]) => el("div", "lines", ...inline(text)),
  ],
];

/** @type {Rule[]} */
const SPANS = [
  [/^\\([^\p{L}\p{N}\s])/u, ([character]) => character ?? ""],
  [/^(`{1,2})([^]*?[^`])\1(?!`)/, ([, code]) => el("code", "", code)],
  [/^\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/, ([text]) => el("strong", "", ...inline(text))],
  [/^__((?:\\[^]|[^\\])+?)__(?!_)/, ([text]) => el("u", "", ...inline(text))],
  [/^\*(?=\S)((?:\\[^]|\*\*|[^\\*])+?)\*(?!\*)/, ([text]) => el("em", "", ...inline(text))],
  [/^_((?:\\[^]|[^\\_])+?)_\b/, ([text]) => el("em", "", ...inline(text))],
  [/^~~((?:\\[^]|[^\\])+?)~~/, ([text]) => el("s", "", ...inline(text))],
  [
    /^\|\|((?:\\[^]|[^\\])+?)\|\|/,
    ([text]) => el("span", { className: "spoiler", tabIndex: 0 }, ...inline(text)),
  ],
  [/^<@[!&]?(\d+)>/, ([id]) => el("span", "mention", `@${nameOf(id) ?? "unknown-user"}`)],
  [/^<#(\d+)>/, ([id]) => channelMention(id)],
  [/^<\/([^:>]+):\d+>/, ([name]) => commandMention(name ?? "")],
  [/^<a?:(\w+):(\d+)>/, ([name, id]) => emoji({ name: name ?? "", id })],
  [
    /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/,
    ([seconds, style]) => timestamp(Number(seconds) * 1000, style ?? "f"),
  ],
  [
    /^\[((?:\\[^]|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/,
    ([text, url]) => link(url ?? "", "", ...inline(text)),
  ],
  [/^(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/, ([url]) => link(url ?? "", "", url ?? "")],
  [/^([\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)*|[^])/u, ([text]) => text ?? ""],
];

export function markdown(text = "") {
  return parse(text, BLOCKS);
}

export function inline(text = "") {
  return parse(text, SPANS);
}

/**
 * The last rule of each list matches anything, so the text always runs out.
 * @param {string} text
 * @param {Rule[]} rules
 */
function parse(text, rules) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  while (text) {
    for (const [pattern, build] of rules) {
      const match = pattern.exec(text);
      if (!match) continue;
      const node = build(match.slice(1));
      const joins = typeof node === "string" && typeof nodes.at(-1) === "string";
      nodes.push(joins ? nodes.pop() + node : node);
      text = text.slice(match[0].length);
      break;
    }
  }
  return nodes;
}

/**
 * A link to a Discord message leads to that message in the sandbox.
 * @param {string} href
 * @param {string} className
 * @param {import("./dom.js").Child[]} children
 */
export function link(href, className, ...children) {
  const [, channel, message] =
    /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/.exec(href) ?? [];
  if (!channel)
    return el("a", { href, className, target: "_blank", rel: "noreferrer" }, ...children);
  const onclick = () => visit(channel);
  return el("a", { href: `#message-${message}`, className, onclick }, ...children);
}

/**
 * The application's own emoji is a picture, and any other is text.
 * @param {Emoji} emoji
 */
export function emoji({ name, id }) {
  if (!id) return el("span", "emoji", name);
  return el("img", { className: "emoji", src: `/emojis/${id}`, alt: "", title: `:${name}:` });
}

/**
 * A click hands the command to the composer.
 * @param {string} name
 */
function commandMention(name) {
  const mention = () => document.dispatchEvent(new CustomEvent("mention", { detail: name }));
  return button("mention", mention, `/${name}`);
}

/** @param {string | undefined} id */
function channelMention(id) {
  const name = rooms().find((room) => room.id === id)?.name ?? "unknown";
  return button("mention", () => visit(id), `#${name}`);
}

/** @param {string | undefined} channel */
function visit(channel) {
  const room = rooms().findIndex(({ id }) => id === channel);
  if (room >= 0) update({ room });
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} millis
 * @param {string} style
 */
export function timestamp(millis, style) {
  const date = new Date(millis);
  const text = style === "R" ? relative(millis) : date.toLocaleString(me().locale, STYLES[style]);
  return el(
    "time",
    { className: style === "R" ? "relative" : "", dateTime: date.toISOString() },
    text,
  );
}

/** @param {number} millis */
function relative(millis) {
  const seconds = (millis - Date.now() - session.skew) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(me().locale).format(Math.round(seconds / size), unit);
}

export function tickTimestamps() {
  for (const time of document.querySelectorAll("time")) {
    if (time.className !== "relative") continue;
    const text = relative(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
