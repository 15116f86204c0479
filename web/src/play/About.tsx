/** Beside a variant: its rules, a killer's arithmetic, and a large grid's marks writ large. */
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { cellName, valueOf } from "../board/geometry";
import type { CellView } from "../board/Marks";
import { RuleList } from "../board/RuleList";
import { cagesOf, combinations, sumOf, totalOfHouses } from "../game/cages";
import { currentBoard, type Game } from "../game/game";
import { allowedDigits, digitsOn } from "../game/puzzle";
import { gameClass } from "../language/names";
import { t, tn } from "../language/words";

const MOST_COMBINATIONS = 24;

function arithmetic(game: Game, selected: number[]): string {
  const [{ size }, cages, board] = [game.geometry, cagesOf(game.geometry), currentBoard(game)];
  const digits = digitsOn(game, board);
  const cage = cages.find(
    ({ cells }) => selected.length && selected.every((at) => cells.includes(at)),
  );
  if (cage) {
    const allowed = allowedDigits(game, board);
    const options = digits.map((digit, cell) => [...(digit || allowed[cell])].map(valueOf));
    const ways = combinations(size, cage, options).map((way) => way.join("+"));
    const cut = ways.splice(MOST_COMBINATIONS).length ? " …" : "";
    const list = ways.length ? ways.join(" ") + cut : t("no combination fits");
    return t("Cage {sum}: {list}", { sum: cage.value, list });
  }
  if (selected.length < 2) return "";
  const { sum, unknown } = sumOf(cages, selected, digits.map(valueOf));
  if (!unknown) return t("Sum: {sum}", { sum });
  const total = totalOfHouses(game.geometry, selected);
  return total
    ? tn(
        "Sum: {total} = {sum} + {rest} in {n} other cell",
        "Sum: {total} = {sum} + {rest} in {n} other cells",
        unknown,
        { total, sum, rest: total - sum },
      )
    : tn("Sum: {sum}, not counting {n} cell", "Sum: {sum}, not counting {n} cells", unknown, {
        sum,
      });
}

/** Corner marks are in brackets. */
function marksOf({ digit, candidates, centre, corner }: CellView): string {
  const spell = (digits = ""): string => [...digits].map(valueOf).join(" ");
  return digit ? "" : `${spell(candidates || centre)} ${corner ? `(${spell(corner)})` : ""}`.trim();
}

interface Props {
  game: Game;
  cells: CellView[];
  selected: number[];
}

export function About({ game, cells, selected }: Props): ComponentChild {
  const { geometry } = game;
  const hasCages = cagesOf(geometry).length > 0;
  const sums = useMemo(
    () => (hasCages ? arithmetic(game, selected) : ""),
    [currentBoard(game), selected],
  );
  const cursor = selected.at(-1);
  const marks = cursor === undefined ? "" : marksOf(cells[cursor]);
  return (
    <div class="about" tabIndex={0}>
      {hasCages && <p role="status">{sums}</p>}
      {geometry.size > 9 && (
        <p aria-hidden>{marks && `${cellName(geometry, cursor ?? 0)}: ${marks}`}</p>
      )}
      <div class="name" aria-hidden>
        {[game.title, gameClass(game)].filter(Boolean).join(" · ")}
      </div>
      <RuleList geometry={geometry} cursor={cursor} />
      {geometry.size > 9 && (
        <div class="letters quiet">{t("On the keyboard, A is 10, B is 11, and so on.")}</div>
      )}
    </div>
  );
}
