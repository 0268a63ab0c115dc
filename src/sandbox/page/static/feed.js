// Keeps the open channel's messages current, without flicker or a jumping scroll bar.

import { byId } from "./dom.js";
import { drawMessage } from "./message.js";
import { here, me, visible } from "./session.js";

const scroller = byId("scroller", HTMLDivElement);
const feed = byId("feed", HTMLDivElement);

/** @type {Map<string, HTMLElement>} each drawn message, by all that decides its look */
let drawn = new Map();
let place = "";
let latestDraw = 0;
let atBottom = true;

scroller.onscroll = () => {
  atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
};
new ResizeObserver(() => atBottom && scrollToBottom()).observe(scroller);

/** @param {Message} message */
export function revision(message) {
  return `${message.id} ${message.thinking} ${message.edits}`;
}

export async function drawFeed() {
  const draw = ++latestDraw;
  const messages = visible(me(), here());
  const wanted = new Map(
    messages.map((message) => {
      const key = `${me().id} ${me().locale} ${revision(message)}`;
      return [key, drawn.get(key) ?? drawMessage(message)];
    }),
  );
  drawn = wanted;
  const articles = [...wanted.values()];
  feed.ariaBusy = "true";
  await Promise.allSettled(
    articles.filter((article) => !article.isConnected).flatMap(decodePictures),
  );
  if (draw !== latestDraw) return;

  const newest = messages.at(-1);
  const answered = newest?.invoker === me().id && !document.getElementById(`message-${newest.id}`);
  const moved = place !== `${me().id} ${here()}`;
  const follows = atBottom || answered || moved;
  place = `${me().id} ${here()}`;
  keepingFocus(() => arrange(articles));
  if (follows) scrollToBottom();
  feed.ariaBusy = "false";
}

/** @param {HTMLElement} article */
function decodePictures(article) {
  return [...article.querySelectorAll("img")].map((image) => image.decode());
}

/**
 * Leaves unchanged messages where they are.
 * @param {HTMLElement[]} articles
 */
function arrange(articles) {
  const kept = new Set(/** @type {Element[]} */ (articles));
  for (const old of [...feed.children]) if (!kept.has(old)) old.remove();
  articles.forEach((article, n) => {
    if (feed.children[n] !== article) feed.insertBefore(article, feed.children[n] ?? null);
  });
}

/**
 * When a message is redrawn under the keyboard's focus, the focus stays in that message.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const article = document.activeElement?.closest("article");
  redraw();
  if (!article || article.isConnected) return;
  const successor = document.getElementById(article.id);
  if (!successor) return;
  successor.tabIndex = -1;
  successor.focus({ preventScroll: true });
}

function scrollToBottom() {
  scroller.scrollTop = scroller.scrollHeight;
}
