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

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export function hasFinger(): boolean {
  return document.body.classList.contains("has-finger");
}
