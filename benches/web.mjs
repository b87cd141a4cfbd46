// Measures the page in target/web/: its size, its first screen and how soon it answers a key.
// Run `.ci/web-test release` once, and then `node benches/web.mjs`.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT, SPRAWL, startSite, Tab } from "../tests/web/support.mjs";

const LOADS = 10;
const KEYS = 40;

function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1).padStart(7));
  console.log(`${name.padEnd(26)} ${median} ms ${worst} ms  (${times.length})`);
}

/**
 * Runs in the page. Notes when the terminal first draws the menu, and for each key the time from the
 * browser's own stamp on it until the terminal has drawn the answer.
 */
function watch() {
  let pressed;
  window.keyTimes = [];
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  addEventListener("DOMContentLoaded", () => {
    const { terminal } = document.querySelector("#screen");
    const hasMenu = (_, y) => terminal.buffer.active.getLine(y).translateToString().includes("esc quit");
    terminal.onRender(() => {
      if (!window.firstScreen && Array.from({ length: terminal.rows }).some(hasMenu)) {
        window.firstScreen = performance.now();
      }
      if (pressed) window.keyTimes.push(performance.now() - pressed);
      pressed = undefined;
    });
  });
}

async function open(site) {
  const context = await site.newContext();
  await context.addInitScript(watch);
  const tab = await Tab.open(context, site.url);
  await tab.page.waitForFunction(() => window.firstScreen);
  return tab;
}

/** Presses the two keys in turn, for as long as `shouldContinue` says. */
async function keyTimes(tab, keys, shouldContinue) {
  await tab.page.waitForTimeout(200);
  await tab.page.evaluate(() => window.keyTimes.splice(0));
  for (let count = 0; count < KEYS && (await shouldContinue()); count++) {
    await tab.press(keys[count % 2]);
    await tab.page.waitForTimeout(100);
  }
  return tab.page.evaluate(() => window.keyTimes);
}

for (const name of readdirSync(BUILT)) {
  const bytes = readFileSync(new URL(name, BUILT));
  console.log(`${name.padEnd(26)} ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
}

const site = await startSite();
console.log(`\n${"".padEnd(26)}     median      worst`);
const loads = [];
for (let count = 0; count < LOADS; count++) {
  const { page } = await open(site);
  loads.push(await page.evaluate(() => window.firstScreen));
  await page.context().close();
}
report("first screen, empty cache", loads);

const tab = await open(site);
await tab.press("→→→→⏎");
report("a move", await keyTimes(tab, "→←", () => true));
await tab.press("⎋");
await tab.paste(SPRAWL);
const isSearching = async () => (await tab.text()).includes("solving...");
await tab.sees("solving...");
report("a key during a search", await keyTimes(tab, "→←", isSearching));
await site.stop();
