// Serves target/web/ on localhost, and plays it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const BUILT = new URL("../../target/web/", import.meta.url);
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Any folder of a host must do. */
const FOLDER = "/some/folder/";
const PATIENCE_MS = 30_000;
const KEYS = { "↑": "ArrowUp", "←": "ArrowLeft", "↓": "ArrowDown", "→": "ArrowRight", "⏎": "Enter", "⎋": "Escape" };

export async function startSite() {
  const server = createServer(async ({ url }, response) => {
    const name = url === FOLDER ? "index.html" : basename(url);
    const body = url.startsWith(FOLDER) && (await readFile(new URL(name, BUILT)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, name.endsWith(".html") ? { "Content-Type": "text/html" } : {});
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  const url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return {
    url,
    /** A browser with nothing stored. */
    newContext: (options = DESKTOP) =>
      browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options }),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    try {
      return await check();
    } catch {}
  }
  return check();
}

export class Tab {
  static async open(context, url) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    await tab.page.goto(url);
    await tab.page.locator("#cover").waitFor({ state: "hidden" });
    return tab;
  }

  text() {
    return this.page.evaluate(() => {
      const { rows, cols, buffer } = document.querySelector("#screen").terminal;
      const line = (y) => buffer.active.getLine(y).translateToString(false, 0, cols);
      return Array.from({ length: rows }, (_, y) => line(y)).join("\n");
    });
  }

  size() {
    return this.page.evaluate(() => {
      const { cols, rows } = document.querySelector("#screen").terminal;
      return { columns: cols, rows };
    });
  }

  sees(part) {
    return eventually(async () => {
      const text = await this.text();
      assert(text.includes(part), `"${part}" is not on:\n${text}`);
      return text;
    });
  }

  /** Arrows stand for themselves, `⏎` for Enter and `⎋` for Esc. */
  async press(keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? (key === "\t" ? "Tab" : key));
  }

  /** The middle of the cell where `part` starts. */
  async find(part) {
    const lines = (await this.sees(part)).split("\n");
    const row = lines.findIndex((line) => line.includes(part));
    const box = await this.page.locator(".xterm-screen").boundingBox();
    const { columns, rows } = await this.size();
    return [
      box.x + ((lines[row].indexOf(part) + 0.5) * box.width) / columns,
      box.y + ((row + 0.5) * box.height) / rows,
    ];
  }

  async click(part) {
    await this.page.mouse.click(...(await this.find(part)));
  }

  async tap(part) {
    await this.page.touchscreen.tap(...(await this.find(part)));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Drags a finger through these points. */
  async drag(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, [x, y]] of points.entries()) await touch(index ? "touchMove" : "touchStart", { x, y });
    await touch("touchEnd");
  }

  async swipe(arrows) {
    const box = await this.page.locator("#screen").boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (const arrow of arrows) {
      const [right, down] = { "↑": [0, -1], "←": [-1, 0], "↓": [0, 1], "→": [1, 0] }[arrow];
      await this.drag(...[0, 20, 40, 80].map((far) => [x + right * far, y + down * far]));
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }

  /** Presses the key that shares, and gives what it copied. */
  async share() {
    await this.press("c");
    await this.sees("Copied to the clipboard.");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** What the terminal game prints for these arguments. */
export function native(...args) {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/mousehole`;
  return execFileSync(program, args.map(String), { encoding: "utf8", input: "", stdio: "pipe" }).trim();
}

/** Calls `act` with the path of a level file that holds this text. */
export function withFile(text, act) {
  const folder = mkdtempSync(join(tmpdir(), "mousehole-"));
  try {
    writeFileSync(join(folder, "level"), text);
    return act(join(folder, "level"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A board of the Night on which the search gives up, after two million states. */
export const SPRAWL = "@....... .$.$.$.. ........ .$.$.$.. ........ .$.$.... ......## ......#H".replaceAll(" ", "\n");
