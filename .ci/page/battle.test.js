import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, openSandbox } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/**
 * Sides are drawn by lot. On either, any archer fells two towers of the Crossroads along `raid`,
 * which ends on `post`, and the third along `finish`.
 */
const SOUTH = {
  home: "f1",
  raid: ["f1-f4", "f4-f6", "f6-f7", "f7xf10", "f7xf10", "f7-f10", "f10xi10", "f10xi10"],
  post: "f10",
  finish: ["f10-e10", "e10xb10"],
  camp: ["a1", "c1", "d1", "f1", "g1", "h1"],
};
const NORTH = {
  home: "e10",
  raid: ["e10-e7", "e7-e5", "e5-e4", "e4xe1", "e4xe1", "e4-e1", "e1xb1", "e1xb1"],
  post: "e1",
  finish: ["e1-f1", "f1xi1"],
  camp: ["j10", "h10", "g10", "e10", "d10", "c10"],
};
const ARCHER = /Crossbow|Huntress|Longbow|Ranger|Ballista/;
/** The Greenwood Company costs 25 energy in all, which a player has had by this round. */
const FULL_ARMY_ROUND = 15;

test("a newcomer challenges, accepts, summons and moves", async (t) => {
  const page = await openSandbox(t, DESKTOP);
  await press(page, "Challenge Player Two");
  await button(page, "Switch to Player Two").click();
  await startBattle(page);

  await choose(page, "Summon on…");
  const square = await choose(page, "Move to…");
  const units = button(panel(page), "Units");
  await panel(page)
    .locator(".select", { hasText: "Move to…" })
    .first()
    .waitFor({ state: "detached" });
  if (await units.isVisible()) await units.click();
  await button(panel(page), `${square} ✓`).waitFor();

  await become(page, "Spectator");
  await button(page, "Play").waitFor();
  assert.equal(await page.locator("article.ephemeral").count(), 0);
  assert.deepEqual(await page.locator(".notice.problem").allTextContents(), []);
});

test("a panel with seven units fits a phone, in both languages", async (t) => {
  const page = await openSandbox(t, PHONE);
  await startWithArchers(page);
  const squares = await musterWholeDeck(page);

  for (const locale of ["en-US", "es-ES"]) {
    await acting(page, () => page.locator("#language").selectOption(locale));
    for (const square of squares) {
      await press(page, new RegExp(` ${square}$`));
      await panel(page)
        .locator(".style-1", { hasText: new RegExp(`${square}$`) })
        .waitFor();
      const size = await measure(page);
      t.diagnostic(`${locale} ${square}: ${JSON.stringify(size)}`);
      assert.deepEqual([size.width, size.boardWidth], [PHONE.width, 340]);
      assert.ok(size.rows >= 4 && size.boardAndControls <= PHONE.height);
    }
  }
  assert.deepEqual(await page.locator(".notice.problem").allTextContents(), []);
});

test("a battle is played to the third tower", async (t) => {
  const page = await openSandbox(t, DESKTOP);
  await startWithArchers(page);
  const { raid, finish } = await summonArcher(page);
  for (const step of [...raid, finish[0]]) await playRound(page, step);
  // Some archers need one shot and others two, so the second may find the battle over.
  await order(page, `${finish[1]}, end`);
  const won = page.locator("article.ephemeral", { hasText: "All three towers destroyed" });
  await won
    .or(button(panel(page), "Refresh"))
    .first()
    .waitFor();
  if (!(await won.isVisible())) {
    await pass(page);
    await order(page, `${finish[1]}`);
  }
  await won.waitFor();
  await become(page, "Spectator");
  await page.locator("article", { hasText: "Player One wins" }).waitFor();
});

/**
 * Starts a battle on the Crossroads in which Player One has the Greenwood Company.
 * @param {Page} page
 */
async function startWithArchers(page) {
  await page.getByPlaceholder("Type / for commands").fill("/challenge ");
  await fillOption(page, "opponent", "two", "Player Two");
  await fillOption(page, "deck", "green", "Greenwood Company");
  await fillOption(page, "map", "cross", "Crossroads");
  await press(page, "Send");
  await become(page, "Player Two");
  await startBattle(page);
}

/**
 * Player Two accepts and Player One joins. The page is left with whoever moves first.
 * @param {Page} page
 */
async function startBattle(page) {
  await press(page, "Accept");
  await panel(page).waitFor();
  await become(page, "Player One");
  await press(page, "Play");
  await panel(page).waitFor();
  if (await button(panel(page), "Refresh").isVisible()) await become(page, "Player Two");
}

