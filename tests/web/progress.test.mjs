import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest, linkTo, site } from "./harness.mjs";
import { BUILT } from "./site.mjs";
import { eventually, LEVEL_1, LEVEL_2, worldCode } from "./support.mjs";

const OLD_RELEASE = new URL("../fixtures/release-ed837d5/", import.meta.url);

async function backUp(tab, path = ["more", "back up"]) {
  const download = tab.page.waitForEvent("download");
  for (const name of path) await tab.button(name).click();
  return readFile(await (await download).path());
}

async function restore(tab, buffer) {
  const chooser = tab.page.waitForEvent("filechooser");
  for (const name of ["more", "restore"]) await tab.button(name).click();
  await (await chooser).setFiles({ name: "backup.toml", mimeType: "text/plain", buffer });
}

/** Wins a level of CheeseWorld from its list, and returns to the menu. */
async function win(tab, title, route) {
  await tab.openLevel(title);
  await tab.press(route);
  await tab.sees("★★★");
}

const storage = (tab) => tab.evaluate("({ ...localStorage })");
const hasStars = async (tab, stars) => {
  await tab.toMenu();
  await tab.sees(new RegExp(`CheeseWorld ${stars} of \\d+`));
};

browserTest("what release ed837d5 stored opens whole", async (open) => {
  const stored = JSON.parse(await readFile(new URL("browser-storage.json", OLD_RELEASE)));
  const first = await open();
  await first.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  const tab = await open();
  await hasStars(tab, 3);
  await tab.click("Continue");
  await tab.sees(/Mind the Trap.*beat 3\b/i);
  // With ZQSD, X goes back.
  await tab.press("x");
  await tab.openInWorkshop("My levels");
  await tab.sees("Snack");
  await tab.click("Nap Time");
  await tab.sees(/Nap Time.*Wait For It.*Take Cover/);
  await tab.openInWorkshop("Runs");
  await tab.sees("7 beats");
  const text = (value) => value.slice(value.indexOf("\n"));
  const now = await storage(tab);
  // A save that is continued gets a new name.
  const kept = Object.values(now).map(text);
  for (const [key, value] of Object.entries(stored)) assert(kept.includes(text(value)), key);
});

browserTest("its backup is restored, and a file that is no backup closes nothing", async (open) => {
  const tab = await open(linkTo(1));
  await restore(tab, Buffer.from("@%H"));
  await tab.sees(/Supper.*That file is no backup/);
  await restore(tab, await readFile(new URL("backup.toml", OLD_RELEASE)));
  await tab.sees("Restored");
  await tab.openInWorkshop("My levels");
  await tab.sees("Attic");
});

browserTest("the last move outlasts a closed tab", async (open) => {
  const first = await open(linkTo(1));
  await first.press("→→");
  await Promise.all([first.page.waitForEvent("close"), first.page.close({ runBeforeUnload: true })]);
  const tab = await open();
  await tab.click("Continue");
  await tab.sees(/beat 2\b/i);
});

browserTest("two tabs add to each other's progress", async (open) => {
  const [first, second] = [await open(), await open()];
  await win(first, "Supper", LEVEL_1);
  await win(second, "Mind the Trap", LEVEL_2);
  await hasStars(await open(), 6);
});

browserTest("a tab that is shown again has what another has won", async (open) => {
  const [first, second] = [await open(), await open()];
  await win(second, "Supper", LEVEL_1);
  // Under a driver no tab is ever hidden. Storage reaches another tab a moment later.
  await eventually(async () => {
    await first.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    assert.match(await first.text(), /CheeseWorld +3 of/);
  });
});

browserTest("with storage blocked, the game plays on, says so, and can be backed up", async (open) => {
  const blocked = await open();
  await blocked.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await blocked.reload();
  await win(blocked, "Supper", LEVEL_1);
  await blocked.sees("Progress cannot be saved: this browser blocks storage");
  const backup = await backUp(blocked);

  const tab = await open();
  await restore(tab, backup);
  await hasStars(tab, 3);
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
  await win(tab, "Supper", LEVEL_1);
  await tab.sees("Progress cannot be saved: this browser's storage is full");
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.reload();
  await hasStars(await open(), 3);
});

browserTest("a backup has what the browser has since erased, and is merged into what is there", async (open) => {
  const first = await open();
  await win(first, "Supper", LEVEL_1);
  await first.evaluate("localStorage.clear()");
  const backup = await backUp(first);
  await first.page.close();
  const tab = await open();
  await tab.evaluate("localStorage.clear()");
  await tab.reload();
  await win(tab, "Mind the Trap", LEVEL_2);
  await restore(tab, backup);
  await hasStars(tab, 6);
  await restore(tab, backup);
  await tab.sees("is here already");
});

for (const { name, page, persists } of [
  { name: "a browser that agrees", page: site.url, persists: true },
  { name: "a browser that refuses", page: site.url, persists: false },
  { name: "a file on disk", page: new URL("mousehole.html", BUILT).href, persists: true },
]) {
  browserTest(`a first win asks to keep the files, and offers a backup if need be: ${name}`, async (open, context) => {
    await context.addInitScript((persists) => {
      window.asked = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++window.asked && persists;
    }, persists);
    const tab = await open(`${page}#${worldCode(1)}`);
    const offer = tab.page.getByText("kept only in this browser");
    await tab.press(LEVEL_1.slice(0, -1));
    assert.equal(await tab.evaluate("asked"), 0);
    await tab.press("↑");
    await tab.sees("★★★");
    assert.equal(await offer.isVisible(), false);
    await tab.toMenu();
    if (page === site.url) await eventually(async () => assert.equal(await tab.evaluate("asked"), 1));
    if (page === site.url && persists) return assert.equal(await offer.isVisible(), false);
    await offer.waitFor();
    assert.match(String(await backUp(tab, ["save a copy"])), /stars = 3/);
    await tab.reload();
    await tab.click("Settings");
    await tab.toMenu();
    assert.equal(await offer.isVisible(), false);
  });
}

browserTest(
  "a refusal that comes late does not move the menu, and is told when it next opens",
  async (open, context) => {
    await context.addInitScript(() => {
      if (navigator.storage)
        navigator.storage.persist = () => new Promise((answer) => Object.assign(window, { answer }));
    });
    const tab = await open(linkTo(1));
    await tab.press(LEVEL_1);
    await tab.toMenu();
    const before = await tab.find("Workshop");
    await tab.evaluate("answer(false)");
    await tab.press("↓");
    assert.deepEqual(await tab.find("Workshop"), before);
    await tab.click("Workshop");
    await tab.toMenu();
    assert(await tab.button("save a copy").isVisible());
  },
);
