import assert from "node:assert/strict";
import { browserTest } from "./harness.mjs";
import { eventually } from "./support.mjs";

const DEN = "Den\n@%H\n...\n^..\n";
const LOFT = "Loft\n@%H\n...\n..^\n";
const README = "Levels by the author.\nWrite to me@example.org\n";

function put(tab, name, text) {
  return tab.page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`mousehole/levels/${name}`, `1\n${text}`],
  );
}

/** The text of each file under `levels/`, by its path from there. */
async function levels(tab) {
  const stored = Object.entries(await tab.page.evaluate(() => ({ ...localStorage })));
  const files = stored.filter(([key]) => key.startsWith("mousehole/levels/"));
  return Object.fromEntries(files.map(([key, value]) => [key.split("levels/")[1], value.replace(/^\d+\n/, "")]));
}

browserTest("a pack is renamed, reordered, linked and deleted, and its README stays", async (open) => {
  const tab = await open();
  const files = { "Attic/01-den.night": DEN, "Attic/02-loft.night": LOFT, "Attic/README.txt": README };
  for (const [name, text] of Object.entries(files)) await put(tab, name, text);
  await tab.openInWorkshop("My levels");
  await tab.sees("A pack of 2 levels");
  await tab.press("t &1.5⏎");
  await tab.sees("► Attic &1.5/");
  await tab.press("⏎");
  await tab.sees("► Den");
  await tab.press("+");
  await tab.sees("level 2");
  const { "Attic/mousehole-pack.toml": index, ...others } = await levels(tab);
  assert.match(index, /name = "Attic &1.5"/);
  assert.deepEqual(others, files);

  await tab.press("⎋");
  await tab.sees("1 pack");
  const link = (await tab.share()).split(/\s/).at(-1);
  await tab.page.keyboard.press("Delete");
  await tab.press("→⏎");
  await tab.sees("No levels yet");
  assert.deepEqual(await levels(tab), { "Attic/README.txt": README });

  await (await open(link.slice(0, link.lastIndexOf("-")))).sees("has 2 codes, and 1 of them came");
  await (await open(link)).sees(/Loft.*Attic &1.5, 1 of 2/);
});

browserTest("a draft does not replace a level that has changed since", async (open) => {
  const tab = await open();
  await put(tab, "den.night", DEN);
  await tab.openInWorkshop("My levels");
  await tab.sees("► Den");
  await tab.press("e↓#");
  await tab.toMenu();
  await tab.sees("1 draft");
  await put(tab, "den.night", LOFT);
  await tab.reload();
  await tab.openInWorkshop("My levels");
  await tab.sees("A draft");
  await tab.press("⏎k→⏎");
  await tab.sees("den.night has been changed elsewhere");
  const expected = { "den.night": LOFT, "den-2.night": "Den\n@%H\n#..\n^..\n" };
  await eventually(async () => assert.deepEqual(await levels(tab), expected));
});
