import assert from "node:assert/strict";
import { browserTest, linkTo } from "./harness.mjs";
import { eventually, LEVEL_1 } from "./support.mjs";
import { SIDEWAYS, SMALL, UPRIGHT } from "./tab.mjs";

const phoneTest = (name, body) => browserTest(name, body, UPRIGHT);

/** The buttons that can be seen, each with its box. */
async function buttons(tab) {
  const all = await tab.page.locator("#row button:visible, .has-arrows #arrows button").all();
  return Object.fromEntries(
    await Promise.all(
      all.map(async (one) => [
        (await one.getAttribute("aria-label")) ?? (await one.innerText()),
        await one.boundingBox(),
      ]),
    ),
  );
}

for (const [name, phone] of Object.entries({ UPRIGHT, SMALL, SIDEWAYS })) {
  const winByTouch = async (open) => {
    const tab = await open(linkTo(1));
    await tab.sees("Swipe to move");
    const inPlay = await buttons(tab);
    assert.deepEqual(Object.keys(inPlay), ["back", "undo", "wait", "hint", "more"]);
    for (const { x, y, width, height } of Object.values(inPlay)) {
      assert(Math.min(width, height) >= 44);
      assert(x >= 0 && y >= 0 && x + width <= phone.viewport.width && y + height <= phone.viewport.height);
    }
    for (const [button, part] of [
      ["wait", /beat 1\b/i],
      ["undo", /beat 0\b/i],
      ["hint", "Hint: go right"],
    ]) {
      await tab.tapButton(button);
      await tab.sees(part);
    }
    await tab.swipe(LEVEL_1);
    await tab.button("share").waitFor();
    const onResult = await buttons(tab);
    for (const button of ["back", "undo", "more"]) assert.deepEqual(onResult[button], inPlay[button]);
    await tab.tapButton("more", "retry");
    await tab.sees(/beat 0\b/i);
    await tab.tapButton("back");
    await tab.seesMenu();
  };
  browserTest(`a level is won by touch, with five buttons that keep their places: ${name}`, winByTouch, phone);
}

phoneTest("text is 13 px, and an 8x8 board is as wide as the screen", async (open) => {
  const tab = await open(linkTo(1));
  const floor = await tab.page.evaluate(() => {
    const canvas = document.querySelector("#screen");
    const { data } = canvas.getContext("2d").getImageData(0, 100, canvas.width, 1);
    return new Uint32Array(data.buffer).filter((pixel) => [0xff452a2c, 0xff573436].includes(pixel)).length;
  });
  assert.equal(floor / 3, 384);
  const { columns, rows, cell, width } = await tab.grid();
  assert.deepEqual([columns, rows, cell, width], [48, 38, 8, 384]);
  const font = await tab.page.evaluate(() => {
    let size;
    CanvasRenderingContext2D.prototype.fillText = function () {
      size = Number(/(\d+)px/.exec(this.font)[1]) / devicePixelRatio;
    };
    document.dispatchEvent(new Event("visibilitychange"));
    return size;
  });
  assert(font >= 13, `${font} px`);
});

phoneTest("a tap 14 px above or below a row of a list opens that row", async (open) => {
  const tab = await open();
  for (const off of [-14, 14]) {
    const [x, y] = await tab.find("Workshop");
    await tab.pause();
    await tab.drag([x, y + off]);
    await tab.sees("My levels");
    await tab.tapButton("back");
  }
});

phoneTest("a list follows a finger that drags it", async (open) => {
  const tab = await open();
  await tab.tap("CheeseWorld", "All levels");
  const [x, y] = await tab.find("Take Cover");
  for (const _ of ["first", "second", "third"]) await tab.drag([x, y], [x, y - 60], [x, y - 128]);
  await tab.sees(/► ?13 /);
});

phoneTest("Settings adds arrows, and they and undo repeat when held", async (open) => {
  const tab = await open();
  await tab.tap("Settings", "Arrows");
  assert.doesNotMatch(await tab.text(), /Glyphs|Pointer|Keys/);
  await tab.swipe("→");
  await tab.page.goto(linkTo(1));
  await tab.sees("Supper");
  assert.equal(Object.keys(await buttons(tab)).length, 9);
  for (const [button, part] of [
    ["right", /beat 5\b/i],
    ["undo", /beat 0\b/i],
  ]) {
    const { x, y } = await tab.button(button).boundingBox();
    await tab.touch("touchStart", [x + 20, y + 20]);
    await tab.sees(part);
    await tab.touch("touchEnd");
  }
});

