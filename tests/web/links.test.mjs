import assert from "node:assert/strict";
import { browserTest, LEVEL_1, site, win } from "./harness.mjs";
import { native, withFile } from "./support.mjs";

browserTest("a link from the browser opens in the terminal game, and in another tab", async (open) => {
  const tab = await open();
  await win(tab, LEVEL_1);
  const link = (await tab.share()).split(" ").at(-1);
  assert(link.startsWith(`${site.url}#mhole1`), link);
  assert.match(native("play", link), /2 cheese in 7 beats/);
  await (await open(link)).sees("2 cheese in 7 beats");
});

browserTest("a code from the terminal game opens as a link, a new fragment or a paste", async (open) => {
  const code = (level) => native("share", "world", "--level", level);
  const tab = await open(`${site.url}#${code(1)}`);
  await tab.sees("Supper");
  await tab.press("→");
  await tab.page.goto(`${site.url}#${code(2)}`);
  await tab.sees("Mind the Trap");
  await tab.press("⎋");
  await tab.sees("Continue");
  await tab.paste(`Try it: ${site.url}#${code(1)}`);
  await tab.sees("Play it?");
});

browserTest("a link with several codes is a pack, which is kept once and shared again", async (open) => {
  const codes = [1, 2, 3].map((level) => native("share", "world", "--level", level));
  const link = `${site.url}#${codes.join("-")}`;
  await (await open(link)).sees("1 of 3");
  const tab = await open(link);
  await tab.sees("1 of 3");
  await tab.press(LEVEL_1);
  await tab.sees("next level");
  await tab.press("⏎");
  await tab.sees("Mind the Trap");
  await tab.press("⎋");
  await tab.click("My levels");
  await tab.sees("1 pack");
  await tab.sees("1 of 3 won");
  assert.deepEqual((await tab.share()).split("\n").slice(1), [...codes, `Or open ${link}`]);
});

browserTest("quitting a linked level gives its link, and a reload then stays in the menu", async (open) => {
  const link = `${site.url}#${native("share", "world", "--level", 1)}`;
  const tab = await open(link);
  await tab.press("→");
  await tab.page.keyboard.press("Control+c");
  await tab.page.getByRole("dialog").getByText(link).waitFor();
  assert.equal(tab.page.url(), site.url);
});

browserTest("a link that is cut off says so", async (open) => {
  const tab = await open(`${site.url}#${native("share", "world", "--level", 1).slice(0, -9)}`);
  await tab.sees("This code is cut off");
});

browserTest("with no clipboard, a link is shown to be copied by hand", async (open, context) => {
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const tab = await open();
  await tab.press("⏎c");
  await tab.page.getByRole("dialog").getByText(`${site.url}#mhole1`).waitFor();
});

browserTest("markup and escape codes stay text", async (open) => {
  const title = "<script>a()</script>";
  const code = withFile(`${title}\n@%H\n...\n...`, (file) => native("share", "night", "--file", file));
  const tab = await open(`${site.url}#${encodeURIComponent(`<script>a()</script>\x1b[2J ${code}`)}`);
  await tab.sees(title);
  await tab.share();
  await tab.page.keyboard.press("Control+c");
  assert((await tab.page.getByRole("dialog").innerText()).includes(title));
  await tab.button("Back to the game").click();
  await tab.click("Enter code");
  await tab.paste("a\x1b[2Jb");
  await tab.sees("Code: a?[2Jb");
  await tab.page.goto(`${site.url}#%1b[2J<script>a()</script>%`);
  await tab.sees("That link cannot be opened");
});

/** Some seeds do not fit in 32 bits, which is all that a `usize` has in a browser. */
const SEEDS = [...Array(47).keys(), 2n ** 32n, 2n ** 53n + 1n, 2n ** 64n - 1n];

for (const { game, entry, options, afterDeal } of [
  { game: "world", entry: "→→→", options: ["--mode", "easy"], afterDeal: "" },
  { game: "night", entry: "↓→", options: [], afterDeal: "" },
  { game: "room", entry: "↓↓", options: [], afterDeal: "99⏎" },
]) {
  const compare = async (open, context) => {
    // With no graphics card this is far quicker, and it shows that the game plays without WebGL.
    await context.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
    });
    const tab = await open();
    await tab.press(entry);
    for (const seed of SEEDS) {
      await tab.press("⏎\t");
      await tab.page.keyboard.insertText(String(seed));
      await tab.press(`⏎${afterDeal}`);
      await tab.sees("h hint");
      assert.equal(
        (await tab.share()).split("#")[1],
        native("share", game, "--seed", seed, ...options),
        `seed ${seed}`,
      );
      await tab.press("⎋");
    }
  };
  browserTest(`50 seeds deal what the terminal game deals: ${game}`, compare, {
    viewport: { width: 560, height: 400 },
  });
}

for (const [timezoneId, now, date] of [
  ["Pacific/Auckland", "2026-12-25T12:00Z", "2026-12-26"],
  ["Pacific/Honolulu", "2026-12-25T06:00Z", "2026-12-24"],
]) {
  const playDaily = async (open, context) => {
    await context.clock.setFixedTime(now);
    const tab = await open();
    await tab.click("Daily");
    await tab.sees(`daily ${date}`);
    const link = (await tab.share()).split(" ").at(-1);
    const board = (transcript) => transcript.split("\n").filter((line) => /^[^a-z]{8,}$/.test(line));
    const expected = board(native("daily", "--date", date));
    assert(expected.length >= 8);
    assert.deepEqual(board(native("play", link)), expected);
  };
  browserTest(`the daily is the player's own day's: ${timezoneId}`, playDaily, { timezoneId });
}
