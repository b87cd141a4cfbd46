// Sharing, the clipboard and backups.

import { type Game, maxBackupMib } from "mousehole";
import { element, hasFinger } from "./elements";

/** In `localStorage`, once the player has taken or refused the offer of a backup. */
const OFFER_ANSWERED = "mousehole-backup-offered";

const sheet = element<HTMLDialogElement>("sheet");
/** Undefined until the browser has been asked. */
let isAtRisk: boolean | undefined;
let wasAtMenu = false;

export async function share(text: string, game: Game): Promise<void> {
  if (hasFinger() && "share" in navigator) {
    const failure = await navigator.share({ text }).catch((error: DOMException) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    game.notify("Copied. Paste it into a message to a friend.");
  } catch {
    element("message-text").textContent = text;
    element<HTMLDialogElement>("message").showModal();
  }
}

/** Asks the browser, once, to keep the player's files. If it will not, the menu offers a backup. */
export function protectProgress(isAtMenu: boolean): void {
  if (isAtRisk === undefined) {
    isAtRisk = false;
    askToPersist().then((isRefused) => (isAtRisk = isRefused));
  }
  // The answer may come at any time, and the offer moves the menu. So it shows only as the menu opens.
  if (isAtMenu !== wasAtMenu) element("offer").hidden = !(isAtRisk && isAtMenu);
  wasAtMenu = isAtMenu;
}

async function askToPersist(): Promise<boolean> {
  try {
    if (localStorage.getItem(OFFER_ANSWERED)) return false;
    return location.protocol === "file:" || !(await navigator.storage.persist());
  } catch {
    return true;
  }
}

function closeOffer(): void {
  isAtRisk = false;
  element("offer").hidden = true;
  try {
    localStorage.setItem(OFFER_ANSWERED, "yes");
  } catch {
    // With no storage, the next visit has as much need of the offer.
  }
}

export function connectTools(game: Game): void {
  element("paste").onclick = async () => {
    sheet.close();
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) game.notify("This browser does not let the page read the clipboard.");
    else game.paste(text);
  };

  const backUp = () => {
    sheet.close();
    const href = URL.createObjectURL(new Blob([game.backUp()], { type: "application/toml" }));
    Object.assign(document.createElement("a"), { href, download: "mousehole-backup.toml" }).click();
  };
  element("back-up").onclick = backUp;
  element("refuse-offer").onclick = closeOffer;
  element("accept-offer").onclick = () => {
    backUp();
    closeOffer();
  };

  // The sheet stays open under the chooser, and so the game's clock stays stopped.
  const chooser = element<HTMLInputElement>("backup-file");
  element("restore").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    // Otherwise the same file could not be chosen twice.
    chooser.value = "";
    if (!file) return;
    sheet.close();
    if (file.size > maxBackupMib() << 20) return game.notify("That file is too large to be a backup.");
    await file.text().then(
      (text) => game.restore(text),
      (error) => game.notify(`That file cannot be read: ${error}`),
    );
  };
}
