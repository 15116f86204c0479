/** A hint's words, or the ways out of a slip. The Hint key, which stays put, leads on. */
import type { ComponentChild, ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { cellName } from "../board/geometry";
import { keepFocus } from "../board/Keypad";
import { classes } from "../board/Marks";
import { currentBoard, type Game, movesSinceSound } from "../game/game";
import { listOf, t, tn } from "../language/words";
import { IconButton } from "../shell/controls";
import { pageOf, Setup, techniqueOf } from "../shell/setup";
import { type Hinting, type OpenHint, STAGES, stepAt } from "./useHint";

const MOST_CELLS_NAMED = 4;

interface CardProps {
  title: string;
  /** Whether, on a phone, it may lie over the keys even where there is room beside them. */
  large?: boolean;
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

function Card({ title, large, tools, onClose, children }: CardProps): ComponentChild {
  return (
    <section class={classes("card", large && "large")} aria-label={t("Hint")}>
      <div class="heading" onMouseDown={keepFocus}>
        <h2>{title}</h2>
        {tools}
        <IconButton icon="close" label={t("Close")} onClick={onClose} />
      </div>
      <div class="words" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

interface Props {
  game: Game;
  solution?: string;
  hint: OpenHint;
  hinting: Hinting;
  onGoBack(moves: number): void;
}

/** It names the cells, and never the digits that belong in them. */
function Slip({ game, solution, hint, hinting, onGoBack }: Props): ComponentChild {
  const { cells } = currentBoard(game);
  const named = (entered: boolean): [number, { cells: string }] => {
    const slips = hint.slips.filter((cell) => Boolean(cells[cell].digit) === entered);
    const names = slips.map((cell) => cellName(game.geometry, cell));
    const rest = names.splice(MOST_CELLS_NAMED).length;
    if (rest) names.push(tn("{n} more cell", "{n} more cells", rest));
    return [slips.length, { cells: listOf(names) }];
  };
  const [wrong, struck] = [named(true), named(false)];
  const moves = solution && movesSinceSound(game, solution);
  return (
    <Card large title={t("Something slipped")} onClose={hinting.close}>
      <p>
        {wrong[0] > 0 &&
          tn("The digit in {cells} is wrong.", "The digits in {cells} are wrong.", ...wrong)}{" "}
        {struck[0] > 0 && t("A candidate that is needed was removed from {cells}.", struck[1])}
      </p>
      <div class="row" onMouseDown={keepFocus}>
        <button onClick={hinting.advance}>
          {tn("Mend this cell", "Mend these cells", hint.slips.length)}
        </button>
        {Boolean(moves) && (
          <button onClick={() => onGoBack(Number(moves))}>
            {tn("Go back {n} move", "Go back {n} moves", Number(moves))}
          </button>
        )}
      </div>
    </Card>
  );
}

export function HintCard(props: Props): ComponentChild {
  const setup = useContext(Setup);
  const { hint, hinting } = props;
  if (hint.slips.length) return <Slip {...props} />;
  const shown = stepAt(hint);
  if (!shown)
    return (
      <Card title={t("No hint")} onClose={hinting.close}>
        <p>{hint.message}</p>
      </Card>
    );

  const { step, where } = shown;
  const { stage, steps } = hint;
  const drawn = stage >= STAGES.drawn;
  const summary = techniqueOf(setup, step.technique)?.summary;
  const page = pageOf(setup, step.technique);
  const place = { step: steps.indexOf(shown) + 1, steps: steps.length };
  const tools = (
    <>
      {page && <a href={`${page}/hint`}>{t("Learn this")}</a>}
      <IconButton
        icon="back"
        label={t("Back")}
        disabled={stage === STAGES.named}
        onClick={() => hinting.revisit(stage - 1)}
      />
    </>
  );
  return (
    <Card title={step.title} large={drawn} tools={tools} onClose={hinting.close}>
      <p>
        {steps.length > 1 && <strong>{t("Step {step} of {steps}.", place)} </strong>}
        {drawn ? step.text : stage === STAGES.named ? summary : where}
      </p>
      {drawn && <p class="notation">{step.notation}</p>}
    </Card>
  );
}
