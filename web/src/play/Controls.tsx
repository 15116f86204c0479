/** The keys beside the board. Each keeps its place, whatever the game is doing. */
import type { ComponentChild, ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { keepFocus } from "../board/Keypad";
import type { Tool } from "../game/board";
import { currentBoard, type Game } from "../game/game";
import { msg, t } from "../language/words";
import { Key } from "../shell/controls";
import { Route } from "../shell/route";
import type { HintAction } from "./useHint";
import type { Pen } from "./usePen";

export const TOOLS: Record<Tool, { label: string; key: string }> = {
  digit: { label: msg("Digit"), key: "z" },
  centre: { label: msg("Centre"), key: "x" },
  corner: { label: msg("Corner"), key: "c" },
  color: { label: msg("Colour"), key: "v" },
  ink: { label: msg("Tint"), key: "b" },
};

const HINT_LABELS: Record<HintAction, string> = {
  seek: msg("Hint"),
  locate: msg("Where?"),
  draw: msg("Show"),
  next: msg("Next"),
  apply: msg("Apply"),
  mend: msg("Mend"),
};

interface Props {
  game: Game;
  pen: Pen;
  /** Whether the board cannot be written on, and whether the game cannot even be hinted at. */
  locked: boolean;
  halted: boolean;
  hintAction: HintAction;
  onHint(): void;
  onTravel(moves: number): void;
  /** Absent where the candidates cannot be switched off. */
  onAuto?(): void;
  /** The keypad. */
  children: ComponentChildren;
}

export function Controls(props: Props): ComponentChild {
  const { game, pen, locked, hintAction, onTravel, onAuto } = props;
  const { show } = useContext(Route);
  const changesBoard = hintAction === "apply" || hintAction === "mend";
  return (
    <div class="controls" onMouseDown={keepFocus}>
      <div class="tools" role="group" aria-label={t("What the keys write")}>
        {(Object.keys(TOOLS) as Tool[]).map((tool) => (
          <Key
            icon={tool}
            label={t(TOOLS[tool].label)}
            data-color={tool === "ink" ? pen.ink : undefined}
            aria-pressed={tool === pen.tool}
            disabled={locked}
            onClick={() => pen.choose(tool)}
          />
        ))}
      </div>
      {props.children}
      <Key
        class="undo"
        icon="undo"
        label={t("Undo")}
        disabled={locked || game.at === 0}
        onClick={() => onTravel(-1)}
      />
      <Key
        class="redo"
        icon="redo"
        label={t("Redo")}
        disabled={locked || game.at === game.history.length - 1}
        onClick={() => onTravel(1)}
      />
      <Key
        class="select"
        icon="select"
        label={t("Select")}
        title={t("Select several cells")}
        aria-pressed={pen.adding}
        disabled={locked}
        onClick={pen.toggleAdding}
      />
      <Key
        class="auto"
        icon="auto"
        label={t("Auto")}
        title={t("Automatic candidates")}
        aria-pressed={currentBoard(game).auto}
        disabled={locked || !onAuto}
        onClick={onAuto}
      />
      <Key
        class="more"
        icon="more"
        label={t("More")}
        disabled={locked}
        onClick={() => show("more")}
      />
      <Key
        class="hint primary"
        icon="hint"
        label={t(HINT_LABELS[hintAction])}
        data-does={changesBoard ? "move" : "reveal"}
        disabled={props.halted}
        onClick={props.onHint}
      />
    </div>
  );
}
