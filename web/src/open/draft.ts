/** Givens that are being typed in. The cursor runs on as it does in a line of text. */
import type { Geometry } from "../board/geometry";

const BLANK = ".";
const MOST_UNDONE = 200;

export interface Draft {
  givens: string;
  /** After the last cell has been typed, it is one past that. */
  cursor: number;
  /** Whether the cursor ran on to where it is, and was not put there. */
  ranOn: boolean;
  earlier: [givens: string, cursor: number][];
}

export const emptyDraft = ({ cells }: Geometry): Draft => ({
  givens: BLANK.repeat(cells.length),
  cursor: 0,
  ranOn: false,
  earlier: [],
});

export const isEmpty = ({ givens }: Draft): boolean => [...givens].every((char) => char === BLANK);

export const cursorCell = ({ givens, cursor }: Draft): number =>
  Math.min(cursor, givens.length - 1);

export const replaced = (draft: Draft, givens: string, cursor = 0, ranOn = false): Draft => ({
  givens,
  cursor,
  ranOn,
  earlier: [...draft.earlier.slice(-MOST_UNDONE), [draft.givens, draft.cursor]],
});

const put = ({ givens }: Draft, cell: number, char: string): string =>
  givens.slice(0, cell) + char + givens.slice(cell + 1);

/** One key too many does not overwrite the last cell. */
export const typed = (draft: Draft, char = BLANK): Draft =>
  draft.cursor === draft.givens.length
    ? draft
    : replaced(draft, put(draft, draft.cursor, char), draft.cursor + 1, true);

export const deleted = (draft: Draft): Draft =>
  replaced(draft, put(draft, cursorCell(draft), BLANK), cursorCell(draft));

/** It takes back the last key, unless the cursor was put on a given. */
export function backspaced(draft: Draft): Draft {
  if (!draft.ranOn && draft.givens[cursorCell(draft)] !== BLANK) return deleted(draft);
  const cell = draft.cursor - 1;
  return cell < 0 ? draft : replaced(draft, put(draft, cell, BLANK), cell, true);
}

export function undone(draft: Draft): Draft {
  const [givens, cursor] = draft.earlier.at(-1) ?? [draft.givens, draft.cursor];
  return { givens, cursor, ranOn: true, earlier: draft.earlier.slice(0, -1) };
}
