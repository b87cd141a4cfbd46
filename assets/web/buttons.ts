// The row of buttons, the arrows, and the sheet that has the rest. The game says what they are.

import type { Game } from "mousehole";
import { element, openDialog } from "./elements";
import { focusGame } from "./keyboard";

/** In milliseconds, as on a keyboard. */
const FIRST_REPEAT = 400;
const LATER_REPEAT = 130;
/** The second half of a double tap comes within this many milliseconds, and this many CSS pixels. */
const DOUBLE_TAP_TIME = 500;
const DOUBLE_TAP_REACH = 30;

const sheet = element<HTMLDialogElement>("sheet");

export function showButtons(row: string[], rest: string[], main: string | undefined, hasArrows: boolean): void {
  document.body.classList.toggle("has-arrows", hasArrows);
  for (const [index, button] of element("row").querySelectorAll("button").entries()) {
    const name = row[index];
    if (name !== undefined && name !== button.name) Object.assign(button, { name, textContent: name });
    button.classList.toggle("main", button.name === main);
  }
  const commands = element("commands");
  if (commands.textContent === rest.join("")) return;
  const make = (name: string) => Object.assign(document.createElement("button"), { name, textContent: name });
  commands.replaceChildren(...rest.map(make));
}

/** The game drops the second half of a double tap that changes its screen. This does so for a dialog. */
function dropDoubleTaps(): void {
  let first = { x: 0, y: 0, time: 0, dialog: openDialog() };
  let isDropped = false;
  const press = (event: PointerEvent) => {
    const { x, y } = event;
    const isNear = Date.now() - first.time < DOUBLE_TAP_TIME && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_REACH;
    isDropped = event.pointerType === "touch" && isNear && openDialog() !== first.dialog;
    if (isDropped) event.stopImmediatePropagation();
    else first = { x, y, time: Date.now(), dialog: openDialog() };
  };
  const click = (event: MouseEvent) => {
    if (isDropped) event.stopImmediatePropagation();
    isDropped = false;
  };
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}

export function connectButtons(game: Game): void {
  dropDoubleTaps();
  let timer: number | undefined;
  let hasRepeated = false;
  const repeat = (name: string, delay: number) => {
    timer = setTimeout(() => {
      hasRepeated = true;
      repeat(name, LATER_REPEAT);
      game.pressButton(name);
    }, delay);
  };
  addEventListener("pointerdown", ({ target, isPrimary }) => {
    clearTimeout(timer);
    hasRepeated = false;
    const repeats = target instanceof HTMLButtonElement && "repeats" in target.dataset;
    if (repeats && isPrimary) repeat(target.name, FIRST_REPEAT);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => clearTimeout(timer));

  addEventListener("click", ({ target }) => {
    const wasHeld = hasRepeated;
    hasRepeated = false;
    if (!(target instanceof HTMLButtonElement) || !target.name || wasHeld) return;
    sheet.close();
    game.pressButton(target.name);
  });
  for (const row of [element("row"), element("arrows")]) {
    // A press leaves the focus where it is, and a long one opens no menu.
    for (const type of ["mousedown", "contextmenu"]) row.addEventListener(type, (event) => event.preventDefault());
  }

  element("more").onclick = () => sheet.showModal();
  element("close").onclick = () => sheet.close();
  sheet.onclick = ({ target, y }) => {
    if (target === sheet && y < sheet.getBoundingClientRect().top) sheet.close();
  };
  for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = focusGame;
}
