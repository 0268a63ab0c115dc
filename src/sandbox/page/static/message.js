// One message, as Discord's client draws it.

import { rows } from "./controls.js";
import { button, byId, el, fill } from "./dom.js";
import { inline, markdown, timestamp } from "./markdown.js";
import { act, me, nameOf, session } from "./session.js";
import { say } from "./words.js";

const zoom = byId("zoom", HTMLDialogElement);
zoom.onclick = () => zoom.close();

/** @param {Message} message */
export function drawMessage(message) {
  const author = session.view.bot.name;
  const article = el(
    "article",
    { id: `message-${message.id}` },
    message.command && invocation(message),
    el(
      "div",
      "byline",
      el("img", { className: "avatar", src: "icon.svg", alt: "" }),
      el("b", "", author),
      el("span", "tag", "APP"),
      timestamp(Date.parse(message.timestamp), "t"),
      message.edits > 0 && el("small", "", say("edited")),
    ),
    message.thinking ? el("div", "muted", say("thinking", author)) : body(message),
    message.ephemeral && privacyNote(message),
  );
  article.classList.toggle("ephemeral", message.ephemeral);
  article.classList.toggle(
    "mentioned",
    message.pinged.includes(me().id) && message.content.includes(me().id),
  );
  return article;
}

/** @param {Message} message */
function invocation({ invoker, command }) {
  return el(
    "div",
    "invocation",
    el("b", "", nameOf(invoker)),
    ` ${say("used")} `,
    el("span", "mention", `/${command}`),
  );
}

/** @param {Message} message */
function body(message) {
  const pictures = message.attachments.filter((file) => file.content_type);
  const downloads = message.attachments.filter((file) => !file.content_type);
  return el(
    "div",
    "body",
    message.content && el("div", "content", ...markdown(message.content)),
    pictures.length > 0 &&
      el("div", pictures.length > 1 ? "mosaic" : "lone", ...pictures.map(picture)),
    ...downloads.map(download),
    ...message.embeds.map(embed),
    ...rows(message),
  );
}

/** @param {Message} message */
function privacyNote(message) {
  const dismiss = () => act({ kind: "dismiss", message: message.id });
  return el("div", "privacy", `${say("ephemeral")} • `, button("link", dismiss, say("dismiss")));
}

/** @param {Picture} source */
function picture({ url, description }) {
  const properties = { src: local(url), alt: description ?? "" };
  const onclick = () => {
    fill(zoom, el("img", properties));
    zoom.showModal();
  };
  return el("img", { ...properties, className: "picture", onclick });
}

/** @param {Attachment} file */
function download(file) {
  const name = el("a", { href: local(file.url), download: file.filename }, file.filename);
  return el("div", "download", name, el("small", "", `${(file.size / 1024).toFixed(2)} KB`));
}

/** @param {Embed} embed */
function embed({ author, title, description, color, fields, image, thumbnail, footer }) {
  const cells = fields.map((field) =>
    el(
      "div",
      field.inline ? "field inline" : "field",
      el("b", "", ...inline(field.name)),
      ...markdown(field.value),
    ),
  );
  const card = el(
    "div",
    "embed",
    thumbnail && el("div", "thumbnail", picture(thumbnail)),
    author && el("b", "", author.name),
    title && el("div", "title", ...inline(title)),
    description && el("div", "", ...markdown(description)),
    cells.length > 0 && el("div", "fields", ...cells),
    image && picture(image),
    footer && el("small", "", footer.text),
  );
  card.classList.toggle("illustrated", image !== null);
  card.classList.toggle("thumbnailed", thumbnail !== null);
  if (color !== null) card.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return card;
}

/**
 * The page may be open under another name for loopback than the one in an upload's address.
 * @param {string} url
 */
function local(url) {
  return url.replace(/^http:\/\/127\.0\.0\.1:\d+\//, "/");
}
