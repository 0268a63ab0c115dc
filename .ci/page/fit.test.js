// Every kind of screen fits a phone. The screens are found by pressing whatever is offered, so a new
// one is measured without being named here.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { Phone, controls, kindOf } from "./phone.js";
import { Player } from "./player.js";

/** These end or begin something, or change how later screens look. The script presses those it needs. */
const CONSEQUENTIAL = [
  /^1:(order|undo|auto|accept|decline|cancel|resign|offer|answer|rematch|open|display|bring):/,
  /^1:(ladder|simulate):.*:1$/,
  /^1:(settings|admin):(language|text|closed|block|erase|allow|end):/,
  /^1:admin:night:(threads|short|servers):/,
  /^1:ex:(no|off):/,
  /^1:cup:(withdraw|start|play|remove|verdict|cancel|bring):/,
  /^1:reel:\w+:gif:/,
];
/** Without these the test would pass on too little. */
const EXPECTED = `public, followed, order, pick, emote, panel more, panel log, panel zones, panel inspect,
  panel resign, resign, replay, reel seek, reel gif, review, review point, review words, watch open,
  ex see, ex show next, rules terrain, example terrain, rules map crossroads, cards all, cards goblin,
  deck show, deck edit, deck ask-delete, rank top, rank profile, titles show feats, lesson 1, solo play g sure,
  cup list, cup show, cup page, cup join, cup leave, cup manage, cup ask-correct, cup csv,
  settings ask-erase, admin battles, /admin, /battles, /deck, /menu, /practice, /puzzle, /tutorial`;
const MISSIONS = new URL("../../assets/missions/", import.meta.url);
/** Where the daily puzzles are in their file, and that day 0 was a Thursday. */
const [FIRST_DAILY, DAILIES, DAYS_SINCE_MONDAY] = [593, 371, 3];
const ROUNDS = 5;
const SEVEN_CARDS = "Squire, Lancer, Paladin, Warden, Gryphon, Ballista, Healer";

for (const locale of ["en-US", "es-ES"]) {
  test(`every kind of screen fits a phone in ${locale}`, async (t) => {
    const phone = await Phone.open(t);
    const [host, spectator] = [phone.user("Player One"), phone.user("Spectator")];
    const tour = new Tour(phone);
    await phone.speak(locale);
    for (const user of phone.view.users) await phone.command(user, "menu");
    await phone.press(host, `1:admin:language:${locale.slice(0, 2)}`);
    await saveDeck(phone, host);

    await playBlitz(phone);
    const battle = await playStandard(phone, tour);
    await tour.from(host, await phone.press(host, `1:replay:${battle}`), /^1:(reel|review):/);
    await stepThroughTheEnd(phone, host, battle);

    await holdTournament(phone);

    // A full page of the explorer, and a menu with battles in it.
    const [live] = await Player.duel(phone, { format: "Daily", title: "The longest title of all" });
    await phone.press(spectator, `1:watch:open:${live.battle}`);
    await phone.command(spectator, "watch", { battle: live.battle });
    await phone.command(host, "battles", { search: live.battle });
    await phone.command(host, "battles", { search: battle });
    await phone.command(host, "challenge", { map: "Crossroads", mirror: "True" });
    await phone.command(host, "practice", { rival: "grub" });
    await phone.command(host, "deck", { import: "Squire, Lanser, Nobody" });
    await phone.command(host, "menu");
    await phone.press(host, "1:solo:lessons");
    await tour.from(host, [phone.screen(host)], /^1:solo:/);
    await solvePuzzle(phone, spectator);
    for (const { name, options = [] } of phone.view.commands) {
      const isComplete = options.every((option) => !option.required && option.type > 2);
      if (isComplete) await tour.from(host, await phone.command(host, name));
    }

    const missed = EXPECTED.split(/,\s+/).filter((kind) => !phone.tallest.has(kind));
    phone.assertAllFitted(t);
    assert.deepEqual(missed, []);
  });

  test(`every mission fits a phone in ${locale}`, async (t) => {
    const phone = await Phone.open(t);
    const user = phone.user("Player One");
    await phone.speak(locale);
    await phone.command(user, "menu");
    for (const id of ["1:menu-more", "1:camp:map"]) await phone.press(user, id);
    for (const file of (await readdir(MISSIONS)).sort()) await playMission(phone, user, file);
    await phone.command(user, "campaign");
    phone.assertAllFitted(t);
    assert.match(phone.screen(user).content, /\b(\d+)\/\1 ★/);
  });
}

