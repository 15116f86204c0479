/** A game in another program's format, and what that format leaves behind. */
import type { Format, Position } from "nonet";
import { engine } from "../engine/engine";
import { local } from "../engine/local";
import { type Cell, without } from "../game/board";
import { currentBoard, type Game } from "../game/game";
import { playedPosition } from "../game/puzzle";
import { msg, t } from "../language/words";
import { fileName } from "./download";

/** A format's name for players, and its extension. */
const FORMATS: Record<string, [string, string]> = {
  line: [msg("One line, with dots"), "txt"],
  sdm: [msg("One line, with zeros"), "sdm"],
  csv: [msg("A row of a table"), "csv"],
  sukaku: ["Sukaku", "txt"],
  hodoku: ["HoDoKu", "txt"],
  svl: ["Yet Another Sudoku", "svl"],
  grid: [msg("Forum grid"), "txt"],
  pencilmarks: [msg("Forum grid of candidates"), "txt"],
  sheet: [msg("Spreadsheet grid"), "csv"],
  sdk: ["SadMan Sudoku", "sdk"],
  sdx: ["SudoCue", "sdx"],
  ss: ["Simple Sudoku", "ss"],
  json: ["JSON", "json"],
  ipuz: ["ipuz", "ipuz"],
  opensudoku: ["OpenSudoku", "opensudoku"],
  sudokuwiki: ["SudokuWiki", "txt"],
  exchange: ["Sudoku Exchange", "txt"],
  fpuzzles: ["f-puzzles", "txt"],
  "fpuzzles-json": [msg("f-puzzles, as JSON"), "json"],
  sudokupad: ["SudokuPad", "txt"],
  coach: ["sudoku.coach", "txt"],
};

export const formatName = (format: string): string => t(FORMATS[format]?.[0] ?? format);

async function keepsRules(position: Position, format: string): Promise<boolean> {
  const [back] = (await engine.read(await engine.write(position, { format }), { format })).puzzles;
  const [sent, kept] = [position, back.position].map((each) => JSON.stringify(local.rules(each)));
  return sent === kept;
}

/** A variant is offered only the formats that give back all of its rules. */
export async function formatsFor({ start, geometry }: Game, all: Format[]): Promise<string[]> {
  const names = all.filter(({ writable }) => writable).map(({ name }) => name);
  if (!geometry.variant) return names;
  const keeps = await Promise.all(names.map((name) => keepsRules(start, name).catch(() => false)));
  return names.filter((_, index) => keeps[index]);
}

export interface Export {
  name: string;
  text: string;
  /** Each is a phrase for a list. */
  drops: string[];
}

/** What is dropped is found by reading the text back, so it is true of this very game. */
export async function exportGame(game: Game, format: string): Promise<Export> {
  const board = currentBoard(game);
  const sent = playedPosition(game, board);
  const name = fileName(game, FORMATS[format]?.[1] ?? "txt");
  const text = `${await engine.write(sent, { format, note: game.title || undefined })}\n`;
  const [read] = (await engine.read(text, { format })).puzzles;
  const back = read?.position ?? game.start;
  const [marks, marksBack] = await Promise.all([sent, back].map((each) => engine.candidates(each)));
  const anyCell = (test: (cell: Cell, at: number) => unknown): boolean => board.cells.some(test);
  const isFilledBack = (at: number, digit: string): boolean =>
    [back.givens[at], back.entries?.[at], back.basis !== "givens" && marksBack[at]].includes(digit);
  const drops = [
    (back.givens !== sent.givens || back.basis !== sent.basis) && t("which digits were given"),
    anyCell(({ digit }, at) => digit && !isFilledBack(at, digit)) && t("your digits"),
    anyCell(
      ({ digit, centre, removed }, at) =>
        !digit &&
        (board.auto ? removed : centre) &&
        (!back.candidates || without(marksBack[at], marks[at])),
    ) && t("your candidates"),
    anyCell(({ digit, corner }) => !digit && corner) && t("corner marks"),
    anyCell(({ color, inks }) => color || inks) && t("colours"),
    game.title && !read?.note && !text.includes(game.title) && t("the title"),
    game.seconds > 0 && t("the clock"),
    game.history.length > 1 && t("the moves"),
  ];
  return {
    name,
    text,
    drops: drops.filter((drop) => typeof drop === "string" && drop) as string[],
  };
}
