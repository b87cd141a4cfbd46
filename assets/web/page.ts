// Loads the game and joins it to the page. src/platform/web/ is the other side.

import init, { Game, type Host } from "mousehole";
import { connectHistory, setDepth } from "./back";
import { connectButtons, showButtons } from "./buttons";
import { cover, element, openDialog } from "./elements";
import { connectKeyboard, focusGame, showField } from "./keyboard";
import { connectPointer } from "./pointer";
import { avoidKeyboard, describe, fit } from "./screen";
import { Speaker } from "./speaker";
import { connectTools, protectProgress, share } from "./tools";
import { Searcher } from "./workers";

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(element<HTMLLinkElement>("wasm").href);
  if (!response.ok) throw new Error(`${response.url} gives ${response.status}`);
  // The single file holds it compressed.
  const isCompressed = response.headers.get("Content-Type") === "application/gzip";
  const body = isCompressed ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
  // Not every host gives the type that streaming needs.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

function newGame(module: WebAssembly.Module): Game {
  const [searcher, speaker] = [new Searcher(module), new Speaker(module)];
  let timer: number | undefined;
  const host: Host = {
    setTimer(milliseconds) {
      clearTimeout(timer);
      if (milliseconds !== undefined) timer = setTimeout(() => game.tick(), milliseconds);
    },
    showButtons,
    showField,
    setDepth,
    describe,
    protectProgress,
    share: (text) => share(text, game),
    startSearch: (search) => searcher.start(search, game),
    stopSearch: () => searcher.stop(),
    play: (tune, loops) => speaker.play(tune, loops),
    silence: () => speaker.silence(),
  };
  const address = location.protocol.startsWith("http") ? location.origin + location.pathname : undefined;
  const font = getComputedStyle(document.documentElement).fontFamily;
  const game = new Game(host, element("screen"), font, address);
  return game;
}

function followPreferences(game: Game): void {
  const finger = matchMedia("(pointer: coarse)");
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => {
    document.body.classList.toggle("has-finger", finger.matches);
    game.setPreferences(finger.matches, stillness.matches);
  };
  follow();
  for (const query of [finger, stillness]) {
    query.addEventListener("change", () => {
      follow();
      fit(game);
    });
  }
}

function followWindow(game: Game): void {
  let fitted = "";
  const resize = () => {
    const size = [element("game").clientWidth, element("game").clientHeight, devicePixelRatio].join();
    if (size === fitted || document.hidden) return;
    fitted = size;
    fit(game);
  };
  resize();
  new ResizeObserver(resize).observe(element("game"));
  // A zoom may change the size of a pixel, and nothing else.
  addEventListener("resize", resize);
  visualViewport?.addEventListener("resize", avoidKeyboard);
  visualViewport?.addEventListener("scroll", avoidKeyboard);

  const show = () => {
    game.show();
    fit(game);
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? game.hide() : show()));
  addEventListener("pageshow", (event) => event.persisted && show());
  addEventListener("pagehide", () => game.hide());
  element("screen").addEventListener("contextrestored", show);

  addEventListener("blur", () => game.setFocus(false));
  // Later, since the game itself may be what moves the focus.
  const followDialogs = () => queueMicrotask(() => game.setFocus(!openDialog()));
  addEventListener("focus", followDialogs);
  new MutationObserver(followDialogs).observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

async function main(): Promise<void> {
  cover("Loading…");
  const module = await compile();
  await init({ module_or_path: module });
  const game = newGame(module);
  // The tests read the screen through this.
  Object.assign(element("screen"), { game });
  followPreferences(game);
  connectHistory(game);
  followWindow(game);
  connectKeyboard(game);
  connectPointer(game);
  connectButtons(game);
  connectTools(game);
  cover(undefined);
  focusGame();
  // The single file has no manifest, and needs no network. Where workers are refused, the game plays without one.
  if (document.querySelector("[rel=manifest]")) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

function showFailure(cause: unknown): void {
  cover(`The game has stopped (${cause}). Load the page again to play on from the last save.`);
}

// A panic leaves the game unusable. Errors from elsewhere, such as a browser's add-ons, do not.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || String(error).includes("panicked at")) showFailure(error);
});
main().catch((cause) => cover(`The game cannot be loaded (${cause}).`));
