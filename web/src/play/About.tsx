/** Beside a variant: its rules, and for a killer the arithmetic of the selected cells. */
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { type Geometry, valueOf } from "../board/geometry";
import { RuleList } from "../board/RuleList";
import { cagesOf, combinations, sumOf } from "../game/cages";
import { currentBoard, type Game } from "../game/game";
import { digitsOn } from "../game/puzzle";
import { gameName } from "../language/names";
import { t, tn } from "../language/words";

const MOST_COMBINATIONS = 24;

function arithmetic(geometry: Geometry, selected: number[], values: number[]): string {
  const { size } = geometry;
  const cages = cagesOf(geometry);
  const cage = cages.find(
    ({ cells }) => selected.length && selected.every((at) => cells.includes(at)),
  );
  if (cage) {
    const ways = combinations(size, cage, values).map((way) => way.join(size > 9 ? "+" : ""));
    const cut = ways.splice(MOST_COMBINATIONS).length ? " …" : "";
    const list = ways.length ? ways.join(" ") + cut : t("no combination fits");
    return t("Cage {sum}: {list}", { sum: cage.value, list });
  }
  if (selected.length < 2) return "";
  const { sum, unknown } = sumOf(cages, selected, values);
  return unknown
    ? tn("Sum: {sum} and {n} more cell", "Sum: {sum} and {n} more cells", unknown, { sum })
    : t("Sum: {sum}", { sum });
}

export function About({ game, selected }: { game: Game; selected: number[] }): ComponentChild {
  const { geometry } = game;
  const board = currentBoard(game);
  const sums = useMemo(
    () => arithmetic(geometry, selected, digitsOn(game, board).map(valueOf)),
    [board, selected],
  );
  return (
    <div class="about" tabIndex={0}>
      {cagesOf(geometry).length > 0 && <p role="status">{sums}</p>}
      <RuleList geometry={geometry} cursor={selected.at(-1)} />
      <div class="name" aria-hidden>
        {gameName(game)}
      </div>
    </div>
  );
}