/** The first finger has gone as far as a swipe before the second lands. */
async function pinch(tab, [x, y]) {
  await tab.touch("touchStart", [x, y]);
  await tab.touch("touchMove", [x + 10, y]);
  await tab.touch("touchStart", [x + 10, y], [x - 20, y]);
  for (const far of [30, 60, 90]) await tab.touch("touchMove", [x + far, y], [x - far, y]);
  await tab.touch("touchEnd");
}

phoneTest("a pinch zooms, and makes no move", async (open) => {
  const tab = await open(linkTo(1));
  const before = await tab.sees("par 7");
  await pinch(tab, [195, 300]);
  await eventually(async () => assert((await tab.evaluate("visualViewport.scale")) > 1));
  assert.equal(await tab.text(), before);
});

/** Opens an empty 3x3 board in the editor, with a barrel on the brush. Gives three places across its middle row. */
async function edit(tab) {
  await tab.page.evaluate(() => navigator.clipboard.writeText("@..\n...\n..H"));
  await tab.tapButton("more", "paste");
  await tab.sees("par 4");
  await tab.press("]]]");
  const { x, y, width, height } = await tab.page.evaluate(() => {
    const canvas = document.querySelector("#screen");
    const [box, xs, ys] = [canvas.getBoundingClientRect(), [], []];
    for (let y = 4; y < box.height; y += 16) {
      for (let x = 4; x < box.width; x += 16) {
        if (canvas.game.paintsAt(x * devicePixelRatio, y * devicePixelRatio)) xs.push(x) && ys.push(y);
      }
    }
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x: box.x + x, y: box.y + y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  });
  return [0.1, 0.5, 0.9].map((part) => [x + part * width, y + height / 2]);
}

phoneTest("a finger paints in the editor, a stroke is one undo, and a pinch paints nothing", async (open) => {
  const tab = await open();
  const row = await edit(tab);
  assert.deepEqual(Object.keys(await buttons(tab)), ["back", "undo", "play", "share", "more"]);
  await tab.drag(...row);
  await tab.sees("cannot be won");
  await tab.tapButton("undo");
  await tab.sees("par 4");
  const drafts = () => tab.evaluate("JSON.stringify(localStorage)");
  const before = await drafts();
  await pinch(tab, row[1]);
  assert.equal(await drafts(), before);
});

phoneTest("the second half of a double tap is dropped if the first opened a screen", async (open) => {
  const tab = await open();
  await tab.evaluate("{ const now = Date.now(); Date.now = () => now; }");
  const [x, y] = await tab.find("Settings");
  await tab.drag([x, y]);
  const settings = await tab.sees("Motion");
  await tab.drag([x + 12, y + 10]);
  assert.equal(await tab.text(), settings);

  await tab.page.goto(linkTo(1));
  await tab.sees("Supper");
  await tab.tapButton("more", "help");
  await tab.pause();
  const close = await tab.page.locator(".place").first().boundingBox();
  for (const _ of ["first", "second"]) await tab.page.touchscreen.tap(close.x + 20, close.y + 20);
  await tab.button("hint").waitFor();
  await tab.sees("Supper");
});

phoneTest("nor does a double tap shut the sheet of buttons, or pass through it", async (open) => {
  const tab = await open(linkTo(1));
  await tab.evaluate("{ const now = Date.now(); Date.now = () => now; }");
  const doubleTap = async (name) => {
    await tab.pause();
    const { x, y } = await tab.button(name).boundingBox();
    for (const _ of ["first", "second"]) await tab.page.touchscreen.tap(x + 20, y + 20);
  };
  await doubleTap("more");
  await doubleTap("mute");
  await tab.sees("Sound is off.");
  await doubleTap("more");
  await doubleTap("close");
  await tab.tapButton("wait");
  await tab.sees(/beat 1\b/i);
});

phoneTest("sharing uses the share sheet, and copies if that fails", async (open, context) => {
  await context.addInitScript(() => {
    navigator.share = async ({ text }) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = text;
    };
  });
  const tab = await open(linkTo(1));
  await tab.tapButton("more", "share");
  await eventually(async () => assert((await tab.evaluate("window.shared")).endsWith(linkTo(1))));
  assert.doesNotMatch(await tab.text(), /Copied|quit/);
  await tab.tapButton("more", "share");
  await tab.sees("Copied.");
});

phoneTest("turning the phone leaves nothing of the old screen behind", async (open) => {
  const tab = await open(linkTo(1));
  await tab.sees("par 7");
  const picture = () => tab.evaluate("document.querySelector('#screen').toDataURL()");
  const before = await picture();
  await tab.page.setViewportSize(SIDEWAYS.viewport);
  await eventually(async () => assert.equal((await tab.grid()).rows, 21));
  await tab.page.setViewportSize(UPRIGHT.viewport);
  await eventually(async () => assert((await picture()) === before));
});
