import assert from "node:assert/strict";
import { browserTest, linkTo } from "./harness.mjs";
import { LEVEL_1 } from "./support.mjs";
import { UPRIGHT } from "./tab.mjs";

browserTest("a screen reader is told enough to choose a game and win it", async (open) => {
  const tab = await open();
  assert.doesNotMatch(await tab.hears(/Haunted House[\s\S]*Selected: CheeseWorld/), /[▀▄─]/);
  await tab.press("↓");
  assert.doesNotMatch(await tab.hears(/Selected: /), /Workshop/);
  await tab.page.goto(linkTo(1));
  await tab.hears(/Supper[\s\S]*Home[\s\S]*Right: /);
  await tab.press("→→");
  await tab.hears(/You eat cheese/);
  await tab.press("h");
  await tab.hears(/Hint: go right/);
  assert.match(await tab.page.getByRole("region", { name: "On the screen" }).textContent(), /Supper[\s\S]*Right: /);
  await tab.press(LEVEL_1.slice(2));
  await tab.hears(/★★★/);
});

browserTest(
  "a phone's screen reader, which takes the swipes, has buttons for the moves",
  async (open) => {
    const tab = await open(linkTo(1));
    await tab.button("right").dispatchEvent("click");
    await tab.sees(/beat 1\b/i);
  },
  UPRIGHT,
);