test("new and worn titles fit a phone in the wordier language", async (t) => {
  const phone = await Phone.open(t);
  await phone.speak("es-ES");
  await phone.command(phone.user("Player One"), "menu");
  await phone.press(phone.user("Player One"), "1:admin:language:es");
  const { user, battle } = await earnTitles(phone);
  const page = await phone.press(user, "1:titles:show:");
  await new Tour(phone).from(user, page, /^1:(titles|rank):/);
  await phone.press(user, `1:rematch:${battle}`);
  await phone.command(user, "profile");
  phone.assertAllFitted(t);
  assert.ok([...phone.tallest.keys()].some((kind) => kind.startsWith("titles wear")));
});

/**
 * Fights rated battles out until a result announces a title, and returns its earner.
 * @param {Phone} phone
 */
async function earnTitles(phone) {
  for (let tries = 0; tries < 4; tries += 1) {
    const players = await Player.duel(phone, {});
    while (players.some((player) => !player.isFinished)) {
      for (const player of players) await player.playTurn();
    }
    const earner = players.find((it) => controls(it.panel).some((id) => id.includes(":titles:")));
    if (earner) return earner;
  }
  return assert.fail("no battle earned a title");
}

/**
 * Its briefing and first pages, a try that gives no order, and then its recorded win.
 * @param {Phone} phone
 * @param {User} user
 * @param {string} file
 */
async function playMission(phone, user, file) {
  const id = file.replace(/^\d+-|\.txt$/g, "");
  const offered = (/** @type {RegExp} */ pattern) =>
    controls(phone.screen(user)).find((it) => pattern.test(it));
  await phone.press(user, `1:camp:brief:${id}`);
  for (const page of ["more", "board:hand:0:0", "board:army:0:0", "board:any:0:0"]) {
    await phone.press(user, `1:camp:panel:${id}:${page}`);
  }
  let position = 0;
  while (!offered(/:retry:/)) await phone.press(user, `1:camp:order:${id}:${position++}:end`);
  await phone.press(user, `1:camp:retry:${id}:${position++}`);
  const text = await readFile(new URL(file, MISSIONS), "utf8");
  for (const [, turn = ""] of text.matchAll(/^win: (.*)$/gm)) {
    for (const order of turn.split(" ")) {
      await phone.press(user, `1:camp:order:${id}:${position++}:${order}`);
    }
  }
}

/** Presses one control of each kind that it comes across. */
class Tour {
  /** @type {Set<string>} */
  #pressed = new Set();

  /** @param {Phone} phone */
  constructor(phone) {
    this.phone = phone;
  }

