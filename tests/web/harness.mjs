// Gives each test a browser with nothing stored, and fails it on any uncaught error or outside request.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BUILT, serve } from "./site.mjs";
import { worldCode } from "./support.mjs";
import { DESKTOP, launch, Tab } from "./tab.mjs";

const TIME_LIMIT_MS = 600_000;

export const site = await serve();
const browser = await launch();
after(async () => {
  await browser.close();
  site.stop();
});

/** A link to a level of CheeseWorld. */
export const linkTo = (level) => `${site.url}#${worldCode(level)}`;

/** `body` gets a function that opens a tab, and the browser's context. */
export function browserTest(name, body, options = DESKTOP) {
  test(name, { timeout: TIME_LIMIT_MS }, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error()));
    context.on("request", (request) => {
      const isOwn = ["http://127.0.0.1:", BUILT.href, "blob:", "data:"].some((start) =>
        request.url().startsWith(start),
      );
      if (!isOwn) faults.push(request.url());
    });
    try {
      await body((url = site.url) => Tab.open(context, url), context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
