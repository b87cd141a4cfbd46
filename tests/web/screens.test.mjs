import assert from "node:assert/strict";
import { browserTest, linkTo, site } from "./harness.mjs";
import { eventually, LEVEL_1, SPRAWL } from "./support.mjs";
import { DESKTOP, SIDEWAYS, SMALL, UPRIGHT } from "./tab.mjs";

browserTest("keys work with no click first, and after Shift-Tab", async (open) => {
  const tab = await open(linkTo(1));
  await tab.press(LEVEL_1.slice(0, 3));
  await tab.page.keyboard.press("Shift+Tab");
  await tab.button("more").focus();
  await tab.press(`${LEVEL_1.slice(3, -1)} `);
  await tab.sees(/beat 7\b/i);
  await tab.press("↑");
  await tab.sees("★★");
});

browserTest("the browser keeps its shortcuts, and Esc on the menu quits nothing", async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
  });
  const shortcuts = ["r", "l", "f", "=", "-", "c", "u"].map((key) => `Control+${key}`);
  for (const key of [...shortcuts, "Meta+r", "Alt+ArrowRight", "Alt+d", "F5", "F12", "Escape"]) {
    await tab.page.keyboard.press(key);
  }
  const taken = await tab.page.evaluate(() => window.keys.filter((key) => key.defaultPrevented).map(({ key }) => key));
  assert.deepEqual(taken, ["Escape"]);
  await tab.seesMenu();
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});

