// Keys, pastes, touches and buttons.

import type { Terminal } from "@xterm/xterm";
import type { Game } from "mousehole";
import { element } from "./elements";

/** A touch that moves this many CSS pixels is a swipe. */
const SWIPE = 24;

export class Controls {
  private buttons = "";
  private hasTextField = false;

  constructor(private terminal: Terminal) {
    this.showKeyboard(false);
  }

  connect(game: Game): void {
    this.terminal.attachCustomKeyEventHandler((event) => this.isForGame(event));
    this.terminal.onData((codes) => game.input(codes));
    const paste = (event: ClipboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      game.paste(event.clipboardData?.getData("text/plain") ?? "");
    };
    element("screen").addEventListener("paste", paste, { capture: true });
    this.followTouches(game);
    element("keyboard").onclick = () => this.showKeyboard(!document.body.classList.contains("has-keyboard"));

    // The terminal keeps the focus, so that keys always work.
    addEventListener("mousedown", (event) => {
      if (!element<HTMLDialogElement>("dialog").open) event.preventDefault();
    });
    addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && target.name) game.pressButton(target.name);
      this.terminal.focus();
    });
    element("dialog").addEventListener("close", () => this.terminal.focus());
  }

  show(buttons: string[], hasTextField: boolean): void {
    if (buttons.join() !== this.buttons) {
      this.buttons = buttons.join();
      const make = (name: string) => Object.assign(document.createElement("button"), { name, textContent: name });
      element("extra").replaceChildren(...buttons.map(make));
      element("extra").scrollTo(0, 0);
    }
    if (hasTextField !== this.hasTextField) {
      this.hasTextField = hasTextField;
      this.showKeyboard(hasTextField);
    }
  }

  /** A phone raises or lowers its keyboard only as a field takes the focus. */
  private showKeyboard(isShown: boolean): void {
    this.terminal.textarea?.setAttribute("inputmode", isShown ? "text" : "none");
    this.terminal.blur();
    this.terminal.focus();
  }

  /** Shortcuts are the browser's, but for the few that the game names on its screens. */
  private isForGame({ type, key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    // A character that is typed with AltGr or Option arrives as one of these.
    if (type === "keypress") return true;
    if (ctrlKey && !altKey && !metaKey && !shiftKey) {
      return key === "c" ? !this.terminal.hasSelection() : this.hasTextField && ["u", "y"].includes(key);
    }
    return !(ctrlKey || altKey || metaKey || /^F\d/.test(key) || (shiftKey && key === "Tab"));
  }

  private followTouches(game: Game): void {
    let start: Touch | undefined;
    let isPainting = false;
    const listen = (type: "touchstart" | "touchmove" | "touchend", handle: (touch: Touch) => void) => {
      const listener = (event: TouchEvent) => {
        // Otherwise xterm.js scrolls, and the browser sends a click as well.
        event.stopPropagation();
        if (event.cancelable) event.preventDefault();
        if (event.changedTouches[0]) handle(event.changedTouches[0]);
      };
      element("screen").addEventListener(type, listener, { capture: true, passive: false });
    };
    listen("touchstart", (touch) => {
      start = touch;
      const cell = this.cellAt(touch);
      isPainting = cell !== undefined && game.paintsAt(...cell);
      if (cell && isPainting) game.tap(...cell);
    });
    listen("touchmove", (touch) => {
      if (start?.identifier !== touch.identifier) return;
      if (isPainting) {
        const cell = this.cellAt(touch);
        if (cell) game.drag(...cell);
        return;
      }
      const [x, y] = [touch.clientX - start.clientX, touch.clientY - start.clientY];
      if (Math.hypot(x, y) < SWIPE) return;
      start = undefined;
      if (Math.abs(x) > Math.abs(y)) game.pressButton(x > 0 ? "right" : "left");
      else game.pressButton(y > 0 ? "down" : "up");
    });
    listen("touchend", () => {
      const cell = start && !isPainting && this.cellAt(start);
      if (cell) game.tap(...cell);
      start = undefined;
    });
  }

  private cellAt({ clientX, clientY }: Touch): [column: number, row: number] | undefined {
    const box = element("screen").querySelector(".xterm-screen")?.getBoundingClientRect();
    if (!box) return undefined;
    const column = Math.floor(((clientX - box.left) / box.width) * this.terminal.cols);
    const row = Math.floor(((clientY - box.top) / box.height) * this.terminal.rows);
    return column >= 0 && row >= 0 ? [column, row] : undefined;
  }
}
