// The latest view of the sandbox, who is looking at it, and the line to the server.

export const session = {
  /** @type {View} */
  view: {
    version: -1,
    now: 0,
    online: false,
    bot: { id: "", name: "" },
    users: [],
    channels: [],
    roles: [],
    messages: [],
    commands: [],
    breaches: [],
  },
  /** The position of the acting user among the view's users. */
  seat: Number(sessionStorage.getItem("seat")),
  /** The position of the open channel; one past the server's channels is the direct one. */
  room: 0,
  reachable: true,
  failure: "",
  /** How far the sandbox's clock is ahead of the browser's. */
  skew: 0,
};

export const changes = new EventTarget();

/** @param {Partial<typeof session>} change */
export function update(change) {
  Object.assign(session, change);
  sessionStorage.setItem("seat", String(session.seat));
  changes.dispatchEvent(new Event("change"));
}

/** @returns {User} */
export function me() {
  return (
    session.view.users[session.seat] ?? {
      id: "",
      name: "",
      locale: "en-US",
      manager: false,
      dm: "",
    }
  );
}

/** @returns {Named[]} the server's channels, then the user's direct one */
export function rooms(user = me()) {
  return [...session.view.channels, { id: user.dm, name: session.view.bot.name }];
}

export function here() {
  return rooms()[session.room]?.id ?? "";
}

/**
 * @param {User} user
 * @param {string} channel
 */
export function visible(user, channel) {
  return session.view.messages.filter(
    (message) =>
      message.channel_id === channel && (!message.ephemeral || message.invoker === user.id),
  );
}

/** @param {string | null | undefined} id */
export function nameOf(id) {
  const { users, bot, roles } = session.view;
  return [...users, bot, ...roles].find((named) => named.id === id)?.name;
}

/**
 * Does something as the acting user, and shows the reason if it fails.
 * @param {Deed} deed
 * @returns {Promise<Outcome>}
 */
export async function act(deed) {
  const body = JSON.stringify({ user: me().id, channel: here(), ...deed });
  const headers = { "content-type": "application/json" };
  /** @type {Outcome} */
  const outcome = await fetch("page/act", { method: "POST", headers, body })
    .then((response) => response.json())
    .catch((error) => ({ error: String(error) }));
  if (deed.kind !== "autocomplete") update({ failure: outcome.error ?? "" });
  return outcome;
}

/** Follows the sandbox for as long as the page is open, through restarts too. */
export async function follow() {
  for (;;) {
    const query =
      session.reachable && session.view.version >= 0 ? `?seen=${session.view.version}` : "";
    /** @type {View | null} */
    const view = await fetch(`page/view${query}`)
      .then((response) => response.json())
      .catch(() => null);
    // A new thread takes the position that the direct conversation had.
    const isDirect = session.room > 0 && session.room === session.view.channels.length;
    if (view && isDirect) session.room = view.channels.length;
    update(view ? { view, reachable: true, skew: view.now - Date.now() } : { reachable: false });
    if (!view) await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
