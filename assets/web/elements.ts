export function element<T extends HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Covers the game with a message, or uncovers it. */
export function cover(message: string | undefined): void {
  element("cover").hidden = message === undefined;
  element("status").textContent = message ?? "";
}

/** Shows text that the player can select. */
export function showDialog(title: string, text: string): void {
  element("dialog-title").textContent = title;
  element("dialog-text").textContent = text;
  element<HTMLDialogElement>("dialog").showModal();
}
