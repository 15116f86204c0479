/** A position or a step, as the engine draws it. */
import type { DrawOptions, Position, Step } from "nonet";
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { Setup } from "../shell/setup";

interface Props {
  position: Position;
  step?: Step;
  settings?: DrawOptions;
  label: string;
}

/** A guess has no proof, so the engine will neither draw nor reword it. */
export const proved = (step?: Step): Step | undefined =>
  step?.assumes.includes("guess") ? undefined : step;

/** It goes in an image, so nothing in it can act as markup on the page. */
export function Picture({ position, step, settings, label }: Props): ComponentChild {
  const all = { theme: useContext(Setup).theme, ...settings };
  const svg = useAnswer(
    () => engine.draw(position, { ...all, step: proved(step) }),
    [position, step, JSON.stringify(all)],
  );
  return (
    <div class="picture">
      {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />}
    </div>
  );
}
