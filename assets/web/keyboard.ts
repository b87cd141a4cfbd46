// Keys, pastes, and the input element that all text is typed into.

import type { Game } from "mousehole";
import { element, hasFinger, openDialog } from "./elements";

const field = element<HTMLInputElement>("field");
/** What the game last said that its text field holds. */
let shown: { text?: string; cursor?: number } = {};
/** Which side is changing the text now. The other's answer is only an echo. */
let changer: "player" | "game" | undefined;

export function connectKeyboard(game: Game): void {
  // On the window, so that keys work wherever the focus is.
  addEventListener("keydown", (event) => {
    if (openDialog() || event.isComposing || isForBrowser(event)) return;
    if (event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(event.key)) return;
    if (game.press(event.key, event.ctrlKey && !event.altKey)) {
      event.preventDefault();
      if (event.target !== field) focusGame();
    } else if (event.key.length === 1 && !field.hidden) {
      field.focus();
    }
  });

  addEventListener("paste", (event) => {
    event.preventDefault();
    openDialog()?.close();
    game.paste(event.clipboardData?.getData("text/plain") ?? "");
  });

  // The whole text goes each time, so it does not matter how a phone's keyboard changes it.
  field.addEventListener("input", (event) => {
    if (changer) return;
    changer = "player";
    game.type(field.value);
    changer = undefined;
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (!isComposing && field.value !== shown.text) copyToField();
  });
}

/** Of all shortcuts, the game is asked only about Ctrl with one key. */
function isForBrowser({ key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  if (metaKey) return true;
  // Windows gives AltGr as Ctrl and Alt, and a Mac types symbols with Option.
  if (altKey) return !/^[^a-z\d]$/i.test(key);
  return shiftKey && (ctrlKey || key === "Tab");
}

export function showField(text: string | undefined, cursor: number): void {
  const before = shown;
  shown = { text, cursor };
  if (changer || (text === before.text && cursor === before.cursor)) return;
  // This ends any word that is being composed, which some browsers report as input.
  changer = "game";
  field.hidden = text === undefined;
  copyToField();
  if (field.hidden !== (before.text === undefined)) focusGame();
  changer = undefined;
}

function copyToField(): void {
  field.value = shown.text ?? "";
  // Safari focuses a field whose selection is set.
  if (document.activeElement === field) field.setSelectionRange(shown.cursor ?? 0, shown.cursor ?? 0);
}

/** Only a tap on the field itself brings up a phone's keyboard. */
export function focusGame(): void {
  (field.hidden || hasFinger() ? element("game") : field).focus({ preventScroll: true });
}
