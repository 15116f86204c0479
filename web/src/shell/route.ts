/** Where the player is. The address after # names the screen, and Back closes a dialog. */
import { createContext } from "preact";
import { useState } from "preact/hooks";
import { useListener } from "./useListener";

interface Place {
  hash: string;
  dialog?: string;
}

export interface Router extends Place {
  /** Opens a dialog, in place of any other, or with no name closes it. */
  show(dialog?: string): void;
  /** Closes any dialog, and goes to a screen. */
  go(hash: string): void;
}

export const Route = createContext(undefined as unknown as Router);

const here = (): Place => ({ hash: location.hash, dialog: history.state?.dialog });

const back = (): Promise<unknown> =>
  new Promise((done) => {
    addEventListener("popstate", done, { once: true });
    history.back();
  });

/** A dialog is one entry of the browser's history, on top of its screen's. */
async function record({ hash, dialog }: Place): Promise<void> {
  if (here().dialog && !dialog) await back();
  if (hash !== location.hash) history.pushState(null, "", hash);
  if (dialog) history[here().dialog ? "replaceState" : "pushState"]({ dialog }, "");
}

/** The page changes at once. Going back takes the browser a moment, so its history follows. */
let recording = Promise.resolve();
let unrecorded = 0;

export function useRouter(): Router {
  const [place, setPlace] = useState(here);
  useListener(window, "popstate", () => unrecorded || setPlace(here()));
  const visit = (next: Place): void => {
    setPlace(next);
    unrecorded++;
    recording = recording
      .then(() => record(next))
      .finally(() => void (--unrecorded || setPlace(here())));
  };
  return {
    ...place,
    show: (dialog) => visit({ hash: location.hash, dialog }),
    go: (hash) => visit({ hash }),
  };
}
