// Starts the built binary's sandbox in an empty folder, and a headless Chromium to look at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 390, height: 650 };

/**
 * Opens the page of a fresh sandbox. Any script error fails the test.
 * @param {import("node:test").TestContext} test
 * @param {{ width: number, height: number }} viewport
 */
export async function openSandbox(test, viewport) {
  const address = await startSandbox(test);
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  /** @type {Error[]} */
  const errors = [];
  test.after(async () => {
    await browser.close();
    if (errors[0]) throw errors[0];
  });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  await page.getByRole("button", { name: "Challenge Player Two" }).waitFor();
  await page.locator(".problem").waitFor({ state: "detached" });
  return page;
}

/** @param {import("node:test").TestContext} test */
async function startSandbox(test) {
  const { THREE_TOWERS, DISCORD_OPENAPI } = process.env;
  if (!THREE_TOWERS) throw new Error("THREE_TOWERS must name the built binary");
  const cwd = mkdtempSync(join(tmpdir(), "three-towers-page-"));
  const env = { DISCORD_OPENAPI };
  const bot = spawn(THREE_TOWERS, ["sandbox", "--port", "0"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(bot, "exit");
  test.after(async () => {
    bot.kill();
    await exited;
    rmSync(cwd, { recursive: true });
  });
  for await (const line of createInterface(bot.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("The sandbox printed no address");
}
