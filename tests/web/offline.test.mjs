import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest } from "./harness.mjs";
import { BUILT, serve } from "./site.mjs";
import { eventually, LEVEL_1, worldCode } from "./support.mjs";

const read = (name) => readFile(new URL(name, BUILT));
const cacheNames = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => caches.keys()));

browserTest("it starts with no network, and takes a new release whose old files have gone", async (open, context) => {
  const worker = String(await read("offline.js"));
  const [wasm, hash] = [/mousehole-\w+\.wasm/.exec(worker)[0], /"([\da-f]{8})"/.exec(worker)[1]];
  let release = "one";
  const host = await serve(async (name) => {
    if (name.endsWith(".wasm")) return name === `${release}.wasm` && read(wasm);
    if (!/\.(html|js)$/.test(name)) return read(name);
    return String(await read(name))
      .replaceAll(wasm, `${release}.wasm`)
      .replaceAll(hash, release);
  });
  context.on("close", host.stop);
  const releaseOf = (tab) => tab.evaluate("document.querySelector('#wasm').getAttribute('href')");
  const keeps = (tab, name) =>
    eventually(async () => assert.deepEqual(await cacheNames(tab), [`mousehole ${host.url} ${name}`]));

  await keeps(await open(host.url), "one");
  release = "two";
  const updated = await open(host.url);
  assert.equal(await releaseOf(updated), "two.wasm");
  await keeps(updated, "two");

  host.stop();
  await updated.session.send("Network.clearBrowserCache");
  const offline = await open(`${host.url}#${worldCode(1)}`);
  assert.equal(await releaseOf(offline), "two.wasm");
  await offline.press(LEVEL_1);
  await offline.sees("★★★");
});

browserTest("it can be installed", async (open) => {
  const { session } = await open();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test's browser is a private one.
  const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(errors, []);
  const { errors: faults, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([faults, manifest.display], [[], "kStandalone"]);
});
