import assert from "node:assert/strict";
import { browserTest, linkTo, site } from "./harness.mjs";
import { BUILT } from "./site.mjs";
import { codeOf, LEVEL_1, native, worldCode } from "./support.mjs";

browserTest("a link from the browser opens in the terminal game, and in another tab", async (open) => {
  const tab = await open(linkTo(1));
  await tab.press(LEVEL_1);
  await tab.sees("★★★");
  const link = (await tab.share()).split(" ").at(-1);
  assert(link.startsWith(`${site.url}#mhole1`), link);
  assert.match(native("play", link), /2 cheese in 7 beats/);
  await (await open(link)).sees("2 cheese in 7 beats");
});

browserTest("a code from the terminal game opens as a link, a new fragment or a paste", async (open) => {
  const tab = await open(linkTo(1));
  await tab.sees("Supper");
  await tab.press("→");
  await tab.page.goto(linkTo(2));
  await tab.sees("Mind the Trap");
  await tab.toMenu();
  await tab.paste(`Try it: ${linkTo(1)}`);
  await tab.sees("Play it?");
});

browserTest("a link with several codes is a pack, which is kept once and shared again", async (open) => {
  const codes = [1, 2, 3].map(worldCode).join("-");
  await (await open(`${site.url}#${codes}`)).sees("1 of 3");
  const tab = await open(`${site.url}#${codes}`);
  await tab.press(LEVEL_1);
  await tab.sees("next level");
  await tab.press("⏎");
  await tab.sees("Mind the Trap");
  await tab.openInWorkshop("My levels");
  await tab.sees("1 pack");
  await tab.sees("1 of 3 won");
  const link = (await tab.share()).split(/\s/).at(-1);
  assert.match(link, /#mousepack-3-/);
  await (await open(link)).sees("of 3");
});

browserTest("a link that is cut off says so", async (open) => {
  const tab = await open(linkTo(1).slice(0, -9));
  await tab.sees("This code is cut off");
});

browserTest("markup and escape codes stay text, also where a link is shown to be copied", async (open, context) => {
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const title = "<script>a()</script>";
  const code = codeOf("night", `${title}\n@%H\n...\n...`);
  const tab = await open(`${site.url}#${encodeURIComponent(`<script>a()</script>\x1b[2J ${code}`)}`);
  await tab.sees(title);
  await tab.hears(/<script>a\(\)<\/script>/);
  await tab.press("c");
  const message = await tab.page.getByRole("dialog").innerText();
  assert(message.includes(title) && message.includes(`${site.url}#mhole1`), message);
  await tab.page.goto(`${site.url}#%1b[2J<script>a()</script>%`);
  await tab.sees("That link cannot be opened");
});

browserTest("the single file plays, searches and shares a bare code from disk", async (open) => {
  const tab = await open(new URL("mousehole.html", BUILT).href);
  await tab.paste("@%H\n...\n...");
  await tab.sees("par 2");
  assert.equal(tab.page.workers().length, 1);
  assert.match(await tab.share(), /Try it: mhole1\w+$/);
});

/** Some seeds do not fit in 32 bits, which is all that a `usize` has in a browser. */
const SEEDS = [...Array(47).keys(), 2n ** 32n, 2n ** 53n + 1n, 2n ** 64n - 1n];

for (const { game, options, kind, afterDeal } of [
  { game: "world", options: ["--mode", "easy"], kind: "1", afterDeal: "" },
  { game: "night", options: [], kind: "", afterDeal: "" },
  { game: "room", options: ["--steps", 99], kind: "1", afterDeal: "99⏎" },
]) {
  const compare = async (open) => {
    const tab = await open();
    for (const seed of SEEDS) {
      await tab.openDeal(game);
      await tab.press(`${kind}\t`);
      await tab.page.keyboard.insertText(String(seed));
      await tab.press(`⏎${afterDeal}`);
      await tab.sees("h hint");
      const code = (await tab.share()).split("#")[1];
      assert.equal(code, native("share", game, "--seed", seed, ...options), `seed ${seed}`);
    }
  };
  browserTest(`50 seeds deal what the terminal game deals: ${game}`, compare);
}

for (const [timezoneId, now, date] of [
  ["Pacific/Auckland", "2026-12-25T12:00Z", "2026-12-26"],
  ["Pacific/Honolulu", "2026-12-25T06:00Z", "2026-12-24"],
]) {
  const playDaily = async (open, context) => {
    await context.addInitScript((now) => Object.assign(Date, { now: () => now }), Date.parse(now));
    const tab = await open();
    await tab.openDaily();
    await tab.sees(date);
    const link = (await tab.share()).split(" ").at(-1);
    const board = (transcript) => transcript.split("\n").filter((line) => /^[^a-z]{8,}$/.test(line));
    const expected = board(native("daily", "--date", date));
    assert(expected.length >= 8);
    assert.deepEqual(board(native("play", link)), expected);
  };
  browserTest(`the daily is the player's own day's: ${timezoneId}`, playDaily, { timezoneId });
}
