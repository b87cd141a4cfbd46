import assert from "node:assert/strict";
import { browserTest, linkTo, site } from "./harness.mjs";
import { eventually, LEVEL_1 } from "./support.mjs";
import { UPRIGHT } from "./tab.mjs";

/** Waits until the history has caught up with the screens. */
const isAt = (tab, depth) => eventually(async () => assert.equal(await tab.evaluate("history.state.depth"), depth));

async function back(tab, depth) {
  await isAt(tab, depth);
  // Later, since a page that has been left cannot answer.
  await tab.evaluate("setTimeout(() => history.back())");
}

const hasLeft = (tab) => eventually(() => assert.equal(tab.page.url(), "about:blank"));

browserTest(
  "Back closes one screen at a time, and leaves only from the menu",
  async (open, context) => {
    await context.addInitScript(() => {
      const { pushState } = history;
      history.pushState = (...args) => {
        if (!navigator.userActivation.isActive) reportError(new Error("an entry was made with no gesture"));
        pushState.apply(history, args);
      };
    });
    const tab = await open(linkTo(1));
    await tab.swipe("→");
    await tab.tapButton("more", "help", "more");
    await back(tab, 3);
    await tab.page.getByRole("dialog").waitFor({ state: "hidden" });
    await back(tab, 2);
    await tab.button("hint").waitFor();
    await back(tab, 1);
    await tab.seesMenu();
    await back(tab, 0);
    await hasLeft(tab);
  },
  UPRIGHT,
);

browserTest("Back leaves an untouched link", async (open) => {
  const tab = await open(linkTo(1));
  await tab.sees("Supper");
  await back(tab, 0);
  await hasLeft(tab);
});

browserTest("screens that the game closes leave no entries behind", async (open) => {
  const tab = await open(linkTo(1));
  await tab.press(LEVEL_1);
  await isAt(tab, 2);
  await tab.press("⎋");
  await tab.seesMenu();
  await back(tab, 0);
  await hasLeft(tab);
});

browserTest("a reload returns to the editor's draft, and to a result", async (open) => {
  const tab = await open();
  await tab.paste("Snack\n@%H\n...\n...");
  await tab.sees("par 2");
  await tab.reload();
  await tab.sees(/Editor.*Snack/);
  await tab.page.goto(linkTo(1));
  await tab.sees("Supper");
  await tab.press(LEVEL_1);
  await isAt(tab, 2);
  await tab.reload();
  await tab.sees(/Supper.*★★★/);
  await tab.toMenu();
  await tab.sees("1 draft");
});

browserTest("a link opens once: a reload returns to the move, or to the menu", async (open) => {
  const tab = await open(linkTo(1));
  assert.equal(tab.page.url(), site.url);
  await tab.press("→→");
  await isAt(tab, 1);
  await tab.reload();
  await tab.sees(/Supper.*beat 2\b/i);
  await back(tab, 1);
  await tab.seesMenu();
  await isAt(tab, 0);
  await tab.reload();
  await tab.seesMenu();
  await tab.page.goto(linkTo(1));
  await tab.sees(/Supper.*beat 2\b/i);
  assert.equal(await tab.evaluate("Object.keys(localStorage).filter((key) => key.includes('/saves/')).length"), 1);
});
