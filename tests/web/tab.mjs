// Plays the page in Chromium.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { eventually, KEYS, program } from "./support.mjs";

const phone = (width, height) => ({
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
  viewport: { width, height },
});
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const UPRIGHT = phone(390, 664);
export const SMALL = phone(360, 560);
export const SIDEWAYS = phone(844, 340);

export function launch() {
  return chromium.launch({
    executablePath: program("chromium"),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

export class Tab {
  static async open(context, url) {
    const page = await context.newPage();
    const tab = Object.assign(new Tab(), { page, session: await context.newCDPSession(page) });
    await page.goto(url);
    await eventually(() => tab.text());
    return tab;
  }

  /** A reload that meets a step through the history may be lost, so this asks until the page is new. */
  async reload() {
    await this.evaluate("window.isOld = true");
    await eventually(async () => {
      if (await this.evaluate("window.isOld")) await this.page.reload();
      assert(await this.evaluate("!window.isOld && !!document.querySelector('#screen').game"));
    });
  }

  /** Unlike Playwright's, this does not count as a gesture. */
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      returnByValue: true,
    });
    assert(!exceptionDetails, exceptionDetails?.exception?.description);
    return result.value;
  }

  text() {
    return this.evaluate("document.querySelector('#screen').game.text()");
  }

  /** `part` is text or a pattern. Text may be wrapped over several lines. */
  sees(part) {
    return eventually(async () => {
      const text = await this.text();
      const words = text.replace(/[\s│]+/g, " ");
      assert(part instanceof RegExp ? part.test(words) : words.includes(part), `"${part}" is not on:\n${text}`);
      return text;
    });
  }

  seesMenu() {
    return this.sees(/Haunted House.*Workshop.*Settings/);
  }

  /** Esc does nothing on the menu itself. */
  async toMenu() {
    await this.press("⎋⎋⎋⎋");
    await this.seesMenu();
  }

  /** One of CheeseWorld's levels, from its list. */
  async openLevel(title) {
    await this.toMenu();
    await this.click("CheeseWorld", "All levels", title);
  }

  async openDaily() {
    await this.click("Today", "Daily");
  }

  /** The dialog that deals a board of this game. */
  async openDeal(game) {
    await this.toMenu();
    await this.click(...{ world: ["CheeseWorld"], night: ["The Night", "Endless"], room: ["Cheese Eater"] }[game]);
  }

  async openInWorkshop(entry) {
    await this.toMenu();
    await this.click("Workshop", entry);
  }

  /** The canvas's place, text and cells, all at one moment and once it has been fitted to the window. */
  grid() {
    return eventually(async () => {
      const { box, room, lines } = await this.evaluate(`({
        box: document.querySelector("#screen").getBoundingClientRect().toJSON(),
        room: document.querySelector("#game").clientHeight,
        lines: document.querySelector("#screen").game.text().split("\\n"),
      })`);
      const cell = box.height / lines.length / 2;
      assert(box.height < room + 1 && room < box.height + 2 * cell + 1, "the canvas has not been fitted");
      return { ...box, lines, cell, rows: lines.length, columns: Math.round(box.width / cell) };
    });
  }

  /** Arrows stand for themselves, `⏎` for Enter and `⎋` for Esc. */
  async press(keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? key);
  }

  /** The middle of the cell where `part` starts. */
  find(part) {
    return eventually(async () => {
      const { x, y, cell, lines } = await this.grid();
      const row = lines.findIndex((line) => line.includes(part));
      assert(row >= 0, `"${part}" is not on:\n${lines.join("\n")}`);
      return [x + (lines[row].indexOf(part) + 0.5) * cell, y + (row + 0.5) * 2 * cell];
    });
  }

  /** Moves the page's date on, so that the next click is not the second half of a double click. */
  pause() {
    return this.evaluate("{ const { now } = Date; Date.now = () => now() + 3000; }");
  }

  async click(...parts) {
    for (const part of parts) {
      await this.pause();
      await this.page.mouse.click(...(await this.find(part)));
    }
  }

  async tap(...parts) {
    for (const part of parts) {
      await this.pause();
      await this.drag(await this.find(part));
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tapButton(...names) {
    for (const name of names) {
      await this.pause();
      await this.button(name).tap();
    }
  }

  /** Each point is a finger's. */
  touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Drags a finger through these points. */
  async drag(...points) {
    for (const [index, point] of points.entries()) await this.touch(index ? "touchMove" : "touchStart", point);
    await this.touch("touchEnd");
  }

  async swipe(arrows) {
    const box = await this.page.locator("#screen").boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (const arrow of arrows) {
      const [right, down] = { "↑": [0, -1], "←": [-1, 0], "↓": [0, 1], "→": [1, 0] }[arrow];
      await this.drag(...[0, 30, 60].map((far) => [x + right * far, y + down * far]));
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }

  /** Presses the key that shares, and gives what it copied. */
  async share() {
    await this.press("c");
    await this.sees("Copied.");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Waits until what a screen reader has been told since the last call matches. */
  hears(pattern) {
    return eventually(async () => {
      const news = await this.evaluate("document.querySelector('[role=log]').textContent");
      assert.match(news, pattern);
      await this.evaluate("document.querySelector('[role=log]').replaceChildren()");
      return news;
    });
  }
}
