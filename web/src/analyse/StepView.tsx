/** One step, drawn and explained, with the ways of looking at it. The screen lays the parts out. */
import type { Notation, Position, Step } from "nonet";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Picture, proved } from "../board/Picture";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { DIGITS } from "../game/board";
import { named, Segments, Select } from "../shell/controls";

const STYLES = { grid: "Step", logic: "Truths and links", diagram: "Diagram" };
const VIEWS = {
  rc: "Row by column",
  dc: "Digit by column",
  dr: "Digit by row",
  bp: "Box by position",
  dp: "Digit by position",
  db: "Digit by box",
};
const SHOWN_DIGITS: Record<string, string> = { 0: "All", ...named(DIGITS) };
const NOTATIONS: Record<Notation, string> = {
  forum: "Forum",
  "if-then": "If, then",
  "nice-loop": "Nice loop",
  berthier: "Berthier",
  yas: "Yet Another Sudoku",
  barker: "Barker",
};

interface Look {
  style: keyof typeof STYLES;
  view: keyof typeof VIEWS;
  digit: number;
}

type Parts = Record<"picture" | "words" | "views", ComponentChild>;

export function useStepView(position: Position, step?: Step): Parts {
  const [look, setLook] = useState<Look>({ style: "grid", view: "rc", digit: 0 });
  const [notation, setNotation] = useState<Notation>("forum");
  const [traced, setTraced] = useState<{ step?: Step; arrows: number }>();
  const style = look.style === "logic" ? "barker" : notation;
  const drawable = proved(step);
  const arrows = useAnswer(() => drawable && engine.countArrows(position, drawable), [step]) ?? 0;
  const written = useAnswer(
    () => (drawable && style !== "forum" ? engine.notate(position, drawable, style) : undefined),
    [step, style],
  );
  const shown = traced && traced.step === step ? traced.arrows : arrows;
  const picture = (
    <>
      <Picture
        position={position}
        step={step}
        settings={{ ...look, arrows: shown < arrows ? shown : undefined }}
        label={step?.text ?? "The position"}
      />
      {arrows > 1 && look.style !== "logic" && (
        <label class="field">
          Link {shown} of {arrows}
          <input
            type="range"
            min={0}
            max={arrows}
            value={shown}
            onInput={(event) => setTraced({ step, arrows: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
    </>
  );
  const words = step && (
    <section class="card step" tabIndex={0} aria-label="The step" aria-live="polite">
      <h2>
        <a href={`#learn/${step.technique}`}>{step.title}</a>
      </h2>
      <p>{step.text}</p>
      <p class="notation">{written ?? step.notation}</p>
    </section>
  );
  const views = (
    <>
      <Segments
        label="Drawing"
        choices={STYLES}
        value={look.style}
        onChange={(value) => setLook({ ...look, style: value })}
      />
      <details>
        <summary>Views and notation</summary>
        <Select
          label="View"
          choices={VIEWS}
          value={look.view}
          onChange={(view) => setLook({ ...look, view })}
        />
        <Select
          label="Digit"
          choices={SHOWN_DIGITS}
          value={String(look.digit)}
          onChange={(digit) => setLook({ ...look, digit: Number(digit) })}
        />
        <Select label="Notation" choices={NOTATIONS} value={notation} onChange={setNotation} />
      </details>
    </>
  );
  return { picture, words, views };
}
