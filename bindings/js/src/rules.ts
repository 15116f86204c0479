/** A puzzle's regions and clues: listing them, and finding those that are broken or spare. */
import { checked, optionsHandle, PROGRESS, string } from "./arguments.js";
import type { Library } from "./library.js";
import type { Progress, Spoken } from "./options.js";
import { cellsIn, requireVerdict } from "./position.js";
import { requireUnique } from "./search.js";
import type { Clue, Conflict, Rules } from "./types.js";

/** The size and offsets of nonet_clue on wasm32. */
const CLUE = { size: 420, rule: 0, title: 4, value: 8, digit: 12, count: 16, cells: 20 };
const HOUSE_LETTERS: Record<string, string | undefined> = { row: "r", column: "c" };

function clueAt(library: Library, at: number): Clue {
  const value = library.word(at + CLUE.value) | 0;
  return {
    rule: library.read(library.word(at + CLUE.rule)),
    title: library.read(library.word(at + CLUE.title)),
    ...(value < 0 ? {} : { value }),
    cells: Array.from({ length: library.word(at + CLUE.count) }, (_, nth) =>
      library.word(at + CLUE.cells + 4 * nth),
    ),
  };
}

function cluesOf(library: Library, handle: number): Clue[] {
  const [at, clues] = [library.allocate(CLUE.size), [] as Clue[]];
  while (library.call("puzzle_clue", handle, clues.length, at)) clues.push(clueAt(library, at));
  return clues;
}

export function rules(library: Library, handle: number): Rules {
  const unread = library.constant("puzzle_unread", handle);
  return {
    size: library.call("puzzle_size", handle),
    regions: cellsIn(library, handle).map((cell) => library.call("puzzle_region", handle, cell)),
    clues: cluesOf(library, handle),
    ...(unread ? { unread } : {}),
  };
}

export function statements(library: Library, handle: number, options: Spoken): string[] {
  const { language = "en" } = checked(options, { language: string });
  if (!library.call("translate", language, ""))
    throw new RangeError(`language cannot be ${language}`);
  return cluesOf(library, handle).map((_, clue) =>
    library.text("puzzle_statement", handle, clue, language),
  );
}

export function check(library: Library, handle: number): Conflict[] {
  requireVerdict(library, handle);
  const slot = library.allocate(4);
  library.must("check_rules", handle, null, 0, slot);
  const count = library.word(slot);
  const list = library.allocate(CLUE.size * count);
  library.must("check_rules", handle, list, count, slot);
  return Array.from({ length: count }, (_, index) => {
    const at = list + index * CLUE.size;
    const { rule, value, cells } = clueAt(library, at);
    const digit = library.word(at + CLUE.digit);
    return digit
      ? { digit, house: `${HOUSE_LETTERS[rule] ?? "b"}${value}`, cells }
      : { digit, house: "", cells, rule };
  });
}

export function spareClues(library: Library, handle: number, options: Progress): Clue[] {
  const monitor = optionsHandle(library, checked(options, PROGRESS));
  requireVerdict(library, handle);
  const clues = cluesOf(library, handle);
  const [verdict, spare] = [library.allocate(4), library.allocate(clues.length)];
  library.must("spare_clues", handle, monitor, verdict, spare, clues.length);
  requireUnique(library, verdict);
  return clues.filter((_, index) => library.bytes(spare)[index]);
}
