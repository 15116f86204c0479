/** What goes on paper: the title, and the board as it is shown or bare. */
import type { ComponentChild } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { GridView } from "../board/Grid";
import { RuleList } from "../board/RuleList";
import { currentBoard, type Game } from "../game/game";
import { bareBoard } from "../game/puzzle";
import { gameClass, gameName } from "../language/names";
import { cellViews } from "../play/views";
import { Setup } from "./setup";
import { useListener } from "./useListener";

/** A request to print. The browser's own command prints the board as it is shown. */
export interface Printing {
  bare: boolean;
}

interface Props {
  game: Game;
  printing?: Printing;
  setPrinting(printing: undefined): void;
}

export function PrintSheet({ game, printing, setPrinting }: Props): ComponentChild {
  const { preferences } = useContext(Setup);
  useEffect(() => printing && print(), [printing]);
  // A phone's browser may lay the page out again after "afterprint", so the sheet stays for longer.
  useListener(window, "keydown", () => setPrinting(undefined));
  useListener(window, "pointerdown", () => setPrinting(undefined));
  const board = printing?.bare ? bareBoard(game) : currentBoard(game);
  const cells = cellViews(game, board, preferences).map((view) => ({ ...view, fault: undefined }));
  return (
    <div class="printed">
      <p>
        <strong>{gameName(game)}</strong> {game.title && gameClass(game)}
      </p>
      <GridView
        label={gameName(game)}
        geometry={game.geometry}
        cells={cells}
        art={{ theme: "light" }}
      />
      <RuleList geometry={game.geometry} />
    </div>
  );
}
