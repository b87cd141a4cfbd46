// The terminal, and how large its cells are.

import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

/** A cell's width in CSS pixels, where there is room. */
const USUAL_WIDTH = 10;
/** Cells shrink to fit each size, but not below its width. CheeseWorld has pictures for tiles from 68 columns. */
const SIZES = [
  { columns: 80, rows: 24, leastWidth: 7 },
  { columns: 68, rows: 24, leastWidth: 5 },
  { columns: 60, rows: 20, leastWidth: 0 },
];
/** The normal screen reflows and scrolls when it is resized, which would leave old lines in view. */
const ALTERNATE_SCREEN = "\x1b[?1049h";
const HIDE_CURSOR = "\x1b[?25l";
const NO_WRAP = "\x1b[?7l";

export function openTerminal(parent: HTMLElement): Terminal {
  const { fontFamily, backgroundColor } = getComputedStyle(document.documentElement);
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily,
    scrollback: 0,
    theme: { background: backgroundColor },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  fit(terminal, parent);
  terminal.open(parent);
  terminal.write(ALTERNATE_SCREEN + HIDE_CURSOR + NO_WRAP);
  // When Chromium emulates a phone, this size is wrong, and xterm.js would draw only a corner of the game.
  // It is not needed, since `fit` gives the canvas its exact size.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  try {
    // Only this renderer draws blocks and lines itself. A font leaves seams between them.
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch {
    // Without WebGL, xterm.js draws with the font.
  }
  return terminal;
}

/** Fills `parent` with cells that are exactly twice as high as wide, so that a picture's pixels are square. */
export function fit(terminal: Terminal, parent: HTMLElement): void {
  const { clientWidth: width, clientHeight: height } = parent;
  const widths = SIZES.map((size) => Math.max(size.leastWidth, Math.min(width / size.columns, height / size.rows / 2)));
  const cell = Math.max(2, Math.floor(Math.min(USUAL_WIDTH, ...widths) * devicePixelRatio));
  Object.assign(terminal.options, fontFor(cell, terminal.options.fontFamily));
  const cssCell = cell / devicePixelRatio;
  const cellsIn = (length: number) => Math.floor((length * devicePixelRatio) / cell);
  terminal.resize(cellsIn(width), cellsIn(height / 2));
  parent.style.setProperty("--width", `${terminal.cols * cssCell}px`);
  parent.style.setProperty("--height", `${terminal.rows * cssCell * 2}px`);
}

/** The largest font that fits a cell this many device pixels wide, and the spacing that fills the rest. */
function fontFor(cell: number, family: string | undefined) {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return {};
  const measure = (size: number) => {
    canvas.font = `${size}px ${family}`;
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = canvas.measureText("W");
    // xterm.js rounds the same way.
    const height = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
    return { width: Math.floor(width * devicePixelRatio), height };
  };
  let fontSize = ((cell + 0.05) * 1000) / measure(1000).width;
  while (fontSize > 1 && measure(fontSize).height > 2 * cell) fontSize -= 0.1;
  const { width, height } = measure(fontSize);
  return { fontSize, letterSpacing: cell - width, lineHeight: Math.max(1, (2 * cell + 0.5) / height) };
}
