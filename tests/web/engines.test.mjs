// A level is won from a link in the two other engines. They need a display, which .ci/web-test gives.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { BUILT, serve } from "./site.mjs";
import { eventually, KEYS, LEVEL_1, program, worldCode } from "./support.mjs";

const site = await serve();
after(() => site.stop());

const TEXT = "document.querySelector('#screen').game.text()";
/** How many pixels of the canvas have the colour of a cheese's rind, which no text has. */
const CHEESE = `(() => {
  const canvas = document.querySelector("#screen");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff27a2d9).length;
})()`;

async function winFromLink({ open, press, evaluate }, page) {
  const sees = (part) => eventually(async () => assert.match(await evaluate(TEXT), part));
  await open(`${page}#${worldCode(1)}`);
  await sees(/Supper/);
  assert((await evaluate(CHEESE)) > 100, "the sprites are not painted");
  for (const arrow of LEVEL_1) await press(arrow);
  await sees(/★★★/);
  assert.equal(await evaluate("location.hash"), "");
  assert.match(await evaluate("localStorage.getItem('mousehole/scores.toml')"), /stars = 3/);
}

test("Firefox wins a level from a link, served and from disk", async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    headless: false,
    timeout: 120_000,
    extraPrefsFirefox: {
      "app.update.disabledForTesting": true,
      "datareporting.policy.dataSubmissionEnabled": false,
      "security.fileuri.strict_origin_policy": true,
      "toolkit.telemetry.enabled": false,
    },
  });
  context.after(() => browser.close());
  for (const url of [site.url, new URL("mousehole.html", BUILT).href]) {
    const page = await browser.newPage();
    const driver = {
      open: (url) => page.goto(url, { timeout: 0 }),
      press: (arrow) => page.keyboard.press(KEYS[arrow]),
      evaluate: (expression) => page.evaluate(expression),
    };
    await winFromLink(driver, url);
  }
});

/** One that the system has just found free. */
async function freePort() {
  const { url, stop } = await serve();
  stop();
  return new URL(url).port;
}

test("WebKit wins a level from a link", async (context) => {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  };
  let session;
  context.after(async () => {
    if (session) await call("DELETE", session).catch(() => {});
    server.kill();
  });
  await eventually(() => call("GET", "status"));
  const binary = execSync("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser", { encoding: "utf8" }).split("\n")[0];
  const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
  session = `session/${(await call("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;

  const press = (arrow) => {
    const value = { "←": "\ue012", "↑": "\ue013", "→": "\ue014", "↓": "\ue015" }[arrow];
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return call("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  const open = (url) => call("POST", `${session}/url`, { url });
  const evaluate = (expression) =>
    call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  await winFromLink({ open, press, evaluate }, site.url);
});
