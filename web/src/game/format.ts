/** The saved-game format, which docs/app.md describes. A board is stored as its changes. */
import type { Basis, Position } from "nonet";
import { COLORS } from "../board/Marks";
import { t } from "../language/words";
import { type Board, type Cell, emptyBoard, sameCell, without } from "./board";
import type { Game } from "./game";
import { givenAt, type Puzzle, puzzleOf, puzzleText } from "./puzzle";

const FORMAT = "nonet-game";
const VERSION = 3;

interface Changes {
  auto: boolean;
  cells: Record<number, string>;
}

interface Saved extends Omit<Game, "start" | "geometry" | "history" | "points"> {
  format: string;
  version: number;
  puzzle: string;
  basis: Basis;
  givens: string;
  history: Changes[];
  points: { seconds: number; board: Changes }[];
}

const packCell = ({ digit, corner, centre, color, inks, removed }: Cell): string =>
  [digit, corner, centre, color, inks, removed].join("/");

export function packBoard(puzzle: Puzzle, board: Board, before?: Board): Changes {
  const { cells } = before ?? emptyBoard(puzzle.geometry);
  const changed = [...board.cells.entries()].filter(([at, cell]) => !sameCell(cell, cells[at]));
  return {
    auto: board.auto,
    cells: Object.fromEntries(changed.map(([at, cell]) => [at, packCell(cell)])),
  };
}

export function packGame(game: Game): string {
  const { start, title, level, history, at, restarts, points, seconds, hints, played } = game;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    puzzle: puzzleText(game),
    basis: start.basis ?? "givens",
    givens: start.givens,
    ...{ title, level, at, restarts, seconds, hints, played },
    history: history.map((board, index) => packBoard(game, board, history[index - 1])),
    points: points.map((point) => ({ ...point, board: packBoard(game, point.board) })),
  } satisfies Saved);
}

function need(condition: unknown): asserts condition {
  if (!condition) throw new TypeError("not a saved game");
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function unpackPuzzle({ puzzle: text, basis, givens }: Saved): Puzzle {
  need(["givens", "solved-cells", "pencil-marks"].includes(basis));
  const isBare = basis === "givens" && text === givens;
  const puzzle = puzzleOf({ basis, givens, definition: isBare ? undefined : text });
  const { size, cells, digits, variant } = puzzle.geometry;
  const isLine = (line: string, length: number): boolean =>
    typeof line === "string" && line.length === length && !without(line, `.${digits.join("")}`);
  need(isLine(givens, cells.length));
  need(isBare || variant || isLine(text, size * cells.length));
  return puzzle;
}

function unpackCell(puzzle: Puzzle, at: number, text: string): Cell {
  const [digit, corner, centre, color, inks, removed, ...rest] = text.split("/");
  const { size, digits } = puzzle.geometry;
  need(!rest.length && digit.length <= (givenAt(puzzle, at) ? 0 : 1));
  need([corner, centre, inks, removed].every(({ length }) => length <= size));
  need(!without(digit + corner + centre + removed, digits.join("")));
  need(color.length === 1 && [...color, ...inks].every((each) => Number(each) <= COLORS.length));
  return { digit, corner, centre, color: Number(color), inks, removed };
}

function unpackBoard(puzzle: Puzzle, changes: Changes, before?: Board): Board {
  const cells = (before ?? emptyBoard(puzzle.geometry)).cells.map((cell, at) =>
    at in changes.cells ? unpackCell(puzzle, at, changes.cells[at]) : cell,
  );
  return { auto: Boolean(changes.auto), cells };
}

function unpackSaved(saved: Saved): Game {
  const { title, level, at, restarts, seconds, hints, played } = saved;
  need(saved.format === FORMAT && [title, level].every((text) => typeof text === "string"));
  const times = [...Object.values(restarts), ...saved.points.map((point) => point.seconds)];
  need([at, seconds, played, ...hints, ...times].every(isCount));
  need(at < saved.history.length && hints.length === 3);
  const puzzle = unpackPuzzle(saved);
  const history: Board[] = [];
  for (const changes of saved.history) history.push(unpackBoard(puzzle, changes, history.at(-1)));
  const points = saved.points.map((point) => ({
    seconds: point.seconds,
    board: unpackBoard(puzzle, point.board),
  }));
  return { ...puzzle, title, level, history, at, restarts, points, seconds, hints, played };
}

/**
 * Version 1 had no `removed`. With automatic candidates its centre marks were the digits that were
 * left, so what a cell's text means changes with the switch, even where the text does not.
 */
function unpackVersion1(saved: Saved & { start: Position }): Game {
  const { basis = "givens", givens, definition = givens } = saved.start;
  const upgrade = ({ auto, cells }: Changes): Changes => ({
    auto,
    cells: Object.fromEntries(Object.entries(cells).map(([at, text]) => [at, `${text}/`])),
  });
  const game = unpackSaved({
    ...saved,
    ...{ puzzle: definition, basis, givens, level: "", restarts: {}, played: 0 },
    history: saved.history.map(upgrade),
    points: saved.points.map((point) => ({ ...point, board: upgrade(point.board) })),
  });
  const all = game.geometry.digits.join("");
  const convert = ({ auto, cells }: Board): Board => ({
    auto,
    cells: cells.map((cell) => ({
      ...cell,
      inks: cell.inks.replace(/0+$/, ""),
      ...(auto && {
        centre: cell.centre === all ? "" : cell.centre,
        removed: without(all, cell.centre),
      }),
    })),
  });
  return {
    ...game,
    history: game.history.map(convert),
    points: game.points.map((point) => ({ ...point, board: convert(point.board) })),
  };
}

export const looksLikeGame = (text: string): boolean => text.includes(`"${FORMAT}"`);

/** Throws an error whose message is a sentence for the player. */
export function unpackGame(text: string): Game {
  let newer = false;
  try {
    const saved = JSON.parse(text) as Saved & { start: Position };
    newer = saved.version > VERSION;
    if (saved.version === 1) return unpackVersion1(saved);
    // Version 2 differs only in having no variants.
    need(saved.version === 2 || saved.version === VERSION);
    return unpackSaved(saved);
  } catch (cause) {
    const message = newer
      ? t("This game was saved by a newer Nonet.")
      : t("This saved game is damaged.");
    throw new Error(message, { cause });
  }
}
