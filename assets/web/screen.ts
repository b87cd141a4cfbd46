// The size of the canvas and its cells, and what a screen reader finds in its place.

import type { Game } from "mousehole";
import { element } from "./elements";

/** A cell's width in CSS pixels, where there is room. It is twice as high, so a picture's pixels are square. */
const USUAL_WIDTH = 10;
/** Cells shrink to this width for the sake of more rows, and further only for the fewest that will do. */
const READABLE_WIDTH = 8;
const COLUMNS = 48;
const USUAL_ROWS = 24;
const FEWEST_ROWS = 16;
/** The window has lost at least this many CSS pixels of its height when a phone's keyboard is up. */
const KEYBOARD_HEIGHT = 100;
const NEWS_KEPT = 5;

/** Fills the game's part of the window with cells of a whole number of the device's pixels. */
export function fit(game: Game): void {
  const { clientWidth: width, clientHeight: height } = element("game");
  const forUsualRows = Math.max(READABLE_WIDTH, height / USUAL_ROWS / 2);
  const cssWidth = Math.min(USUAL_WIDTH, width / COLUMNS, forUsualRows, height / FEWEST_ROWS / 2);
  const cell = Math.max(2, Math.floor(cssWidth * devicePixelRatio));
  const columns = Math.floor((width * devicePixelRatio) / cell);
  const rows = Math.floor((height * devicePixelRatio) / cell / 2);
  const { style } = element("screen");
  style.width = `${(columns * cell) / devicePixelRatio}px`;
  style.height = `${(rows * cell * 2) / devicePixelRatio}px`;
  game.resize(columns, rows, cell);
}

/** Keeps the page inside what a phone's keyboard leaves of the window. */
export function avoidKeyboard(): void {
  if (!visualViewport) return;
  const { height, scale, offsetTop } = visualViewport;
  const hasKeyboard = document.documentElement.clientHeight - height * scale > KEYBOARD_HEIGHT;
  document.body.style.top = hasKeyboard ? `${offsetTop}px` : "";
  document.body.style.height = hasKeyboard ? `${height}px` : "";
}

export function describe(screen: string, news: string): void {
  element("description").textContent = screen;
  if (!news) return;
  const log = element("news");
  log.append(Object.assign(document.createElement("p"), { textContent: news }));
  if (log.childElementCount > NEWS_KEPT) log.firstElementChild?.remove();
}
