// Measures the page in target/web/ beside another build: its size, its first screen, and how soon it answers a key.
// Run `.ci/web-test release` once, and then `node benches/web.mjs [FOLDER]`, where FOLDER is the other's target/web/.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { BUILT, serve } from "../tests/web/site.mjs";
import { eventually, SPRAWL } from "../tests/web/support.mjs";
import { DESKTOP, launch, UPRIGHT } from "../tests/web/tab.mjs";

const LOADS = Number(process.env.LOADS ?? 9);
const KEYS = 30;
/** CheeseWorld's third level, where the mouse can step up and down for ever. */
const LEVEL = "mhole10g8ijj1e0g58qbdck1497bh34kq40i0lhmb8h4f58ci2h80f7o7qo0";

const folders = [fileURLToPath(BUILT), ...process.argv.slice(2)];

/**
 * Runs in the page. Notes when the menu has first been painted, and for each key the time from the
 * browser's own stamp on it until its answer has been.
 */
function watch() {
  let pressed;
  window.keyTimes = [];
  const painted = () => {
    if (!window.firstScreen && window.screenText().includes("Haunted House")) window.firstScreen = performance.now();
    if (pressed) window.keyTimes.push(performance.now() - pressed);
    pressed = undefined;
  };
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  addEventListener("DOMContentLoaded", () => {
    const screen = document.querySelector("#screen");
    // Release ed837d5 draws through xterm.js.
    const { terminal } = screen;
    const line = (_, y) => terminal.buffer.active.getLine(y).translateToString();
    window.screenText = () => (terminal ? Array.from({ length: terminal.rows }, line).join() : screen.game.text());
    if (terminal) return terminal.onRender(painted);
    // A canvas only queues what it is told to paint. Copying it makes it do the work.
    const finish = () => createImageBitmap(screen, 0, 0, 1, 1).then(painted);
    const start = () => {
      if (!screen.game) return;
      finish();
      // Added after the game's own listener, so it runs once the game has answered.
      addEventListener("keydown", finish);
    };
    new MutationObserver(start).observe(document.querySelector("#cover"), { attributes: true });
  });
}

async function open(url, device, slowdown) {
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  await context.addInitScript(watch);
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(url);
  await page.waitForFunction(() => window.firstScreen, undefined, { polling: 200, timeout: 120_000 });
  return page;
}

const shows = (page, part) => page.evaluate((part) => window.screenText().includes(part), part);
const waitFor = (page, part) => eventually(async () => (await shows(page, part)) || Promise.reject(`no "${part}"`));

/** Presses up and down in turn, for as long as the screen shows `part`. */
async function keyTimes(page, part) {
  await waitFor(page, part);
  await page.waitForTimeout(300);
  await page.evaluate(() => window.keyTimes.splice(0));
  for (let count = 0; count < KEYS && (await shows(page, part)); count++) {
    await page.keyboard.press(count % 2 ? "ArrowDown" : "ArrowUp");
    await page.waitForTimeout(200);
  }
  return page.evaluate(() => window.keyTimes);
}

async function firstScreen(url, device, slowdown) {
  const page = await open(url, device, slowdown);
  const time = await page.evaluate(() => window.firstScreen);
  await page.context().close();
  return time;
}

async function keys(url, device, slowdown) {
  const page = await open(url, device, slowdown);
  await page.goto(`${url}#${LEVEL}`);
  const moves = await keyTimes(page, "Nap Time");
  await page.keyboard.press("Escape");
  await page.evaluate((text) => navigator.clipboard.writeText(text), SPRAWL);
  await page.keyboard.press("Control+v");
  const duringSearch = await keyTimes(page, "solving...");
  await page.context().close();
  return { moves, duringSearch };
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

/** Each other build's figure is followed by this one's as a part of it. */
function report(name, figures, show) {
  const ratio = (figure) => (median(figures[0]) / median(figure)).toFixed(2);
  const cells = figures.map((figure, index) => show(figure).padStart(26) + (index ? `  x${ratio(figure)}` : ""));
  console.log(name.padEnd(24) + cells.join(""));
}

const milliseconds = (times) => `${median(times).toFixed(1)} (${Math.max(...times).toFixed(1)}) ms`;

console.log(`${folders.join(" beside ")}\nTimes are the median (and the worst).\n`);
for (const [name, isPart] of Object.entries({
  "the folder, gzipped": (file) => file !== "mousehole.html",
  "one file, gzipped": (file) => file === "mousehole.html",
})) {
  const size = (folder) => {
    const files = readdirSync(folder).filter(isPart);
    return [files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0)];
  };
  report(name, folders.map(size), ([bytes]) => `${bytes} bytes`);
}

const browser = await launch();
const sites = await Promise.all(folders.map((folder) => serve((name) => readFile(join(folder, name)))));
for (const [name, device] of Object.entries({ "1280x800": DESKTOP, "390x664": UPRIGHT })) {
  for (const slowdown of [1, 4]) {
    console.log(`\n${name}, ${slowdown === 1 ? "at full speed" : `with the CPU slowed ${slowdown} times`}`);
    const loads = sites.map(() => []);
    // In turn, so that whatever else the machine does slows both alike.
    for (let count = 0; count < LOADS; count++) {
      for (const [index, { url }] of sites.entries()) loads[index].push(await firstScreen(url, device, slowdown));
    }
    report("first screen", loads, milliseconds);
    const [moves, duringSearch] = [[], []];
    for (const { url } of sites) {
      const times = await keys(url, device, slowdown);
      moves.push(times.moves);
      duringSearch.push(times.duringSearch);
    }
    report("a move", moves, milliseconds);
    report("a key during a search", duringSearch, milliseconds);
  }
}
await browser.close();
for (const site of sites) site.stop();
