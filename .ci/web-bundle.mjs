// The last step of .ci/web: puts the page, its script and the compiled game together in target/web/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "../target/npm/node_modules/esbuild/lib/main.js";

const PACKAGES = "target/npm/node_modules";
const read = (path) => readFileSync(path, "utf8");
const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, legalComments: "none", nodePaths: [PACKAGES] };
  const target = ["es2022", "safari16"];
  return buildSync({ ...options, target, define, entryPoints: [`assets/web/${entry}`] }).outputFiles[0].text;
}

const script = bundle("page.ts", { WORKER_SOURCE: JSON.stringify(bundle("worker.ts")) });
const page = read("assets/web/index.html")
  .replaceAll('"ICON"', `"${dataUrl("image/svg+xml", readFileSync("assets/web/icon.svg"))}"`)
  .replace("<!-- STYLE -->", () => `<style>${bundle("page.css")}</style>`)
  .replace("<!-- SCRIPT -->", () => `<script>${script}</script>`);

const { dependencies } = JSON.parse(read("assets/web/package.json"));
const notice = ([name, version]) => `${name} ${version}\n\n${read(`${PACKAGES}/${name}/LICENSE`)}`;
const scripts = Object.entries(dependencies).map(notice);
const licences = [`Mousehole\n\n${read("LICENSE")}`, ...scripts, read("target/web-licences.txt")].join("\n\n");
if (licences.includes("-->")) throw new Error("a licence would end the comment that holds it");

// Named after its contents, so that a browser never runs a new page with an old game from its cache.
const wasm = readFileSync("target/bindings/mousehole_bg.wasm");
const wasmName = `mousehole-${createHash("sha256").update(wasm).digest("hex").slice(0, 8)}.wasm`;
const singleFile = page
  .replace('rel="preload" as="fetch" crossorigin ', "")
  .replace('"WASM"', `"${dataUrl("application/gzip", gzipSync(wasm, { level: 9 }))}"`);

rmSync("target/web", { recursive: true, force: true });
mkdirSync("target/web");
writeFileSync("target/web/index.html", page.replace('"WASM"', `"${wasmName}"`));
writeFileSync(`target/web/${wasmName}`, wasm);
writeFileSync("target/web/mousehole.html", `${singleFile}<!--\n${licences}-->\n`);
writeFileSync("target/web/licences.txt", licences);
