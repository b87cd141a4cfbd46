import assert from "node:assert/strict";
import { browserTest, LEVEL_1, site, win } from "./harness.mjs";
import { BUILT, DESKTOP, eventually, SIDEWAYS, SPRAWL, UPRIGHT } from "./support.mjs";

browserTest("a level is won by keys, with no click first", async (open) => {
  const tab = await open();
  await tab.press(`→→→→⏎${LEVEL_1}`);
  await tab.sees("Home! ★★★");
});

browserTest("every entry of the menu opens with a click", async (open) => {
  const tab = await open();
  const entries = {
    Levels: "Mind the Trap",
    Daily: "daily 2",
    Calendar: "streak",
    Story: "Front Door",
    Endless: "the seed chooses",
    Explore: "your name?",
    Journal: "Journal",
    Editor: "Cheese Eater",
    "My levels": "No levels yet",
    Runs: "Runs",
    "Enter code": "Paste a code or several",
    Settings: "Dvorak",
  };
  for (const [entry, part] of Object.entries(entries)) {
    await tab.click(entry);
    await eventually(async () => assert.doesNotMatch(await tab.text(), /esc quit/));
    await tab.sees(part);
    await tab.page.reload();
  }
});

browserTest("the game follows the window's size", async (open) => {
  const tab = await open();
  for (const [width, height, size] of [
    [1600, 1034, { columns: 160, rows: 50 }],
    [640, 418, { columns: 80, rows: 24 }],
    [240, 194, { columns: 60, rows: 20 }],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await eventually(async () => assert.deepEqual(await tab.size(), size));
    await tab.sees("esc quit");
  }
});

/** Runs in the page. Counts the pixels of pictures on a screenshot, and those in the wrong colour. */
async function checkPictures(png) {
  const image = await createImageBitmap(new Blob([png]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const { cols, rows, buffer } = document.querySelector("#screen").terminal;
  const box = document.querySelector(".xterm-screen").getBoundingClientRect();
  const [left, top, side] = [box.x, box.y, box.width / cols].map((length) => Math.round(length * devicePixelRatio));
  const pageColour = buffer.active.getLine(0).getCell(0).getBgColor();
  const expectedAt = (x, y) => {
    const cell = buffer.active.getLine(Math.floor(y / side / 2))?.getCell(Math.floor(x / side));
    const inkedHalf = ["▀", "▄", " "].indexOf(cell?.getChars());
    if (inkedHalf < 0 || cell.isInverse()) return undefined;
    return Math.floor(y / side) % 2 === inkedHalf ? cell.getFgColor() : cell.getBgColor();
  };
  // An emulated phone places the canvas only to the nearest CSS pixel.
  const shifts = [0, 1 - devicePixelRatio, devicePixelRatio - 1];
  const counts = { all: 0, wrong: 0 };
  for (let y = 0; y < rows * side * 2; y++) {
    for (let x = 0; x < cols * side; x++) {
      if ([undefined, pageColour].includes(expectedAt(x, y))) continue;
      const at = 4 * ((top + y) * image.width + left + x);
      const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      counts.all++;
      if (!shifts.some((dx) => shifts.some((dy) => expectedAt(x + dx, y + dy) === colour))) counts.wrong++;
    }
  }
  return counts;
}

for (const [name, device] of Object.entries({ DESKTOP, UPRIGHT, SIDEWAYS })) {
  const check = async (open) => {
    const tab = await open();
    await tab.sees("esc quit");
    await eventually(async () => {
      const { all, wrong } = await tab.page.evaluate(checkPictures, new Uint8Array(await tab.page.screenshot()));
      assert(all > 10_000);
      assert.equal(wrong, 0);
    });
  };
  browserTest(`pictures have no seams: ${name}`, check, device);
}

browserTest("the browser keeps its shortcuts", async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
  });
  const shortcuts = ["Control+r", "Control+l", "Control+f", "Control+=", "Meta+r", "Alt+ArrowRight", "F5", "F12"];
  for (const key of [...shortcuts, "ArrowDown"]) await tab.page.keyboard.press(key);
  const taken = await tab.page.evaluate(() => window.keys.filter((key) => key.defaultPrevented).map(({ key }) => key));
  assert.deepEqual(taken, ["ArrowDown"]);
});

browserTest("no screen offers what only a terminal has", async (open) => {
  const tab = await open();
  await tab.press("?");
  assert.doesNotMatch(await tab.sees("ctrl-c quit"), /suspend/);
  await tab.press("⎋");
  await tab.click("My levels");
  assert.doesNotMatch(await tab.sees("No levels yet"), /folder|mousehole/);
});

browserTest("a character that is typed with AltGr arrives", async (open, context) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "Win32" }));
  const tab = await open();
  await tab.click("Enter code");
  // Windows gives AltGr as Ctrl and Alt.
  await tab.page.evaluate(() => {
    const modifiers = { key: "@", ctrlKey: true, altKey: true, bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...modifiers, keyCode: 81 }));
    document.activeElement.dispatchEvent(new KeyboardEvent("keypress", { ...modifiers, charCode: 64 }));
  });
  await tab.sees("Code: @");
});

browserTest("a pasted grid is edited, kept and listed", async (open) => {
  const tab = await open();
  await tab.paste("Snack\n@%H\n...\n...");
  await tab.sees("par 2");
  await tab.press("k");
  await tab.sees("Kept as");
  await tab.page.reload();
  await tab.click("My levels");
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
  const tab = await open();
  await tab.press("→→→→⏎→⎋");
  await tab.sees("Continue");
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
  const tab = await open();
  const sounds = () => tab.page.evaluate(() => window.sounds);
  await tab.press("→→→→⏎→→");
  await eventually(async () => assert((await sounds())[0].hasEnded));
  assert((await sounds())[0].peak > 0.05);
  await tab.press("m→↓→→↑");
  await tab.sees("Home! ★★★");
  assert.equal((await sounds()).length, 1);
});

browserTest("quitting shows the parting words, and then the menu", async (open) => {
  const tab = await open();
  await win(tab, LEVEL_1);
  await tab.page.keyboard.press("Control+c");
  assert.match(await tab.page.getByRole("dialog").innerText(), /3 of 3 stars/);
  await tab.button("Back to the game").click();
  await tab.sees("3 of 60 stars");
  await tab.click("Learn");
  await tab.sees("Mind the Trap");
});

browserTest("the single file plays, searches and shares a bare code from disk", async (open) => {
  const tab = await open(new URL("mousehole.html", BUILT).href);
  await tab.paste("@%H\n...\n...");
  await tab.sees("par 2");
  assert.equal(tab.page.workers().length, 1);
  assert.match(await tab.share(), /Try it: mhole1\w+$/);
  await tab.page.reload();
  await tab.sees("1 draft to finish");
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
