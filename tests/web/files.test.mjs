import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BUILT } from "./site.mjs";

const TREE = "tree --locked --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none";

for (const file of ["licences.txt", "mousehole.html"]) {
  test(`${file} has the notice of every crate, and of Rust's library`, () => {
    const text = readFileSync(new URL(file, BUILT), "utf8");
    const [, ...crates] = execFileSync("cargo", TREE.split(" "), { encoding: "utf8" }).trim().split("\n");
    assert(crates.length > 20);
    for (const [name, version] of crates.map((line) => line.split(" "))) {
      assert(text.includes(`\n${name} ${version.slice(1)}: `), name);
    }
    for (const part of ["The Ratatui Developers", "The Rust Project Developers", "dlmalloc", "UNICODE LICENSE"]) {
      assert(text.includes(part), part);
    }
  });
}
