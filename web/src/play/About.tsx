/** Beside a variant: its rules, and for a killer the arithmetic of the selected cells. */
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { valueOf } from "../board/geometry";
import { RuleList } from "../board/RuleList";
import { cagesOf, combinations, sumOf } from "../game/cages";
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
  return unknown
    ? tn("Sum: {sum} and {n} more cell", "Sum: {sum} and {n} more cells", unknown, { sum })
    : t("Sum: {sum}", { sum });
}

export function About({ game, selected }: { game: Game; selected: number[] }): ComponentChild {
  const { geometry } = game;
  const hasCages = cagesOf(geometry).length > 0;
  const sums = useMemo(
    () => (hasCages ? arithmetic(game, selected) : ""),
    [currentBoard(game), selected],
  );
  return (
    <div class="about" tabIndex={0}>
      {hasCages && <p role="status">{sums}</p>}
      <div class="name" aria-hidden>
        {[game.title, gameClass(game)].filter(Boolean).join(" · ")}
      </div>
      <RuleList geometry={geometry} cursor={selected.at(-1)} />
      {geometry.size > 9 && (
        <div class="letters quiet">{t("On the keyboard, A is 10, B is 11, and so on.")}</div>
      )}
    </div>
  );
}
