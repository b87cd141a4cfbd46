import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest, LEVEL_1, LEVEL_2, win } from "./harness.mjs";

async function backUp(tab) {
  const download = tab.page.waitForEvent("download");
  await tab.button("Back up").click();
  return readFile(await (await download).path());
}

async function restore(tab, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.button("Restore").click();
  await (await chooser).setFiles({ name: "backup.toml", mimeType: "text/plain", buffer });
}

async function winLevel2(tab) {
  await tab.click("Levels");
  await tab.press(`↓⏎${LEVEL_2}`);
  await tab.sees("Home! ★★★");
}

browserTest("stars outlast a reload", async (open) => {
  const tab = await open();
  await win(tab, LEVEL_1);
  await tab.page.reload();
  await tab.sees("3 of 60 stars");
});

browserTest("the last move outlasts a closed tab, and the newest save comes first", async (open) => {
  for (const moves of ["→", "→→→", "→→"]) {
    const tab = await open();
    await tab.click("Learn");
    await tab.press(moves);
    await tab.page.close({ runBeforeUnload: true });
    await tab.page.waitForEvent("close");
  }
  const tab = await open();
  await tab.sees("1 of 3");
  await tab.press("⏎");
  await tab.sees("Beat   2");
});

browserTest("two tabs add to each other's progress", async (open) => {
  const [first, second] = [await open(), await open()];
  await win(first, LEVEL_1);
  await winLevel2(second);
  await (await open()).sees("6 of 60 stars");
});

browserTest("with storage blocked, the game plays on, says so, and can be backed up", async (open) => {
  const blocked = await open();
  await blocked.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await blocked.page.reload();
  await win(blocked, LEVEL_1);
  await blocked.sees("Progress cannot be saved: this browser blocks storage");
  const backup = await backUp(blocked);

  const tab = await open();
  await tab.sees("0 of 60 stars");
  await restore(tab, backup);
  await tab.sees("3 of 60 stars");
});

browserTest("with storage full, the game says so, and saves once there is room", async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await win(tab, LEVEL_1);
  await tab.sees("Progress cannot be saved: this browser's storage is full");
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.page.reload();
  await tab.sees("3 of 60 stars");
});

browserTest("a backup is merged into what is there", async (open) => {
  const tab = await open();
  await win(tab, LEVEL_1);
  await tab.press("k");
  await tab.sees("Kept.");
  const backup = await backUp(tab);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.reload();
  await winLevel2(tab);
  await restore(tab, backup);
  await tab.sees("6 of 60 stars");
  await restore(tab, backup);
  await tab.sees("is here already");
  await restore(tab, Buffer.from("@%H"));
  await tab.sees("That file is no backup");
  await tab.click("Runs");
  assert.match(await tab.sees("7 beats"), /1 run/);
});
