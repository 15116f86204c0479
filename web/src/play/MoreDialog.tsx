/** What is needed now and then in a game. Each change to the board is a move, and can be undone. */
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { valueOf } from "../board/geometry";
import { COLORS } from "../board/Marks";
import { RuleList } from "../board/RuleList";
import { fillMarks, sameBoard } from "../game/board";
import { currentBoard, type Edit, formatTime, type Game, move, restart } from "../game/game";
import { allowedDigits, bareBoard, isPencilled } from "../game/puzzle";
import { t } from "../language/words";
import { Dialog } from "../shell/controls";
import { Route } from "../shell/route";
import type { Pen } from "./usePen";

interface Props {
  game: Game;
  pen: Pen;
  act(edit: Edit): void;
}

export function MoreDialog({ game, pen, act }: Props): ComponentChild {
  const { show } = useContext(Route);
  const finish = (edit: Edit) => (): void => (act(edit), show());
  const [board, first, bare] = [currentBoard(game), game.history[0], bareBoard(game)];
  const keepPoint: Edit = (old) => ({
    ...old,
    points: [...old.points, { seconds: old.seconds, board: currentBoard(old) }],
  });
  const forget = (index: number): void =>
    act((old) => ({ ...old, points: old.points.filter((_, at) => at !== index) }));
  return (
    <Dialog title={t("This game")}>
      <div class="row even">
        <button
          data-main
          disabled={isPencilled(game)}
          onClick={finish((old) => move(old, fillMarks(board, allowedDigits(old, board))))}
        >
          {t("Fill in centre marks")}
        </button>
        <button onClick={finish((old) => restart(old, first))}>{t("Restart")}</button>
        {!sameBoard(first, bare) && (
          <button onClick={finish((old) => restart(old, bare))}>{t("Givens only")}</button>
        )}
      </div>
      <label class="field">
        {t("Title")}
        <input
          type="text"
          value={game.title}
          onInput={({ currentTarget: { value } }) => act((old) => ({ ...old, title: value }))}
        />
      </label>
      {game.geometry.variant && <h3>{t("Rules")}</h3>}
      <RuleList geometry={game.geometry} />
      <h3>{t("Highlight a digit")}</h3>
      <div class="swatches" role="group" aria-label={t("Highlight a digit")}>
        {game.geometry.digits.map((digit) => (
          <button aria-pressed={digit === pen.held} onClick={() => (pen.toggleHeld(digit), show())}>
            {valueOf(digit)}
          </button>
        ))}
      </div>
      <h3>{t("Tint for candidates")}</h3>
      <div class="swatches" role="group" aria-label={t("Tint for candidates")}>
        {COLORS.map((name, index) => (
          <button
            data-color={index + 1}
            aria-label={t(name)}
            aria-pressed={pen.ink === index + 1}
            onClick={() => (pen.set({ ink: index + 1, tool: "ink" }), show())}
          />
        ))}
      </div>
      <h3>{t("Restore points")}</h3>
      <button onClick={() => act(keepPoint)}>{t("Keep a point")}</button>
      <ul class="points">
        {game.points.map((point, index) => (
          <li class="row" key={point}>
            <button onClick={finish((old) => move(old, point.board))}>
              {t("Go to point {number} ({time})", {
                number: index + 1,
                time: formatTime(point.seconds),
              })}
            </button>
            <button
              aria-label={t("Forget point {number}", { number: index + 1 })}
              onClick={() => forget(index)}
            >
              {t("Forget")}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
