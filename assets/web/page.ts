// Loads the game and joins it to the page. src/platform/web/ is the other side.

import init, { Game, type Host } from "mousehole";
import { Controls } from "./controls";
import { cover, element, showDialog } from "./elements";
import { fit, openTerminal } from "./screen";
import { Speaker } from "./speaker";
import { connectTools, copy } from "./tools";
import { Searcher } from "./workers";

/** The window has lost at least this many CSS pixels of its height when a phone's keyboard is up. */
const KEYBOARD_HEIGHT = 100;

async function compile(): Promise<WebAssembly.Module> {
  let response = await fetch(element<HTMLLinkElement>("wasm").href);
  if (!response.ok) throw new Error(`${response.url} gives ${response.status}`);
  // The single file holds it compressed.
  if (response.headers.get("Content-Type") === "application/gzip") {
    response = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Keeps the page inside what a phone's keyboard leaves of the window. */
function avoidKeyboard(): void {
  if (!visualViewport) return;
  const { height, scale, offsetTop } = visualViewport;
  const hasKeyboard = document.documentElement.clientHeight - height * scale > KEYBOARD_HEIGHT;
  document.body.classList.toggle("has-keyboard", hasKeyboard);
  document.body.style.top = hasKeyboard ? `${offsetTop}px` : "";
  document.body.style.height = hasKeyboard ? `${height}px` : "";
}

async function main(): Promise<void> {
  cover("Loading…");
  const compiling = compile();
  const screen = element("screen");
  const terminal = openTerminal(screen);
  // The tests read the screen through this.
  Object.assign(screen, { terminal });
  const module = await compiling;
  await init({ module_or_path: module });

  const [controls, searcher, speaker] = [new Controls(terminal), new Searcher(module), new Speaker(module)];
  let timer: number | undefined;
  const host: Host = {
    draw: (codes) => codes.length > 0 && terminal.write(codes),
    setTimer(milliseconds) {
      clearTimeout(timer);
      if (milliseconds !== undefined) timer = setTimeout(() => game.tick(), milliseconds);
    },
    showControls: (buttons, hasTextField) => controls.show(buttons, hasTextField),
    showExitLines(words) {
      // Otherwise a reload would open the linked level again.
      if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
      showDialog("Thanks for playing", words);
    },
    copy: (text) => copy(text).then((isCopied) => isCopied && game.notify("Copied to the clipboard.")),
    startSearch: (search) => searcher.start(search, () => game),
    stopSearch: () => searcher.stop(),
    play: (tune, loops) => speaker.play(tune, loops),
    silence: () => speaker.silence(),
  };
  const address = location.protocol.startsWith("http") ? location.origin + location.pathname : undefined;
  const game = new Game(host, address);

  const followWindow = () => {
    if (document.hidden) return game.pause();
    fit(terminal, screen);
    game.resize(terminal.cols, terminal.rows);
  };
  const followLink = () => {
    if (location.hash) game.openLink(location.hash.slice(1));
  };
  followWindow();
  followLink();
  new ResizeObserver(followWindow).observe(screen);
  document.addEventListener("visibilitychange", followWindow);
  addEventListener("pageshow", (event) => event.persisted && followWindow());
  addEventListener("pagehide", () => game.pause());
  addEventListener("hashchange", followLink);
  visualViewport?.addEventListener("resize", avoidKeyboard);
  visualViewport?.addEventListener("scroll", avoidKeyboard);
  controls.connect(game);
  connectTools(game);
  cover(undefined);
}

function showFailure(cause: unknown): void {
  cover(`The game has stopped (${cause}). Load the page again to play on from the last save.`);
}

// A panic leaves the game unusable. Errors from elsewhere, such as a browser's add-ons, do not.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || String(error).includes("panicked at")) showFailure(error);
});
main().catch((cause) => cover(`The game cannot be loaded (${cause}).`));
