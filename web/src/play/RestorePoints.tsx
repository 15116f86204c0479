import type { ComponentChild } from "preact";
import { EMPTY_BOARD, setAuto } from "../game/board";
import { currentBoard, formatTime, type Game, move } from "../game/game";
import type { Store } from "../game/store";

/** Going back to a point, or to the start, is itself a move, so it can be undone. */
export function RestorePoints({
  game,
  setGame,
}: {
  game: Game;
  setGame: Store["setGame"];
}): ComponentChild {
  const { start, points } = game;
  const givensOnly = setAuto(EMPTY_BOARD, Boolean(start.definition));
  return (
    <details>
      <summary>Restore points and restart</summary>
      <ul>
        {points.map((point, index) => (
          <li class="row">
            <button onClick={() => setGame(move(game, point.board))}>
              Go to point {index + 1} ({formatTime(point.seconds)})
            </button>
            <button
              aria-label={`Forget point ${index + 1}`}
              onClick={() =>
                setGame({ ...game, points: points.filter((other) => other !== point) })
              }
            >
              Forget
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          onClick={() =>
            setGame({
              ...game,
              points: [...points, { seconds: game.seconds, board: currentBoard(game) }],
            })
          }
        >
          Keep a point
        </button>
        <button onClick={() => setGame(move(game, game.history[0]))}>Restart</button>
        {(start.candidates || start.entries?.match(/\d/)) && (
          <button onClick={() => setGame(move(game, givensOnly))}>Givens only</button>
        )}
      </div>
    </details>
  );
}
