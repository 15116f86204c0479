import { search } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import type { Game } from "../game/game";
import { t } from "../language/words";
import { judge, type Verdict } from "./read";

/** A classic puzzle keeps the last words until its own come, but only those let it be played. */
export function useVerdict(game?: Game): Partial<Verdict> {
  const verdict = useAnswer(
    (signal) => game && search(game.start, (engine) => judge(engine, game), signal),
    [game],
  );
  if (!game) return {};
  if (verdict?.position === game.start) return verdict;
  return { words: game.geometry.variant ? `${t("Solving")}…` : verdict?.words };
}
