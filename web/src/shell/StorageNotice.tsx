import type { ComponentChild } from "preact";
import type { Store } from "../game/store";
import { download, downloadGame } from "./download";

/** Says why the game is not being saved, and what the player can do about it. */
export function StorageNotice({
  store: { game, trouble, reload, overwrite },
}: {
  store: Store;
}): ComponentChild {
  if (!trouble) return null;
  return (
    <div class="notice" role="alert">
      {trouble.kind === "damaged" && (
        <>
          <p>
            The saved game cannot be opened, because {trouble.reason}. It has been left as it is, so
            this game is not being saved.
          </p>
          <button onClick={() => download("damaged-game.json", trouble.stored)}>
            Download the old data
          </button>
          <button onClick={overwrite}>Discard it, and save this game</button>
        </>
      )}
      {trouble.kind === "elsewhere" && (
        <>
          <p>Nonet is open in another tab, so moves made here are not being saved.</p>
          <button onClick={reload}>Continue the saved game here</button>
          <button onClick={overwrite}>Save this one instead</button>
        </>
      )}
      {trouble.kind === "full" && game && (
        <>
          <p>The browser's storage is full or switched off, so the latest moves are not saved.</p>
          <button onClick={() => downloadGame(game)}>Save to a file</button>
        </>
      )}
    </div>
  );
}
