import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openSandbox } from "./browser.js";

/** Each source, with its text on the page and the tags inside its blocks. */
const CASES = [
  ["<img src=x> & <b>bold</b>", "<img src=x> & <b>bold</b>", ""],
  ["**a\\*b\\_** snake_case_name", "a*b_ snake_case_name", "STRONG"],
  ["***both*** __under__ `**code**`", "both under **code**", "STRONG EM U CODE"],
  ["[name](javascript:void)", "[name](javascript:void)", ""],
  ["\\<@1\\> <@1>", "<@1> @unknown-user", "SPAN"],
  ["-# small\n```\n*a*\n```", "small*a*", ""],
  ["``` never closed", "``` never closed", ""],
];

test("markdown is drawn, and all other text stays text", async (t) => {
  const page = await openSandbox(t, DESKTOP);
  for (const [source, ...expected] of CASES) {
    const drawn = await page.evaluate(
      async ({ source, module }) => {
        const box = document.createElement("div");
        box.append(...(await import(module)).markdown(source));
        const tags = [...box.querySelectorAll(":scope > * *")].map((node) => node.tagName);
        return [box.textContent, tags.join(" ")];
      },
      { source, module: "/markdown.js" },
    );
    assert.deepEqual(drawn, expected);
  }
});
