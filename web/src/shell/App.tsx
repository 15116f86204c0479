/** The frame round the three screens. The address after # chooses one, or carries a position. */
import type { ComponentChild } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Analyse } from "../analyse/Analyse";
import { Picture } from "../board/Picture";
import { engine } from "../engine/engine";
import { playedPosition } from "../game/board";
import { currentBoard, type Game, newGame } from "../game/game";
import { useStore } from "../game/store";
import { Learn } from "../learn/Learn";
import { Play } from "../play/Play";
import { NewDialog } from "./NewDialog";
import { LINK_MARK, linkedGame } from "./open";
import { OpenDialog } from "./OpenDialog";
import { SettingsDialog } from "./SettingsDialog";
import { capitalise, type Lists, Setup, useSetup } from "./setup";
import { ShareDialog } from "./ShareDialog";
import { StorageNotice } from "./StorageNotice";
import { useEvent } from "./useEvent";

const SCREENS = ["play", "analyse", "learn"];
const DIALOGS = ["new", "open", "share", "settings"];

export function App({ lists }: { lists: Lists }): ComponentChild {
  const setup = useSetup(lists);
  const store = useStore();
  const { game, setGame } = store;
  const hash = useEvent(window, "hashchange", () => location.hash);
  const [dialog, setDialog] = useState<{ name: string; text?: string }>();
  const [wanted, page] = hash.slice(1).split("/");
  const screen = SCREENS.includes(wanted) ? wanted : "play";
  const replaces = Boolean(game && game.history.length > 1);

  const onClose = (): void => setDialog(undefined);
  const onStart = (next: Game): void => {
    setGame(next);
    onClose();
    location.hash = "play";
  };
  const startEasyGame = async (): Promise<void> =>
    setGame(newGame({ givens: await engine.generate({ level: "easy", symmetry: "rotate180" }) }));

  // A link never replaces a game in progress without being asked.
  const followLink = async (): Promise<void> => {
    location.replace("#play");
    const linked = replaces ? undefined : await linkedGame(hash);
    if (linked) return setGame(linked);
    setDialog({ name: "open", text: hash });
    if (!game) await startEasyGame();
  };
  useEffect(() => void (game || hash.startsWith(LINK_MARK) || startEasyGame()), []);
  useEffect(() => void (hash.startsWith(LINK_MARK) && followLink()), [hash]);

  const board = game && currentBoard(game);
  const position = useMemo(
    () => game && board && playedPosition(game.start, board),
    [game?.start, board],
  );
  return (
    <Setup.Provider value={setup}>
      <header>
        <span class="brand">Nonet</span>
        <nav aria-label="Screens">
          {SCREENS.map((name) => (
            <a href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
              {capitalise(name)}
            </a>
          ))}
        </nav>
        <div class="menu">
          {DIALOGS.map((name) => (
            <button onClick={() => setDialog({ name })}>{capitalise(name)}</button>
          ))}
        </div>
      </header>
      <main>
        <StorageNotice store={store} />
        {game && screen === "play" && (
          <Play
            {...{ game, setGame }}
            idle={Boolean(dialog) || store.trouble?.kind === "elsewhere"}
            onNew={() => setDialog({ name: "new" })}
            onPaste={(text) => setDialog({ name: "open", text })}
          />
        )}
        {game && position && screen === "analyse" && (
          <Analyse
            {...{ game, setGame, position }}
            onOpen={(text) => setDialog({ name: "open", text })}
          />
        )}
        {screen === "learn" && <Learn id={page} />}
      </main>
      {dialog?.name === "new" && <NewDialog {...{ replaces, onStart, onClose }} />}
      {dialog?.name === "open" && (
        <OpenDialog text={dialog.text ?? ""} {...{ replaces, onStart, onClose }} />
      )}
      {dialog?.name === "share" && game && <ShareDialog {...{ game, onClose }} />}
      {dialog?.name === "settings" && <SettingsDialog onClose={onClose} />}
      <div class="printed">
        {position && (
          <Picture
            position={position}
            settings={{ theme: "print", labels: false }}
            label="The position, for printing"
          />
        )}
      </div>
    </Setup.Provider>
  );
}