  /**
   * @param {User} user
   * @param {Message[]} messages
   * @param {RegExp} wanted
   */
  async from(user, messages, wanted = /./) {
    const waiting = messages.flatMap(controls);
    for (const id of waiting) {
      const isSafe = CONSEQUENTIAL.every((pattern) => !pattern.test(id));
      if (!isSafe || !wanted.test(id) || this.#pressed.has(kindOf(id))) continue;
      this.#pressed.add(kindOf(id));
      waiting.push(...(await this.phone.press(user, id)).flatMap(controls));
    }
  }
}

/**
 * @param {Phone} phone
 * @param {User} user
 */
async function saveDeck(phone, user) {
  const editor = await phone.command(user, "deck", { import: SEVEN_CARDS });
  const save = editor.flatMap(controls).find((id) => id.startsWith("1:deck:ask-name:"));
  await phone.press(user, save ?? assert.fail("the deck cannot be saved"));
  await phone.act(user, { kind: "submit", texts: ["The Guard of the Old King"] }, "deck create");
  const ask = controls(phone.screen(user)).find((id) => id.startsWith("1:deck:ask-delete:"));
  await phone.press(user, ask ?? assert.fail("the deck was not saved"));
}

/**
 * Solves today's puzzle with a hint before each order, and shares the result.
 * @param {Phone} phone
 * @param {User} user
 */
async function solvePuzzle(phone, user) {
  await phone.command(user, "puzzle");
  /** @param {string} part */
  const offered = (part) =>
    controls(phone.screen(user)).find((id) => id.includes(part)) ?? assert.fail(`no ${part}`);
  const day = Number(offered(":hint:").split(":")[4]);
  const lines = await readFile(new URL("../../assets/puzzles.txt", import.meta.url), "utf8");
  const line = lines.split("\n")[FIRST_DAILY + ((day + DAYS_SINCE_MONDAY) % DAILIES)];
  for (const order of line?.split(" = ")[1]?.split(" ") ?? []) {
    for (const level of [0, 1]) await phone.press(user, offered(`:hint:${level}`));
    await phone.press(user, offered(":hint:").replace(/hint:\d$/, `order:${order}`));
  }
  await phone.press(user, offered(":share:"));
  await phone.command(user, "puzzle");
}

/**
 * A short battle that ends in a draw, which also makes a short GIF.
 * @param {Phone} phone
 */
async function playBlitz(phone) {
  const [host, guest] = await Player.duel(phone, { format: "Blitz", rated: "False" });
  for (const player of [host, guest]) await player.playTurn();
  await phone.press(host.user, `1:offer:${host.battle}`);
  for (const page of ["more", undefined]) await guest.open(page);
  await phone.press(guest.user, `1:answer:${host.battle}:1`);
  await phone.press(guest.user, `1:reel:${host.battle}:gif:south`);
}

/**
 * A rated battle before an audience, in which both sides fight until the guest throws it away.
 * @param {Phone} phone
 * @param {Tour} tour
 */
async function playStandard(phone, tour) {
  const [host, guest] = await Player.duel(phone, {});
  const { battle } = host;
  await phone.press(phone.user("Spectator"), `1:watch:open:${battle}`);
  await phone.press(guest.user, `1:emote:${battle}:thanks`);
  for (let round = 1; round <= ROUNDS; round += 1) {
    for (const player of [host, guest]) if (!player.isFinished) await player.playTurn();
  }
  await tour.from(host.user, await host.open(), /^1:(panel|emote|mute):/);
  await phone.press(guest.user, `1:resign:${battle}`);
  return battle;
}

/**
 * A knockout of all three users, from the sign-up to the podium, and a second that stays open.
 * @param {Phone} phone
 */
async function holdTournament(phone) {
  const host = phone.user("Player One");
  const name = "The Grand Midwinter Tourney of the Realm";
  const options = { name, map: "Crossroads", start: "2h", mirror: "True" };
  await phone.command(host, "tournament create", { ...options, system: "Swiss", rounds: "5" });
  const post = await phone.command(host, "tournament create", { ...options, system: "Knockout" });
  const id = post
    .flatMap(controls)
    .findLast((it) => it.startsWith("1:cup:start:"))
    ?.split(":")[3];
  for (const user of phone.view.users) await phone.press(user, `1:cup:join:${id}:`);
  await phone.press(host, `1:cup:show:${id}`);
  await new Tour(phone).from(host, await phone.press(host, `1:cup:start:${id}`), /^1:cup:/);
  await phone.press(host, `1:cup:verdict:${id}:0:1:south`);
  await new Tour(phone).from(host, await phone.press(host, `1:cup:verdict:${id}:1:0:`), /^1:cup:/);
}

/**
 * The last actions of a battle are those with the most to tell.
 * @param {Phone} phone
 * @param {User} user
 * @param {string} battle
 */
async function stepThroughTheEnd(phone, user, battle) {
  await phone.press(user, `1:reel:${battle}:seek:0:last:south`);
  for (let step = 0; step < 12; step += 1) {
    const back = controls(phone.screen(user)).find((id) => id.includes(":back:"));
    if (back) await phone.press(user, back);
  }
}
