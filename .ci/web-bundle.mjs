// The last step of .ci/web: puts the page, its script and the compiled game together in target/web/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "../target/npm/node_modules/esbuild/lib/main.js";

const read = (path) => readFileSync(path, "utf8");
const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;
const hash = (...parts) =>
  createHash("sha256")
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest("hex")
    .slice(0, 8);

/** Each of the constants takes the place of its name in the source. */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, write: false, target: ["es2022", "safari16"], define };
  return buildSync({ ...options, entryPoints: [`assets/web/${entry}`] }).outputFiles[0].text;
}

const page = read("assets/web/index.html")
  .replaceAll('"ICON"', `"${dataUrl("image/svg+xml", readFileSync("assets/web/icon.svg"))}"`)
  .replace("<!-- STYLE -->", () => `<style>${bundle("page.css")}</style>`)
  .replace("<!-- SCRIPT -->", () => `<script>${bundle("page.ts", { WORKER_SOURCE: bundle("worker.ts") })}</script>`);
const withLinks = (...links) => page.replace("<!-- FILES -->", links.map((link) => `<link ${link}>`).join(""));

const licences = `Mousehole\n\n${read("LICENSE")}\n${read("target/web-licences.txt")}`;
if (licences.includes("-->")) throw new Error("a licence would end the comment that holds it");

// Named after its contents, so that a browser never runs a new page with an old game from its cache.
const wasm = readFileSync("target/bindings/mousehole_bg.wasm");
const wasmName = `mousehole-${hash(wasm)}.wasm`;
const release = {
  "index.html": withLinks(
    `id="wasm" rel="preload" as="fetch" crossorigin href="${wasmName}"`,
    'rel="manifest" href="manifest.json"',
    'rel="apple-touch-icon" href="icon.png"',
    'rel="license" href="licences.txt"',
  ),
  [wasmName]: wasm,
  "manifest.json": read("assets/web/manifest.json"),
  "icon.png": readFileSync("assets/web/icon.png"),
  "licences.txt": licences,
};
const singleFile = withLinks(`id="wasm" href="${dataUrl("application/gzip", gzipSync(wasm, { level: 9 }))}"`);
const files = {
  ...release,
  "offline.js": bundle("offline/offline.ts", { FILES: Object.keys(release), RELEASE: hash(...Object.values(release)) }),
  "mousehole.html": `${singleFile}<!--\n${licences}-->\n`,
};

rmSync("target/web", { recursive: true, force: true });
mkdirSync("target/web");
for (const [name, contents] of Object.entries(files)) writeFileSync(`target/web/${name}`, contents);
