/** Every game that is kept, and the times by level. */
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { columnOf, rowOf } from "../board/geometry";
import { currentBoard, formatTime, type Game, isOver, progress } from "../game/game";
import { digitsOn, givenAt } from "../game/puzzle";
import { gameClass, gameName, levelName } from "../language/names";
import { kindName } from "../language/rules";
import { language, msg, t, translated } from "../language/words";
import { Dialog, IconButton, named, Segments, Select } from "../shell/controls";
import { Route } from "../shell/route";
import { Setup } from "../shell/setup";
import { useListener } from "../shell/useListener";
import { type Kept, listGames, type Unreadable } from "../storage/games";
import { readStored, removeStored, tryToStore } from "../storage/storage";
import type { Table } from "../storage/table";
import { timedKinds, timesAt } from "../storage/times";
import { download } from "./download";

const PAGES = { playing: msg("In progress"), solved: msg("Solved"), times: msg("Times") };

/** Which cells are given, and which are filled. */
function Thumbnail({ game }: { game: Game }): ComponentChild {
  const { geometry } = game;
  const digits = digitsOn(game, currentBoard(game));
  const squares = (given: boolean): string =>
    geometry.cells
      .filter((cell) => digits[cell] && Boolean(givenAt(game, cell)) === given)
      .map((cell) => `M${columnOf(geometry, cell)}.1 ${rowOf(geometry, cell)}.1h.8v.8h-.8z`)
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${geometry.size} ${geometry.size}`} aria-hidden>
      <path class="givens" d={squares(true)} />
      <path class="entries" d={squares(false)} />
    </svg>
  );
}

function Description({ game }: { game: Game }): ComponentChild {
  const { filled, total } = progress(game);
  const facts = [
    game.title && gameClass(game),
    !isOver(game) && t("{filled} of {total} filled", { filled, total }),
    formatTime(game.seconds),
    game.played && new Date(game.played).toLocaleDateString(language(), { dateStyle: "medium" }),
  ];
  return (
    <span>
      <strong>{gameName(game)}</strong>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </span>
  );
}

/** What was deleted keeps its row until the dialog closes, and can be brought back. */
function Deletion({ entry: { key } }: { entry: Kept | Unreadable }): ComponentChild {
  const [deleted, setDeleted] = useState<string | null>(null);
  const remove = (): void => {
    setDeleted(readStored(key));
    removeStored(key);
  };
  const restore = (): void => {
    if (deleted !== null && readStored(key) === null) tryToStore(key, deleted);
    setDeleted(null);
  };
  return deleted === null ? (
    <IconButton icon="clear" label={t("Delete")} data-does="delete" onClick={remove} />
  ) : (
    <IconButton icon="undo" label={t("Bring it back")} class="deleted" onClick={restore} />
  );
}

function Times(): ComponentChild {
  const time = (seconds?: number): string => (seconds === undefined ? "–" : formatTime(seconds));
  const [kind, setKind] = useState("");
  const kinds = timedKinds().filter(Boolean);
  return (
    <>
      {kinds.length > 0 && (
        <Select<string>
          label={t("Kind")}
          choices={{ "": t("Classic"), ...named(kinds, kindName) }}
          value={kind}
          onChange={setKind}
        />
      )}
      <table>
        <thead>
          <tr>
            {[t("Level"), t("Solved"), t("Best"), t("Average")].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {useContext(Setup).levels.map((level) => {
            const { solved, best, mean } = timesAt(level, kind);
            return (
              <tr>
                <th scope="row">{levelName(level)}</th>
                <td>{solved}</td>
                <td>{time(best)}</td>
                <td>{time(mean)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="quiet">
        {t("The times are of games solved without hints. Deleting a game keeps its time.")}
      </p>
    </>
  );
}

export function GamesDialog({ table }: { table: Table }): ComponentChild {
  const { go } = useContext(Route);
  const [page, setPage] = useState<keyof typeof PAGES>("playing");
  const [{ games, unreadable }, setList] = useState(() => (table.saveClock(), listGames()));
  useListener(window, "storage", () => setList(listGames()));
  const listed = games.filter(({ game }) => isOver(game) === (page === "solved"));
  const resume = ({ key, text }: Kept): void => {
    if (readStored(key) === null) tryToStore(key, text);
    table.resume(key);
    go("#play");
  };
  return (
    <Dialog title={t("Games")}>
      <Segments
        label={t("What to list")}
        choices={translated(PAGES)}
        value={page}
        onChange={(next) => (setPage(next), setList(listGames()))}
      />
      {page === "times" ? (
        <Times />
      ) : (
        <ul class="games">
          {unreadable.map((entry) => (
            <li key={entry.key}>
              <p class="bad">{entry.reason}</p>
              <button onClick={() => download("unreadable.nonet.json", entry.text)}>
                {t("Download")}
              </button>
              <Deletion entry={entry} />
            </li>
          ))}
          {listed.map((entry, index) => (
            <li key={entry.key}>
              <button
                class="game"
                data-main={index === 0 || undefined}
                aria-current={entry.key === table.kept?.key}
                onClick={() => resume(entry)}
              >
                <Thumbnail game={entry.game} />
                <Description game={entry.game} />
              </button>
              {entry.key !== table.kept?.key && <Deletion entry={entry} />}
            </li>
          ))}
          {!listed.length && <li class="quiet">{t("There are none.")}</li>}
        </ul>
      )}
    </Dialog>
  );
}
