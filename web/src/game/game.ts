/** A game: the puzzle, and every board that the player has been through. */
import type { Position } from "nonet";
import { type Board, boardAt, slips } from "./board";

interface RestorePoint {
  seconds: number;
  board: Board;
}

export interface Game {
  start: Position;
  title: string;
  history: Board[];
  /** The board on show. Those after it can be redone. */
  at: number;
  points: RestorePoint[];
  seconds: number;
  /** How many hints were taken to each of the three stages. */
  hints: number[];
}

export function newGame(start: Position, title = ""): Game {
  return {
    start,
    title,
    history: [boardAt(start)],
    at: 0,
    points: [],
    seconds: 0,
    hints: [0, 0, 0],
  };
}

export const currentBoard = (game: Game): Board => game.history[game.at];

export function move(game: Game, board: Board): Game {
  if (JSON.stringify(board) === JSON.stringify(currentBoard(game))) return game;
  return { ...game, history: [...game.history.slice(0, game.at + 1), board], at: game.at + 1 };
}

export function travel(game: Game, moves: number): Game {
  return { ...game, at: Math.min(Math.max(game.at + moves, 0), game.history.length - 1) };
}

/**
 * The last board before the first mistake that still stands, or undefined if it came with the game.
 * A slip that the player put right themselves does not count.
 */
export function beforeFirstMistake(game: Game, solution: string): Game | undefined {
  const slipsAt = (at: number): number[] => slips(game.start, game.history[at], solution, true);
  let standing = slipsAt(game.at);
  let at = game.at;
  while (standing.length && --at >= 0)
    standing = slipsAt(at).filter((cell) => standing.includes(cell));
  return at < 0 ? undefined : { ...game, at };
}

export function formatTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
