// All that surrounds the messages: users, channels, unread marks, the welcome and notices.

import { begin, offered } from "./composer.js";
import { openMenu } from "./controls.js";
import { button, byId, el, refresh } from "./dom.js";
import { revision } from "./feed.js";
import { interact } from "./modal.js";
import { act, here, me, rooms, session, update, visible } from "./session.js";
import { say } from "./words.js";

const STARTERS = ["menu", "tutorial", "practice", "cards", "rules"];

const language = byId("language", HTMLSelectElement);
language.onchange = () => act({ kind: "language", locale: language.value });

const place = byId("place", HTMLButtonElement);
place.onclick = () => {
  const options = rooms().map((_, n) => ({
    value: String(n),
    label: roomName(n),
    default: n === session.room,
  }));
  openMenu(place, { options, min_values: 1, max_values: 1 }, ([room]) =>
    update({ room: Number(room) }),
  );
};

/** @type {Map<string, string>} the revision that a user last saw, by user and message */
const seen = new Map();

export function drawNavigation() {
  for (const message of visible(me(), here()))
    seen.set(`${me().id} ${message.id}`, revision(message));
  document.documentElement.lang = me().locale;
  language.value = me().locale;
  language.ariaLabel = say("language");
  byId("acting", HTMLSpanElement).textContent = say("acting");
  byId("about", HTMLParagraphElement).textContent = say("about");
  drawUsers();
  drawChannels();
  drawWelcome();
  drawNotices();
}

/**
 * What a user has not seen: new messages, and changes to their private ones.
 * @param {User} user
 * @param {Named[]} channels
 */
function news(user, channels = rooms(user)) {
  const messages = channels.flatMap(({ id }) => visible(user, id));
  /** @param {Message} message */
  const last = (message) => seen.get(`${user.id} ${message.id}`);
  return {
    mentions: messages.filter((message) => !last(message) && message.pinged.includes(user.id))
      .length,
    unread: messages.some((message) =>
      message.ephemeral ? last(message) !== revision(message) : !last(message),
    ),
  };
}

/** @param {ReturnType<typeof news>} news */
function mark({ mentions, unread }) {
  if (mentions > 0) return el("span", "badge", String(mentions));
  return unread && el("span", { className: "dot", title: say("unread") });
}

function drawUsers() {
  const users = session.view.users.map((user) => ({ name: user.name, ...news(user) }));
  refresh(byId("users", HTMLDivElement), [users, session.seat], () =>
    users.map((user, seat) => {
      const tab = button(
        `user seat-${seat}`,
        () => update({ seat, failure: "" }),
        user.name,
        mark(user),
      );
      return Object.assign(tab, { ariaPressed: String(seat === session.seat) });
    }),
  );
}

/** @param {number} room */
function roomName(room) {
  return `${room < session.view.channels.length ? "#" : "@"}${rooms()[room]?.name}`;
}

function drawChannels() {
  const marks = rooms().map((room) => news(me(), [room]));
  const facts = [marks, rooms(), session.room, me().locale];
  refresh(byId("channels", HTMLElement), facts, () => {
    const links = marks.map((news, room) => {
      const link = button("channel", () => update({ room }), roomName(room), mark(news));
      return Object.assign(link, { ariaCurrent: String(room === session.room) });
    });
    return [
      el("h2", "", say("channels")),
      ...links.slice(0, -1),
      el("h2", "", say("direct")),
      links.at(-1),
    ];
  });
  place.ariaLabel = roomName(session.room);
  refresh(place, facts, () => [roomName(session.room)[0], mark(news(me()))]);
}

function drawWelcome() {
  const commands = offered();
  const rival = session.view.users.find((user) => user !== me());
  const challenge = commands.find((command) => command.name === "challenge");
  const opponent = challenge?.options.find((option) => option.name === "opponent");
  const starters = STARTERS.flatMap((name) => commands.filter((command) => command.name === name));
  refresh(byId("welcome", HTMLElement), [commands, rival, me(), session.room], () => [
    el("h2", "", say("welcome", roomName(session.room))),
    opponent && el("p", "", say("pitch")),
    el(
      "div",
      "row",
      opponent && rival && challengeButton(rival),
      ...starters.map((command) =>
        button("button style-2", () => begin(command, true), `/${command.label}`),
      ),
    ),
  ]);
}

/** @param {User} rival */
function challengeButton(rival) {
  const send = () =>
    interact({ kind: "command", name: "challenge", options: [["opponent", rival.id]] });
  return button("button style-1", send, say("challenge", rival.name));
}

function drawNotices() {
  const { view, reachable, failure } = session;
  const breach = view.breaches.at(-1);
  const problems = [
    !reachable && say("unreachable"),
    reachable && !view.online && say("offline"),
    failure ? say("failed", failure) : breach && say("breaches", breach),
  ];
  const seat = view.users.findIndex((user) => user !== me() && news(user).mentions > 0);
  const called = view.users[seat]?.name;
  refresh(byId("notices", HTMLDivElement), [problems, called, me().locale], () => [
    ...problems.map((problem) => problem && el("div", "notice problem", problem)),
    called &&
      el(
        "div",
        "notice",
        say("called", called),
        button("button style-1", () => update({ seat }), say("switchTo", called)),
      ),
  ]);
}
