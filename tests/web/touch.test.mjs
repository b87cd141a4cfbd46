import assert from "node:assert/strict";
import { browserTest, LEVEL_1 } from "./harness.mjs";
import { eventually, SIDEWAYS, UPRIGHT } from "./support.mjs";

for (const [name, phone] of Object.entries({ UPRIGHT, SIDEWAYS })) {
  const winByTouch = async (open) => {
    const tab = await open();
    await tab.tap("Learn");
    await tab.swipe(LEVEL_1);
    await tab.sees("Home! ★★★");
    await tab.button("retry").tap();
    for (const [button, part] of [
      ["right", "Beat   1"],
      ["wait", "Beat   2"],
      ["undo", "Beat   1"],
      ["hint", "Hint: go right"],
      ["back", "Continue"],
      ["enter", "level"],
    ]) {
      const { width, height } = await tab.button(button).boundingBox();
      assert(Math.min(width, height) >= 44, `${button} is too small for a thumb`);
      await tab.button(button).tap();
      await tab.sees(part);
    }
  };
  browserTest(`a level is won by touch, and the buttons work: ${name}`, winByTouch, phone);
}

browserTest(
  "only a text field asks for the keyboard",
  async (open) => {
    const tab = await open();
    const inputMode = () => tab.page.evaluate(() => document.activeElement.inputMode);
    assert.equal(await inputMode(), "none");
    await tab.tap("Explore");
    assert.equal(await inputMode(), "text");
    // A phone's keyboard sends text, and no keys.
    await tab.page.keyboard.insertText("Zoë猫");
    await tab.button("enter").tap();
    await tab.sees("Welcome, Zoë猫");
    await tab.button("back").tap();
    await eventually(async () => assert.equal(await inputMode(), "none"));
    await tab.button("Keyboard").tap();
    assert.equal(await inputMode(), "text");
  },
  UPRIGHT,
);

browserTest(
  "a button pastes",
  async (open) => {
    const tab = await open();
    await tab.page.evaluate(() => navigator.clipboard.writeText("@%H\n...\n..."));
    await tab.button("Paste").tap();
    await tab.sees("par 2");
  },
  UPRIGHT,
);

browserTest(
  "turning the phone leaves nothing of the old screen behind",
  async (open) => {
    const tab = await open();
    await tab.paste("@%H\n...\n...");
    const before = await tab.sees("★ Short");
    for (const { viewport } of [SIDEWAYS, UPRIGHT]) {
      const size = await tab.size();
      await tab.page.setViewportSize(viewport);
      await eventually(async () => assert.notDeepEqual(await tab.size(), size));
      await tab.sees("esc back");
    }
    await eventually(async () => assert.equal(await tab.text(), before));
  },
  UPRIGHT,
);

browserTest(
  "a finger paints in the editor, and a stroke is one undo",
  async (open) => {
    const tab = await open();
    await tab.paste("@..\n...\n..H");
    await tab.sees("par 4");
    await tab.press("]]]");
    await tab.sees("Brush  barrel");
    const [[right, top], [left, bottom]] = [await tab.find("──╮"), await tab.find("╰──")];
    await tab.drag(...[0.2, 0.5, 0.8].map((part) => [left + part * (right - left), (top + bottom) / 2]));
    await tab.sees("cannot be won");
    await tab.button("undo").tap();
    await tab.sees("par 4");
  },
  SIDEWAYS,
);
