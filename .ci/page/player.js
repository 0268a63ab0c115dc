// A player who marches on the enemy's towers, by what the panel shows. It knows no map and no card.

import assert from "node:assert/strict";
import { controls } from "./phone.js";

/** @typedef {import("./phone.js").Phone} Phone */

export class Player {
  /** @type {Map<string, number>} how often it has moved to each square, so that no wall holds it */
  #visits = new Map();
  sparesLastTower = false;

  /**
   * @param {Phone} phone
   * @param {User} user
   * @param {string} battle
   */
  constructor(phone, user, battle) {
    this.phone = phone;
    this.user = user;
    this.battle = battle;
  }

  /**
   * Player One challenges Player Two, who accepts. Returns the two in that order.
   * @param {Phone} phone
   * @param {Record<string, string>} terms
   * @returns {Promise<[Player, Player]>}
   */
  static async duel(phone, terms) {
    const [host, guest] = [phone.user("Player One"), phone.user("Player Two")];
    const posted = await phone.command(host, "challenge", { opponent: guest.id, ...terms });
    const accept = posted.flatMap(controls).findLast((id) => id.startsWith("1:accept:"));
    const battle = accept?.split(":")[2] ?? assert.fail("no challenge was posted");
    await phone.command(guest, "menu");
    await phone.press(guest, `1:pick:${battle}:`);
    await phone.press(guest, `1:accept:${battle}:`);
    await phone.command(host, "play", { battle });
    return [new Player(phone, host, battle), new Player(phone, guest, battle)];
  }

  get panel() {
    return this.phone.screen(this.user);
  }

  get isFinished() {
    return controls(this.panel).includes(`1:rematch:${this.battle}`);
  }

  /** The squares of its units, and of the enemy's towers, from the board's alt text. */
  get field() {
    const alt = this.panel.attachments[0]?.description ?? "";
    const [own = [], enemy = []] = alt
      .split(/energy:|energía:/)
      .slice(1)
      .map((army) => [...(army.split(". ")[0] ?? "").matchAll(/(\S+) ([a-j]\d+) \(/g)]);
    const isTower = (/** @type {string[]} */ piece) => /^(Tower|Torre)$/.test(piece[1] ?? "");
    const square = (/** @type {string[]} */ piece) => piece[2] ?? "";
    return {
      units: own.filter((piece) => !isTower(piece)).map(square),
      towers: enemy.filter(isTower).map(square),
    };
  }

  /** @param {string} page */
  open(page = "board:any:0:0") {
    return this.phone.press(this.user, `1:panel:${this.battle}:${page}`);
  }

  /** Gives every order that it can, and ends the turn. Out of turn it only looks. */
  async playTurn() {
    await this.open();
    for (let order; (order = this.#bestOrder());) {
      const square = destination(order);
      this.#visits.set(square, (this.#visits.get(square) ?? 0) + 1);
      await this.phone.press(this.user, order);
    }
    await this.endTurn();
  }

  /** End turn may ask first. */
  async endTurn() {
    const isEnd = (/** @type {string} */ id) => /^1:(order:.*:end|panel:\w+:end:\d+)$/.test(id);
    for (let end; (end = controls(this.panel).find(isEnd));) {
      await this.phone.press(this.user, end);
    }
  }

  #bestOrder() {
    const { towers } = this.field;
    const spared = this.sparesLastTower && towers.length === 1 ? towers[0] : undefined;
    /** @param {string} order */
    const cost = (order) => {
      const square = destination(order);
      if (/\d[x!][a-j]\d+$/.test(order)) return towers.includes(square) ? -2 : -1;
      const nearest = Math.min(...towers.map((tower) => distance(tower, square)));
      return nearest + (this.#visits.get(square) ?? 0);
    };
    const orders = controls(this.panel).filter((id) => /^1:order:.*\d$/.test(id));
    const allowed = orders.filter((order) => destination(order) !== spared);
    return allowed.sort((one, other) => cost(one) - cost(other))[0];
  }
}

/** @param {string} order */
function destination(order) {
  return /[a-j]\d+$/.exec(order)?.[0] ?? "";
}

/**
 * @param {string} one
 * @param {string} other
 */
function distance(one, other) {
  const files = Math.abs(one.charCodeAt(0) - other.charCodeAt(0));
  return files + Math.abs(Number(one.slice(1)) - Number(other.slice(1)));
}
