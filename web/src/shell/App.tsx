/** The frame round the screens, and the dialogs that can open over any of them. */
import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Analyse } from "../analyse/Analyse";
import { GamesDialog } from "../dialogs/GamesDialog";
import { NewDialog } from "../dialogs/NewDialog";
import { SettingsDialog } from "../dialogs/SettingsDialog";
import { ShareDialog } from "../dialogs/ShareDialog";
import { useJob } from "../engine/hooks";
import { local } from "../engine/local";
import type { Game } from "../game/game";
import { isLink } from "../game/link";
import { makeGame } from "../game/make";
import { puzzleText } from "../game/puzzle";
import { Learn } from "../learn/Learn";
import { OpenDialog } from "../open/OpenDialog";
import { type Input, linkedGame } from "../open/read";
import { Play } from "../play/Play";
import { draftOf } from "../set/draft";
import { pushDraft } from "../set/drafts";
import { Editor } from "../set/Editor";
import { type Table, useTable } from "../storage/table";
import { Header, screenAt } from "./Header";
import { type Printing, PrintSheet } from "./PrintSheet";
import { Route, useRouter } from "./route";
import { Setup, useSetup } from "./setup";
import { StorageNotice } from "./StorageNotice";

/** Grades a game that came without a level. */
function useGrading({ kept, change }: Table): void {
  const job = useJob<string | undefined>();
  useEffect(() => {
    if (!kept || kept.game.level || kept.game.geometry.variant?.unread) return;
    const graded = kept.game;
    const isSame = (game: Game): boolean => puzzleText(game) === puzzleText(graded);
    job.start(
      async (worker) => (await worker.grade(graded.start)).level,
      (level) => change((game) => (level && isSame(game) ? { ...game, level } : game)),
    );
    return job.clear;
  }, [kept?.key]);
}

export function App(): ComponentChild {
  const setup = useSetup();
  const router = useRouter();
  const table = useTable();
  const [offered, setOffered] = useState<Input>();
  const [printing, setPrinting] = useState<Printing>();
  const [drafted, setDrafted] = useState<Game>();
  const { hash, dialog } = router;
  const { key, game } = table.kept ?? {};
  const screen = isLink(hash) ? undefined : screenAt(hash);
  const shared = screen === "set" ? drafted : game;
  useGrading(table);

  const onStart = (next: Game, options?: { resume: boolean }): void => {
    table.open(next, options);
    router.go("#play");
  };
  const onSet = (edited: Game): void => {
    pushDraft(draftOf(edited));
    router.go("#set");
  };
  const onOpen = (input: Input): void => {
    setOffered(input);
    router.show("open");
  };
  useEffect(() => void (dialog === "open" || setOffered(undefined)), [dialog]);

  const followLink = async (): Promise<void> => {
    const linked = await linkedGame(hash);
    history.replaceState(null, "", "#play");
    if (!linked) return onOpen(hash);
    table.open(linked, { resume: true });
    router.go("#play");
  };
  const dealFirstGame = async (): Promise<void> => {
    const first = await makeGame(local, { ...setup.preferences, level: "easy" });
    if (!table.kept) table.open(first);
  };
  useLayoutEffect(() => {
    if (isLink(hash)) void followLink();
    else if (!game) void dealFirstGame();
  }, [hash]);

  return (
    <Setup.Provider value={setup}>
      <Route.Provider value={router}>
        <div class={`app at-${screen}`}>
          <Header screen={screen} canShare={Boolean(shared)} />
          <main>
            <StorageNotice table={table} />
            {game && screen === "play" && <Play key={key} {...{ game, table, onOpen }} />}
            {game && screen === "analyse" && (
              <Analyse key={key} change={table.change} {...{ game, onOpen }} />
            )}
            {screen === "set" && <Editor played={game} onDraft={setDrafted} onStart={onStart} />}
            {screen === "learn" && <Learn id={hash.slice("#learn/".length) || undefined} />}
          </main>
          {dialog === "games" && <GamesDialog table={table} />}
          {dialog === "new" && <NewDialog onStart={onStart} />}
          {dialog === "open" && <OpenDialog {...{ offered, onStart, onSet }} />}
          {dialog === "share" && shared && <ShareDialog game={shared} onPrint={setPrinting} />}
          {dialog === "settings" && <SettingsDialog />}
        </div>
        {shared && (screen === "play" || printing) && (
          <PrintSheet game={shared} {...{ printing, setPrinting }} />
        )}
      </Route.Provider>
    </Setup.Provider>
  );
}
