// Clicks, the wheel, taps, swipes and strokes on the canvas.

import type { Game } from "mousehole";
import { element } from "./elements";
import { focusGame } from "./keyboard";

/** A touch that moves this many CSS pixels is no tap. */
const SWIPE = 20;
/** The second finger of a pinch lands within this many milliseconds of the first. */
const PINCH_GAP = 150;
const WHEEL_STEP = 40;

const area = element("game");

/** In the canvas's own pixels. */
function place({ clientX, clientY }: MouseEvent): [x: number, y: number] {
  const canvas = element<HTMLCanvasElement>("screen");
  const box = canvas.getBoundingClientRect();
  return [((clientX - box.left) * canvas.width) / box.width, ((clientY - box.top) * canvas.height) / box.height];
}

export function connectPointer(game: Game): void {
  followMouse(game);
  followFinger(game);
  // Otherwise a press would take the focus from the text field.
  area.addEventListener("mousedown", (event) => event.preventDefault());
  area.addEventListener("click", focusGame);
}

function followMouse(game: Game): void {
  area.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) game.click(...place(event));
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) game.drag(...place(event));
  });
  let turned = 0;
  const turn = ({ ctrlKey, deltaY }: WheelEvent) => {
    turned += ctrlKey ? 0 : deltaY;
    if (Math.abs(turned) < WHEEL_STEP) return;
    game.scroll(turned > 0);
    turned = 0;
  };
  area.addEventListener("wheel", turn, { passive: true });
}

/** Nothing happens until it is plain that a touch is not the start of a pinch. */
function followFinger(game: Game): void {
  let touch: { start: PointerEvent; paints: boolean; unpainted: PointerEvent[] } | undefined;
  const distance = (from: PointerEvent, to: PointerEvent) => Math.hypot(to.x - from.x, to.y - from.y);
  const paint = () => {
    for (const event of touch?.unpainted.splice(0) ?? []) {
      if (event === touch?.start) game.click(...place(event));
      else game.drag(...place(event));
    }
  };

  addEventListener("pointerdown", (start) => {
    const isOnGame = start.target instanceof Node && area.contains(start.target);
    const isOneFinger = start.pointerType !== "mouse" && start.isPrimary;
    touch = isOnGame && isOneFinger ? { start, paints: game.paintsAt(...place(start)), unpainted: [start] } : undefined;
  });
  // Otherwise Chromium takes a swipe for a fling, and drops the next tap as one that stops it.
  area.addEventListener("touchmove", (event) => touch && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointercancel", () => {
    touch = undefined;
  });
  addEventListener("pointermove", (event) => {
    if (!touch?.paints || event.pointerId !== touch.start.pointerId) return;
    touch.unpainted.push(event);
    if (event.timeStamp - touch.start.timeStamp > PINCH_GAP && distance(touch.start, event) >= SWIPE) paint();
  });
  addEventListener("pointerup", (end) => {
    if (end.pointerId !== touch?.start.pointerId) return;
    const { start, paints } = touch;
    if (paints) paint();
    else if (distance(start, end) < SWIPE) game.tap(...place(start));
    else game.swipe(...place(start), ...place(end));
    touch = undefined;
  });
}
