/** What the engine says of the board in play, as cells to show. */
import { useContext } from "preact/hooks";
import type { CellView } from "../board/Grid";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { CELLS, common, filledPosition, slips } from "../game/board";
import { currentBoard, type Game } from "../game/game";
import { Setup } from "../shell/setup";

interface PlayState {
  cells: CellView[];
  allowed?: string[];
  solution?: string;
  level?: string;
  /** Set once every cell is filled. */
  ending?: "solved" | "wrong";
}

export function usePlayState(game: Game): PlayState {
  const { checking } = useContext(Setup).preferences;
  const { start } = game;
  const board = currentBoard(game);
  const known = useAnswer(
    async () => ({
      start,
      solution: (await engine.solve(start)).solution,
      level: (await engine.grade(start)).level,
    }),
    [start],
  );
  const judged = useAnswer(async () => {
    const filled = filledPosition(start, board);
    const [allowed, conflicts] = await Promise.all([
      engine.candidates(filled),
      engine.check(filled),
    ]);
    return { board, allowed, clashing: conflicts.flatMap(({ cells }) => cells) };
  }, [start, board]);

  const { solution, level } =
    known?.start === start ? known : { solution: undefined, level: undefined };
  const wrong = solution ? slips(start, board, solution, false) : [];
  const clashing = judged?.clashing ?? [];
  const cells = CELLS.map((cell): CellView => {
    const own = board.cells[cell];
    const given = start.givens[cell] !== ".";
    const fault =
      checking === "errors" && wrong.includes(cell)
        ? "wrong"
        : checking !== "none" && clashing.includes(cell)
          ? "conflict"
          : undefined;
    const centre = board.auto ? common(own.centre, judged?.allowed[cell] ?? "") : own.centre;
    return { ...own, given, digit: given ? start.givens[cell] : own.digit, centre, fault };
  });
  const full = judged?.board === board && cells.every(({ digit }) => digit);
  const ending = full ? (clashing.length || wrong.length ? "wrong" : "solved") : undefined;
  return { cells, allowed: judged?.allowed, solution, level, ending };
}
