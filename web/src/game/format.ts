/** The saved-game format, which docs/app.md describes. A board is stored as its changes. */
import type { Position } from "nonet";
import { type Board, type Cell, CELLS, EMPTY_BOARD } from "./board";
import type { Game } from "./game";

const FORMAT = "nonet-game";
const VERSION = 1;
const CELL = /^([1-9]?)\/([1-9]{0,9})\/([1-9]{0,9})\/([0-8])\/([0-8]{9})$/;

interface Changes {
  auto: boolean;
  cells: Record<number, string>;
}

interface Saved extends Omit<Game, "history" | "points"> {
  format: string;
  version: number;
  history: Changes[];
  points: { seconds: number; board: Changes }[];
}

const packCell = ({ digit, corner, centre, color, inks }: Cell): string =>
  [digit, corner, centre, color, inks].join("/");

function pack(board: Board, before: Board = EMPTY_BOARD): Changes {
  const changed = CELLS.filter(
    (cell) =>
      board.cells[cell] !== before.cells[cell] &&
      packCell(board.cells[cell]) !== packCell(before.cells[cell]),
  );
  return {
    auto: board.auto,
    cells: Object.fromEntries(changed.map((cell) => [cell, packCell(board.cells[cell])])),
  };
}

export function packGame(game: Game): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    ...game,
    history: game.history.map((board, at) => pack(board, game.history[at - 1])),
    points: game.points.map(({ seconds, board }) => ({ seconds, board: pack(board) })),
  } satisfies Saved);
}

function need(condition: unknown): asserts condition {
  if (!condition) throw new Error("it is damaged");
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function checkPosition({
  basis = "givens",
  givens,
  entries = givens,
  candidates,
  definition,
}: Position): void {
  need(["givens", "solved-cells", "pencil-marks"].includes(basis));
  need([givens, entries].every((line) => typeof line === "string" && /^[.1-9]{81}$/.test(line)));
  need(definition === undefined || /^[.1-9]{729}$/.test(definition));
  need(
    !candidates ||
      (candidates.length === 81 && candidates.every((digits) => digits.match(/^[1-9]*$/))),
  );
}

function unpack(changes: Changes, givens: string, before: Board = EMPTY_BOARD): Board {
  const cells = before.cells.map((cell, index) => {
    if (!(index in changes.cells)) return cell;
    const match = CELL.exec(changes.cells[index]);
    need(match && !(match[1] && givens[index] !== "."));
    return {
      digit: match[1],
      corner: match[2],
      centre: match[3],
      color: Number(match[4]),
      inks: match[5],
    };
  });
  return { auto: Boolean(changes.auto), cells };
}

function unpackSaved({ format, start, title, history, at, points, seconds, hints }: Saved): Game {
  need(format === FORMAT && typeof title === "string" && at < history.length && hints.length === 3);
  need([at, seconds, ...hints, ...points.map((point) => point.seconds)].every(isCount));
  checkPosition(start);
  const boards: Board[] = [];
  for (const changes of history) boards.push(unpack(changes, start.givens, boards.at(-1)));
  const restored = points.map((point) => ({
    seconds: point.seconds,
    board: unpack(point.board, start.givens),
  }));
  return { start, title, history: boards, at, points: restored, seconds, hints };
}

export const looksLikeGame = (text: string): boolean => text.includes(`"${FORMAT}"`);

/** Throws an error whose message can follow "because". */
export function unpackGame(text: string): Game {
  let newer = false;
  try {
    const saved = JSON.parse(text) as Saved;
    newer = saved.version > VERSION;
    need(saved.version === VERSION);
    return unpackSaved(saved);
  } catch (cause) {
    throw new Error(newer ? "it was saved by a newer Nonet" : "it is damaged", { cause });
  }
}
