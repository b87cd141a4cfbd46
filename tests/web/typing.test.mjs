import assert from "node:assert/strict";
import { browserTest } from "./harness.mjs";
import { eventually } from "./support.mjs";
import { UPRIGHT } from "./tab.mjs";

const hasKeyboard = (tab) => tab.evaluate("document.activeElement.id === 'field'");
const value = (tab) => tab.evaluate("document.querySelector('#field').value");

/** As Android's keyboard does, which holds a word open until it is over. */
function compose(tab, text, replacing = {}) {
  const end = { selectionStart: text.length, selectionEnd: text.length };
  return tab.session.send("Input.imeSetComposition", { text, ...end, ...replacing });
}

/** Opens the prompt for a level's title. */
async function askForTitle(tab) {
  await tab.paste("@%H\n...\n...");
  await tab.sees("par 2");
  await tab.press("t");
  await tab.page.locator("#field").waitFor({ state: "attached" });
}

browserTest(
  "the keyboard comes up only when asked for, and a word being composed is neither lost nor doubled",
  async (open) => {
    const tab = await open();
    await askForTitle(tab);
    assert.equal(await hasKeyboard(tab), false);
    await tab.page.getByPlaceholder("Tap here to type").tap();
    assert.equal(await hasKeyboard(tab), true);
    await tab.page.keyboard.insertText("stars");
    await compose(tab, "stars", { replacementStart: 0, replacementEnd: 5 });
    for (const word of ["star", "sta", "stai", "stairs"]) await compose(tab, word);
    await tab.page.locator("#row .main").tap();
    await tab.page.locator("#field").waitFor({ state: "hidden" });
    assert.equal(await hasKeyboard(tab), false);
    await tab.sees(/\bstairs\b/);
  },
  UPRIGHT,
);

browserTest("keys edit text with no click first, and the element follows the game", async (open) => {
  const tab = await open();
  await askForTitle(tab);
  await tab.press("stars←←i");
  await tab.press("x");
  await tab.page.keyboard.press("Backspace");
  await tab.sees("stairs");
  await tab.page.keyboard.press("Control+u");
  assert.equal(await value(tab), "");
  await tab.page.keyboard.insertText("Zoë猫".repeat(30));
  const kept = await value(tab);
  assert(kept.length < 60);
  assert((await tab.text()).replace(/[^Zoë猫]/g, "").includes(kept));
  await tab.press("⏎");
  await eventually(async () => assert.equal(await hasKeyboard(tab), false));
  await tab.sees("Zoë猫");
});

browserTest("the house is walked by typing, and a shortcut that its ending names works", async (open) => {
  const tab = await open();
  await tab.click("Haunted House", "Explore");
  await tab.press("Quinn⏎dining room⏎2⏎");
  await tab.sees("GAME OVER");
  await tab.page.keyboard.press("Control+s");
  await tab.sees("Copied.");
  await tab.press("retry⏎");
  await tab.sees("has locked itself, Quinn");
});

browserTest("a character that is typed with AltGr arrives", async (open) => {
  const tab = await open();
  await tab.paste("@%H\n...\n...");
  const before = await tab.sees("par 2");
  // Windows gives AltGr as Ctrl and Alt. This one changes the brush.
  await tab.page.keyboard.press("Control+Alt+]");
  await eventually(async () => assert.notEqual(await tab.text(), before));
});
