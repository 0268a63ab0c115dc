import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openSandbox } from "./browser.js";
import { Phone } from "./phone.js";
import { Player } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const DECK_SIZE = 7;
/** A player has had the energy for any starter deck well before this round. */
const FULL_ARMY_ROUND = 17;

test("a newcomer challenges, accepts, summons and moves", async (t) => {
  const page = await openSandbox(t, DESKTOP);
  await press(page, "Challenge Player Two");
  await button(page, "Switch to Player Two").click();
  await startBattle(page);

  await choose(page, "Summon on…");
  const square = await choose(page, "Move to…");
  await panel(page).locator(`.lone img[alt*=" ${square} ("]`).waitFor();

  await press(page, "More…");
  await press(page, "Orders…");
  await page.locator("#modal textarea").fill("end");
  await press(page, "Submit");
  await button(panel(page), "Refresh").waitFor();

  await become(page, "Spectator");
  await button(page, "Play").waitFor();
  assert.equal(await page.locator("article.ephemeral").count(), 0);
  assert.deepEqual(await page.locator(".notice.problem").allTextContents(), []);
});

test("a whole army fits a phone in both languages, and fells the third tower", async (t) => {
  const phone = await Phone.open(t);
  const [host, guest] = await Player.duel(phone, { map: "Crossroads" });
  const playRound = async () => {
    await host.playTurn();
    await guest.open();
    await guest.endTurn();
    await host.open();
  };

  // The last two cards are drawn only by destroying towers.
  host.sparesLastTower = true;
  for (let round = 1; round < FULL_ARMY_ROUND && !host.isFinished; round += 1) {
    await playRound();
    if (host.field.units.length === DECK_SIZE) break;
  }
  const { units } = host.field;
  t.diagnostic(`an army of ${units.length}`);
  for (const locale of ["es-ES", "en-US"]) {
    await phone.speak(locale);
    for (const square of units) await host.open(`board:unit:${square}:0:0`);
  }

  host.sparesLastTower = false;
  while (!host.isFinished) await playRound();
  assert.match(JSON.stringify(host.panel), /All three towers destroyed/);
  phone.assertAllFitted(t);
});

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
