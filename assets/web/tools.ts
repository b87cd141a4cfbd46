// The clipboard and backups.

import type { Game } from "mousehole";
import { element, showDialog } from "./elements";

/** Far more than a browser will store. */
const MAX_BACKUP_MIB = 16;

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showDialog("Copy this, and send it", text);
    return false;
  }
}

export function connectTools(game: Game): void {
  element("paste").onclick = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) game.notify("This browser does not let the page read the clipboard.");
    else game.paste(text);
  };

  element("back-up").onclick = () => {
    const href = URL.createObjectURL(new Blob([game.backUp()], { type: "application/toml" }));
    Object.assign(document.createElement("a"), { href, download: "mousehole-backup.toml" }).click();
  };

  const chooser = element<HTMLInputElement>("backup-file");
  element("restore").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    // Otherwise the same file could not be chosen twice.
    chooser.value = "";
    if (!file) return;
    if (file.size > MAX_BACKUP_MIB << 20) return game.notify("That file is too large to be a backup.");
    await file.text().then(
      (text) => game.restore(text),
      (error) => game.notify(`That file cannot be read: ${error}`),
    );
  };
}
