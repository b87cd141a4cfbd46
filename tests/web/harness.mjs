// Gives each test a browser with nothing stored, and fails it on any uncaught error or outside request.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BUILT, DESKTOP, startSite, Tab } from "./support.mjs";

export const site = await startSite();
after(() => site.stop());

/** The shortest wins of CheeseWorld's first two levels. */
export const LEVEL_1 = "→→→↓→→↑";
export const LEVEL_2 = "↑→→↓↓→→→↑";

/** `body` gets a function that opens a tab, and the browser's context. */
export function browserTest(name, body, options = DESKTOP) {
  test(name, async () => {
    const context = await site.newContext(options);
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error()));
    context.on("request", (request) => {
      const isOwn = [site.url, BUILT.href, "blob:", "data:"].some((start) => request.url().startsWith(start));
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

/** From the menu, wins a level of CheeseWorld by keys and waits for its result. */
export async function win(tab, route) {
  await tab.click("Learn");
  await tab.press(route);
  await tab.sees("Home! ★★★");
}
