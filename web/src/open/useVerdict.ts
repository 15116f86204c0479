import { useAnswer } from "../engine/hooks";
import type { Game } from "../game/game";
import { judge, type Verdict } from "./read";

/** The words of the last verdict stay until the next comes, but only this game's lets it be played. */
export function useVerdict(game?: Game): Partial<Verdict> {
  const verdict = useAnswer(() => game && judge(game.start), [game]);
  return game ? { ...verdict, playable: verdict?.playable && verdict.position === game.start } : {};
}