/**
 * Player One summons all seven cards while Player Two passes. The last two are drawn only by
 * destroying towers. Returns the units' squares.
 * @param {Page} page
 */
async function musterWholeDeck(page) {
  const { raid, camp, post } = await summonArcher(page);
  for (let round = 1; round < FULL_ARMY_ROUND; round += 1) await playRound(page, raid[round - 1]);
  await press(page, /Summon$/);
  const cards = await hand(page);
  assert.equal(cards.length, camp.length);
  await order(page, cards.map((name, n) => `${name}@${camp[n]}`).join(", "));
  return [...camp, post];
}

/**
 * Player One summons an archer in their first turn. Returns the squares of their side.
 * @param {Page} page
 */
async function summonArcher(page) {
  const isNorth = (await page.locator("#users [aria-pressed=true]").innerText()).includes("Two");
  const side = isNorth ? NORTH : SOUTH;
  if (isNorth) await pass(page);
  const archer = (await hand(page)).find((name) => ARCHER.test(name));
  await order(page, `${archer}@${side.home}`);
  return side;
}

/**
 * Player One gives this order, if any, and both end their turns.
 * @param {Page} page
 * @param {string | undefined} step
 */
async function playRound(page, step) {
  if (step) await order(page, step);
  await order(page, "end");
  await button(panel(page), "Refresh").waitFor();
  await pass(page);
}

/** @param {Page} page */
async function pass(page) {
  await become(page, "Player Two");
  await press(page, "End turn");
  await button(panel(page), "Refresh").waitFor();
  await become(page, "Player One");
}

/**
 * The panel's size in pixels: from the board's top to the last control, and with its text too.
 * @param {Page} page
 */
function measure(page) {
  return panel(page).evaluate((article) => {
    const board = article.querySelector(".lone img")?.getBoundingClientRect();
    const body = article.querySelector(".body")?.getBoundingClientRect();
    if (!board || !body) throw new Error("the panel has no board");
    return {
      width: article.scrollWidth,
      boardWidth: board.width,
      rows: article.querySelectorAll(".row").length,
      boardAndControls: Math.ceil(body.bottom - board.top),
      withText: Math.ceil(body.height),
    };
  });
}

/** @param {Page} page */
function panel(page) {
  return page.locator("article.ephemeral:has(.lone img)").last();
}

/**
 * @param {Page | Locator} scope
 * @param {string | RegExp} name
 */
function button(scope, name) {
  return scope
    .getByRole("button", { name: typeof name === "string" ? new RegExp(`(^| )${name}$`) : name })
    .last();
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function become(page, name) {
  await page.locator("#users button", { hasText: name }).click();
  await page.locator("#feed[aria-busy=false]").waitFor({ state: "attached" });
}

/**
 * Does something on the page, and waits until the bot has answered it.
 * @param {Page} page
 * @param {() => Promise<unknown>} deed
 */
async function acting(page, deed) {
  const [response] = await Promise.all([
    page.waitForResponse(
      (reply) =>
        reply.url().endsWith("/page/act") && reply.request().postDataJSON().kind !== "autocomplete",
    ),
    deed(),
  ]);
  assert.equal((await response.json()).error, undefined);
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
function press(page, name) {
  return acting(page, () => button(page, name).click());
}

/**
 * Picks the first square that one of the panel's menus offers, and returns it.
 * @param {Page} page
 * @param {string} placeholder
 */
async function choose(page, placeholder) {
  await panel(page).locator(".select", { hasText: placeholder }).first().click();
  const first = page.locator("#menu .item").first();
  const [square] = /[a-j]\d+/.exec(await first.innerText()) ?? assert.fail("no square is offered");
  await acting(page, () => first.click());
  return square;
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function order(page, text) {
  await press(page, "Orders…");
  await page.locator("#modal textarea").fill(text);
  await press(page, "Submit");
}

/**
 * The names on the card buttons.
 * @param {Page} page
 */
async function hand(page) {
  const cards = panel(page).locator(".button", { hasText: "⚡" });
  await cards.first().waitFor();
  return (await cards.allTextContents()).map((label) => label.replace(/ ⚡.*/, ""));
}

/**
 * @param {Page} page
 * @param {string} option
 * @param {string} typed
 * @param {string} suggestion
 */
async function fillOption(page, option, typed, suggestion) {
  await page.locator(".pill", { hasText: option }).locator("input").fill(typed);
  await page.locator("#hints [aria-selected=true]", { hasText: suggestion }).click();
}
