// What the tests and the benchmark share: levels, waiting, and the terminal game to compare with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** The shortest wins of CheeseWorld's first two levels. */
export const LEVEL_1 = "→→→↓→→↑";
export const LEVEL_2 = "↑→→↓↓→→→↑";
export const KEYS = {
  "↑": "ArrowUp",
  "←": "ArrowLeft",
  "↓": "ArrowDown",
  "→": "ArrowRight",
  "⏎": "Enter",
  "⎋": "Escape",
  "\t": "Tab",
};

/** A board of the Night on which the search gives up, after two million states. */
export const SPRAWL = "@....... .$.$.$.. ........ .$.$.$.. ........ .$.$.... ......## ......#H".replaceAll(" ", "\n");

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    try {
      return await check();
    } catch {}
  }
  return check();
}

export function program(name) {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

/** What the terminal game prints for these arguments. */
export function native(...args) {
  const game = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/mousehole`;
  return execFileSync(game, args.map(String), { encoding: "utf8", input: "", stdio: "pipe" }).trim();
}

/** The code of a level of CheeseWorld. */
export const worldCode = (level) => native("share", "world", "--level", level);

/** The code of the level that this text draws. */
export function codeOf(game, text, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "mousehole-"));
  try {
    writeFileSync(join(folder, "level"), text);
    return native("share", game, "--file", join(folder, "level"), ...options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