browserTest("the game fills the window, whatever its size", async (open) => {
  const tab = await open();
  for (const [width, height, size] of [
    [1280, 800, [128, 40]],
    [1600, 1000, [160, 50]],
    [640, 408, [80, 24]],
    [240, 194, [48, 17]],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await eventually(async () => {
      const { columns, rows } = await tab.grid();
      assert.deepEqual([columns, rows], size);
    });
    await tab.sees("CheeseWorld");
  }
});

/** Runs in the page. Counts the cells of pictures, those with more than their two colours, and blends on screen. */
async function countFaults(png) {
  const pixels = (context, ...area) => new Uint32Array(context.getImageData(...area).data.buffer);
  const canvas = document.querySelector("#screen");
  const context = canvas.getContext("2d");
  const rows = canvas.game.text().split("\n");
  const side = canvas.height / rows.length / 2;
  const colours = rows.flatMap((line, row) =>
    Array.from(
      line.matchAll(/[▀▄]/g),
      ({ index }) => new Set(pixels(context, index * side, row * side * 2, side, side * 2)),
    ),
  );

  const image = await createImageBitmap(new Blob([png]));
  const screenshot = new OffscreenCanvas(image.width, image.height).getContext("2d");
  screenshot.drawImage(image, 0, 0);
  const painted = new Set(pixels(context, 0, 0, canvas.width, canvas.height));
  const blends = pixels(screenshot, 0, 0, image.width, image.height).filter((pixel) => !painted.has(pixel)).length;
  return { cells: colours.length, seams: colours.filter(({ size }) => size > 2).length, blends };
}

/** Runs in the page. The width of the narrowest run of a cheese's rind, which is one pixel of its sprite. */
function spriteScale() {
  const canvas = document.querySelector("#screen");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const marks = Array.from(new Uint32Array(data.buffer), (pixel) => (pixel === 0xff27a2d9 ? "#" : " ")).join("");
  return Math.min(...(marks.match(/#+/g) ?? []).map((run) => run.length)) / devicePixelRatio;
}

const ZOOMED = { viewport: { width: 803, height: 511 }, deviceScaleFactor: 1.25 };
for (const [name, device] of Object.entries({ DESKTOP, ZOOMED, UPRIGHT, SMALL, SIDEWAYS })) {
  const check = async (open) => {
    const tab = await open();
    await tab.seesMenu();
    const png = await tab.page.locator("#screen").screenshot({ style: "#more { opacity: 0 }" });
    const { cells, ...faults } = await tab.page.evaluate(countFaults, new Uint8Array(png));
    assert(cells > 20);
    assert.deepEqual(faults, { seams: 0, blends: 0 });
    await tab.page.goto(linkTo(1));
    await tab.sees("Supper");
    // A picture in cells has pixels as wide as a cell.
    assert((await tab.page.evaluate(spriteScale)) < (await tab.grid()).cell);
  };
  browserTest(`pictures have no seams, and sprites are in real pixels: ${name}`, check, device);
}

browserTest("the live clock stops while the page lacks the focus, or a dialog is open", async (open, context) => {
  await context.clock.install();
  const tab = await open(linkTo(1));
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await tab.press("p→");
  const beat = async () => Number(/beat +(\d+)/i.exec(await tab.text())[1]);
  for (const [stop, start] of [
    ["dispatchEvent(new Event('blur'))", "dispatchEvent(new Event('focus'))"],
    ["document.querySelector('#more').click()", "document.querySelector('#close').click()"],
  ]) {
    const before = await beat();
    await tab.evaluate(stop);
    await context.clock.runFor(10_000);
    assert.equal(await beat(), before);
    await tab.evaluate(start);
    await context.clock.runFor(1200);
    assert.equal(await beat(), before + 1);
  }
});

browserTest(
  "reduced motion is the default for Motion, until the player chooses",
  async (open) => {
    const tab = await open();
    await tab.click("Settings", "Motion");
    await tab.sees("Still pictures");
    await tab.press("↑→");
    await tab.reload();
    await tab.click("Settings", "Motion");
    await tab.sees("Still pictures");
    await tab.press("→");
    await tab.reload();
    await tab.click("Settings", "Motion");
    await tab.sees("Things slide");
  },
  { ...DESKTOP, reducedMotion: "reduce" },
);

browserTest("a pasted grid is edited, kept and listed", async (open) => {
  const tab = await open();
  await tab.paste("Snack\n@%H\n...\n...");
  await tab.sees("par 2");
  await tab.press("k");
  await tab.sees("Kept as");
  await tab.reload();
  await tab.openInWorkshop("My levels");
  await tab.sees("Snack");
});

browserTest("keys are answered during a search, and a change cancels it", async (open) => {
  const tab = await open();
  await tab.paste(SPRAWL);
  const worker = await eventually(() => tab.page.workers()[0] ?? assert.fail("no search has begun"));
  let isCancelled = false;
  worker.on("close", () => {
    isCancelled = true;
  });
  await tab.paste("@%H\n...\n...");
  await tab.sees("par 2");
  await eventually(() => assert(isCancelled));
});

browserTest("no timer runs on a still screen", async (open, context) => {
  await context.addInitScript(() => {
    window.timers = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
      const original = window[name];
      window[name] = (callback, ...rest) =>
        original(
          (...args) => {
            window.timers++;
            callback(...args);
          },
          ...rest,
        );
    }
  });
  const tab = await open(linkTo(1));
  await tab.press("→");
  await eventually(async () => {
    const before = await tab.page.evaluate(() => window.timers);
    await tab.page.waitForTimeout(3000);
    assert.equal(await tab.page.evaluate(() => window.timers), before);
  });
});

/** Runs in the page. Notes how loud each sound that starts is. */
function listen() {
  window.sounds = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
    const sound = { peak, hasEnded: false };
    this.addEventListener("ended", () => Object.assign(sound, { hasEnded: true }));
    window.sounds.push(sound);
    start.call(this);
  };
}

browserTest("sounds play to their end, unless they are muted", async (open, context) => {
  await context.addInitScript(listen);
  const tab = await open(linkTo(1));
  const sounds = () => tab.page.evaluate(() => window.sounds);
  await tab.press("→→");
  await eventually(async () => assert((await sounds())[0].hasEnded));
  assert((await sounds())[0].peak > 0.05);
  await tab.press("m→↓→→↑");
  await tab.sees("★★★");
  assert.equal((await sounds()).length, 1);
});

browserTest("a game that cannot be loaded says so", async (_, context) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText(/cannot be loaded.*404/).waitFor();
});

browserTest(
  "without JavaScript the page says that it needs it",
  async (_, context) => {
    const page = await context.newPage();
    await page.goto(site.url);
    assert.equal(await page.title(), "Mousehole");
    assert(await page.locator("noscript").isVisible());
  },
  { javaScriptEnabled: false },
);
