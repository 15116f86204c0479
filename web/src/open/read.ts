/** Games from what a player pastes, opens or follows. */
import type { Answer, Position, Reading, SolveOptions } from "nonet";
import { cellName, LARGEST_SIZE } from "../board/geometry";
import { engine, type Engine } from "../engine/engine";
import { local } from "../engine/local";
import { looksLikeGame, unpackGame } from "../game/format";
import { type Game, newGame } from "../game/game";
import { unlinked } from "../game/link";
import type { Puzzle } from "../game/puzzle";
import { sizeName } from "../language/rules";
import { ruleName } from "../language/rules";
import { listOf, t, tn } from "../language/words";
import { unreadNotice } from "../play/hint";

const MOST_PUZZLES = 5000;
const MOST_FILE_MEBIBYTES = 16;
const QUICK_GUESSES = 50_000;

export type Input = string | File;

export interface Opened {
  count: number;
  /** The note is what stood beside the puzzle, if that is not its title. */
  at(index: number): { game: Game; note: string } | undefined;
  problems: string[];
  warnings: string[];
}

const NOTHING: Opened = { count: 0, at: () => undefined, problems: [], warnings: [] };

/** Cells copied from a spreadsheet come with a picture of themselves, so text goes first. */
export const pastedInput = (data: DataTransfer | null): Input =>
  data?.getData("text/plain") || (data?.files[0] ?? "");

/** The other fields of a table's row are no title, unless there is just one and it has words. */
function isTitle(note: string, line = ""): boolean {
  const [, before, after] = /([,;\t]?) *"?[.\d]{81,}"? *([,;\t]?)/.exec(line) ?? [];
  const separator = before || after;
  if (!separator) return true;
  return line.replace(/"[^"]*"/g, "").split(separator).length === 2 && /\p{L}/u.test(note);
}

function summarise(list: Reading["errors"]): string[] {
  const told = list.slice(0, 1).map((first) => t("Line {line}: {message}", first));
  if (list.length > 1)
    told.push(tn("There is {n} more like it.", "There are {n} more like it.", list.length - 1));
  return told;
}

async function read(reader: Engine, input: Input): Promise<Opened> {
  const file = typeof input === "string" ? undefined : input;
  if (file && file.size > MOST_FILE_MEBIBYTES << 20)
    throw new Error(t("This file is larger than {size} MiB.", { size: MOST_FILE_MEBIBYTES }));
  const text = file ? await file.text() : await unlinked(input as string);
  if (!file && !text.trim()) return NOTHING;
  if (looksLikeGame(text)) {
    const game = unpackGame(text);
    return { ...NOTHING, count: 1, at: () => ({ game, note: "" }) };
  }
  const { puzzles, errors, warnings } = await reader.read(file ? await file.arrayBuffer() : text, {
    limit: MOST_PUZZLES + 1,
    fileName: file?.name,
  });
  const isCut = puzzles.splice(MOST_PUZZLES).length > 0;
  const lines = text.split(/\r\n?|\n/, (puzzles.at(-1)?.line ?? 0) + 1);
  const collection = file && puzzles.length > 1 && file.name.replace(/\.\w+$/, "");
  return {
    count: puzzles.length,
    at(index) {
      if (!puzzles[index]) return undefined;
      const { position, note, line } = puzzles[index];
      if (note && isTitle(note, lines[line - 1]))
        return { game: newGame(position, note), note: "" };
      return { game: newGame(position, collection ? `${collection} ${index + 1}` : ""), note };
    },
    problems:
      puzzles.length || errors.length ? summarise(errors) : [t("There is no puzzle in this.")],
    warnings: [
      ...summarise(warnings),
      ...(isCut ? [t("Only the first {most} puzzles are listed.", { most: MOST_PUZZLES })] : []),
    ],
  };
}

export const openGames = (reader: Engine, input: Input): Promise<Opened> =>
  read(reader, input).catch(({ message }: Error) => ({ ...NOTHING, problems: [message] }));

export interface Verdict {
  position: Position;
  words: string;
  playable: boolean;
}

/** What is wrong with the givens, if they break a house or a clue. */
export function clashIn({ start, geometry }: Puzzle): string | undefined {
  const [clash] = local.check(geometry.variant ? start : { givens: start.givens });
  if (!clash) return undefined;
  const cells = listOf(clash.cells.map((cell) => cellName(geometry, cell)));
  return clash.rule
    ? t("Clashing: {cells} break a rule ({rule}).", { cells, rule: ruleName(clash.rule) })
    : t("Clashing: {digit} stands in {cells}.", { digit: clash.digit, cells });
}

export function verdictWords(verdict: Answer["verdict"]): string {
  if (verdict === "unique") return t("Unique: it has exactly one solution.");
  return verdict === "multiple"
    ? t("Ambiguous: it has more than one solution.")
    : t("Impossible: it has no solution.");
}

export async function judge(
  solver: Engine,
  puzzle: Puzzle,
  options?: SolveOptions,
): Promise<Verdict> {
  const { start: position, geometry } = puzzle;
  if (geometry.size > LARGEST_SIZE) {
    const words = t("The app takes grids up to {size}.", { size: sizeName(LARGEST_SIZE) });
    return { position, words, playable: false };
  }
  if (geometry.variant?.unread) return { position, words: unreadNotice(), playable: true };
  const { verdict } = await solver.solve(position, options);
  const words = clashIn(puzzle) ?? verdictWords(verdict);
  return { position, words, playable: verdict === "unique" };
}

/** The game of a link, unless there is something to tell the player first, or to wait for. */
export async function linkedGame(link: string): Promise<Game | undefined> {
  const { count, at, problems, warnings } = await openGames(engine, link);
  const game = count === 1 && !problems.length && !warnings.length ? at(0)?.game : undefined;
  if (!game || game.geometry.variant?.unread) return undefined;
  return (await judge(engine, game, { maxGuesses: QUICK_GUESSES })).playable ? game : undefined;
}
