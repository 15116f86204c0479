/** What a player is told once every cell is filled. */
import type { ComponentChild } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentBoard, formatTime, type Game } from "../game/game";
import { clashes, puzzleText } from "../game/puzzle";
import { kindOf } from "../language/rules";
import { t, tn } from "../language/words";
import { noteSolved } from "../learn/progress";
import { Route } from "../shell/route";
import { timesAt } from "../storage/times";
import { unreadNotice } from "./hint";

export function Solved({ game, onAgain }: { game: Game; onAgain(): void }): ComponentChild {
  const { show, go } = useContext(Route);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
  const [isFromCourse, setFromCourse] = useState(false);
  useEffect(() => setFromCourse(noteSolved(puzzleText(game))), []);
  const time = formatTime(game.seconds);
  const [hints, located, drawn] = game.hints;
  const { solved, best } = timesAt(game.level, kindOf(game.geometry));
  return (
    <section class="card large solved" aria-label={t("Result")}>
      <h2>{t("Solved!")}</h2>
      <p>
        {hints
          ? tn(
              "You took {time}, with {n} hint ({located} saying where, {drawn} shown in full).",
              "You took {time}, with {n} hints ({located} saying where, {drawn} shown in full).",
              hints,
              { time, located, drawn },
            )
          : t("You took {time}, with no hints.", { time })}{" "}
        {!hints && solved > 1 && best === game.seconds && t("That is your best at this level.")}{" "}
        {isFromCourse && t("It counts towards your lesson.")}
      </p>
      <div class="row">
        <button
          ref={next}
          class="primary"
          onClick={() => (isFromCourse ? go("#learn") : show("new"))}
        >
          {isFromCourse ? t("Back to the course") : t("New puzzle")}
        </button>
        <button onClick={onAgain}>{t("Play again")}</button>
      </div>
    </section>
  );
}

/** The grid is full, and not known to be solved. */
export function NotQuite({ game }: { game: Game }): ComponentChild {
  const isWrong = clashes(game, currentBoard(game)).length > 0;
  return (
    <section class="card" aria-label={t("Result")}>
      <h2>{isWrong ? t("Not quite") : t("The grid is full")}</h2>
      <p>
        {isWrong
          ? t("The grid is full, but something is wrong. Carry on, or let a hint find the slip.")
          : unreadNotice()}
      </p>
    </section>
  );
}
