// The browser's Back button, and links. The history has one entry for each open screen, and holds its depth.

import type { Game } from "mousehole";
import { openDialog } from "./elements";

let screens = 0;
/** The depth of the current entry, and of the last. */
let at: number = history.state?.depth ?? 0;
let last = at;
let isTravelling = false;

export function setDepth(depth: number): void {
  screens = depth;
  // Later, so that one event that closes and opens screens is one change.
  queueMicrotask(followScreens);
}

function followScreens(): void {
  if (isTravelling) return;
  const wanted = screens + (openDialog() ? 1 : 0);
  // Chromium skips an entry that was made with no gesture, so those that exist are used again.
  const nearest = Math.min(wanted, last);
  if (nearest !== at) {
    isTravelling = true;
    history.go(nearest - at);
    return;
  }
  while (at < wanted && (navigator.userActivation?.isActive ?? true)) {
    last = ++at;
    history.pushState({ depth: at }, "");
  }
}

/** Takes the code out of the address, so that it opens once. */
function takeLink(): string {
  const [address, code] = [location.href.split("#")[0], location.hash.slice(1)];
  if (code || !history.state) history.replaceState({ depth: at }, "", address);
  return code;
}

export function connectHistory(game: Game): void {
  const code = takeLink();
  if (code) game.openLink(code);
  else game.reopen();

  addEventListener("popstate", ({ state }) => {
    const [from, wasTravelling] = [at, isTravelling];
    isTravelling = false;
    // A link that is opened in this tab makes an entry with no state.
    at = state?.depth ?? from + 1;
    last = state ? Math.max(last, at) : at;
    const code = takeLink();
    if (code) {
      openDialog()?.close();
      game.openLink(code);
    } else if (at < from && !wasTravelling) {
      if (openDialog()) openDialog()?.close();
      else game.back();
    }
    followScreens();
  });
}
