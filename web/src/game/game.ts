/** A game: the puzzle, and every board that the player has been through. */
import type { Position } from "nonet";
import { type Board, sameBoard } from "./board";
import { bareBoard, boardAt, digitsOn, isSolved, type Puzzle, puzzleOf, slips } from "./puzzle";

export interface RestorePoint {
  seconds: number;
  board: Board;
}

export interface Game extends Puzzle {
  title: string;
  /** Empty until the puzzle has been graded. */
  level: string;
  history: Board[];
  /** The board on show. Those after it can be redone. */
  at: number;
  /** For each board of the history that a restart led to, what the clock showed before. */
  restarts: Record<number, number>;
  points: RestorePoint[];
  seconds: number;
  /** How many hints were taken to each of the three stages. */
  hints: number[];
  /** When it was last saved, in milliseconds since 1970, or 0. */
  played: number;
}

export type Edit = (game: Game) => Game;

export function newGame(position: Position, title = "", level = ""): Game {
  const puzzle = puzzleOf(position);
  return {
    ...puzzle,
    title,
    level,
    history: [boardAt(puzzle, position)],
    at: 0,
    restarts: {},
    points: [],
    seconds: 0,
    hints: [0, 0, 0],
    played: 0,
  };
}

export const currentBoard = (game: Game): Board => game.history[game.at];

export const isOver = (game: Game): boolean => isSolved(game, currentBoard(game));

export const isUntouched = (game: Game): boolean =>
  game.history.length === 1 && sameBoard(game.history[0], bareBoard(game));

/** How many of the cells that were set empty are filled, and how many there are. */
export function progress(game: Game): { filled: number; total: number } {
  const empty = (board: Board): number => digitsOn(game, board).filter((digit) => !digit).length;
  const total = empty(bareBoard(game));
  return { filled: total - empty(currentBoard(game)), total };
}

function append(game: Game, board: Board): Game {
  const restarts = Object.entries(game.restarts).filter(([at]) => Number(at) <= game.at);
  return {
    ...game,
    history: [...game.history.slice(0, game.at + 1), board],
    at: game.at + 1,
    restarts: Object.fromEntries(restarts),
  };
}

/** A game that is solved takes no more moves, so its time stands. */
export const move = (game: Game, board: Board): Game =>
  isOver(game) || sameBoard(board, currentBoard(game)) ? game : append(game, board);

/** It is a move like any other, and undoing it gives the clock its time back. */
export function restart(game: Game, board: Board): Game {
  if (isOver(game)) return game;
  const next = append(game, board);
  return { ...next, seconds: 0, restarts: { ...next.restarts, [next.at]: game.seconds } };
}

export function travel(game: Game, moves: number): Game {
  const at = Math.min(Math.max(game.at + moves, 0), game.history.length - 1);
  if (at === game.at || isOver(game)) return game;
  const spentBefore = (end: number): number =>
    Object.entries(game.restarts).reduce(
      (sum, [start, seconds]) => sum + (Number(start) <= end ? seconds : 0),
      0,
    );
  const seconds = Math.max(game.seconds + spentBefore(game.at) - spentBefore(at), 0);
  return { ...game, at, seconds };
}

/** How many moves back the last board without a slip is, if there ever was one. */
export function movesSinceSound(game: Game, solution: string): number | undefined {
  const boards = game.history.slice(0, game.at + 1);
  const sound = boards.findLastIndex((board) => !slips(game, board, solution).length);
  return sound < 0 ? undefined : game.at - sound;
}

export const countHint = (game: Game, ...stages: number[]): Game => ({
  ...game,
  hints: game.hints.map((count, stage) => count + Number(stages.includes(stage))),
});

export function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
