/** One step, drawn and explained, with the ways of looking at it. The screen lays the parts out. */
import type { Notation, Position, Step } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Geometry } from "../board/geometry";
import { Picture, proved } from "../board/Picture";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { msg, t, translated } from "../language/words";
import { Segments, Select } from "../shell/controls";
import { pageOf, Setup } from "../shell/setup";
import { useSession } from "../storage/useSession";

const STYLES = { grid: msg("Step"), logic: msg("Truths and links"), diagram: msg("Diagram") };
const VIEWS = {
  rc: msg("Row by column"),
  dc: msg("Digit by column"),
  dr: msg("Digit by row"),
  bp: msg("Box by position"),
  dp: msg("Digit by position"),
  db: msg("Digit by box"),
};
const NOTATIONS: Record<Notation, string> = {
  forum: msg("Forum"),
  "if-then": msg("If, then"),
  "nice-loop": "Nice loop",
  berthier: "Berthier",
  yas: "Yet Another Sudoku",
  barker: "Barker",
};
const NOTATION_NAMES = Object.keys(NOTATIONS) as Notation[];

interface Look {
  style: keyof typeof STYLES;
  view: keyof typeof VIEWS;
  digit: number;
  notation: Notation;
}

const USUAL_LOOK: Look = { style: "grid", view: "rc", digit: 0, notation: "forum" };

interface Examined {
  step: Step;
  /** How many arrows there are: in all, and then in each case. */
  arrows: number[];
  lines: Record<Notation, string>;
}

async function examine(position: Position, step: Step): Promise<Examined> {
  const lines = NOTATION_NAMES.map(async (name) => [
    name,
    await engine.notate(position, step, name),
  ]);
  const arrows = Array.from({ length: 1 + (await engine.countCases(position, step)) }, (_, each) =>
    engine.countArrows(position, step, { case: each }),
  );
  return {
    step,
    arrows: await Promise.all(arrows),
    lines: Object.fromEntries(await Promise.all(lines)) as Record<Notation, string>,
  };
}

type Parts = Record<"picture" | "words" | "views", ComponentChild>;

export function useStepView(geometry: Geometry, position: Position, step?: Step): Parts {
  const setup = useContext(Setup);
  const [look, setLook] = useSession("look", USUAL_LOOK);
  const [traced, setTraced] = useState<{ step?: Step; part: number; shown?: number }>();
  const drawable = proved(step);
  const examined = useAnswer(() => drawable && examine(position, drawable), [step]);
  const { arrows: counts = [0], lines } = examined && examined.step === step ? examined : {};
  const style = drawable ? look.style : "grid";
  const notation = style === "logic" ? "barker" : look.notation;
  const tracing = traced?.step === step && style !== "logic" ? traced : undefined;
  const part = tracing?.part ?? 0;
  const arrows = counts[part] ?? 0;
  const shown = tracing?.shown ?? arrows;
  const cases = counts.map((_, each) => (each ? t("Case {number}", { number: each }) : t("All")));
  // The other views swap a digit with a row, a column or a box, which only classic rules allow.
  const view = geometry.variant ? "rc" : look.view;
  const digit = look.digit > geometry.size ? 0 : look.digit;
  const picture = (
    <>
      <Picture
        position={position}
        step={step}
        settings={{
          style,
          view,
          digit,
          case: part,
          arrows: shown < arrows ? shown : undefined,
        }}
        label={step?.text ?? t("The position")}
      />
      {cases.length > 2 && style !== "logic" && (
        <Segments<string>
          label={t("Case")}
          choices={Object.fromEntries(cases.entries())}
          value={String(part)}
          onChange={(each) => setTraced({ step, part: Number(each) })}
        />
      )}
      {arrows > 1 && style !== "logic" && (
        <label class="field tracing">
          <span>{t("Link {link} of {links}", { link: shown, links: arrows })}</span>
          <input
            type="range"
            min={0}
            max={arrows}
            value={shown}
            onInput={(event) => setTraced({ step, part, shown: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
    </>
  );
  const words = step && (
    <section class="card step" aria-label={t("The step")} aria-live="polite">
      <h2>
        <a href={pageOf(setup, step.technique)}>{step.title}</a>
      </h2>
      <p>{step.text}</p>
      <p class="notation">{lines?.[notation] ?? step.notation}</p>
    </section>
  );
  const digits = Object.fromEntries(geometry.digits.map((_, index) => [index + 1, `${index + 1}`]));
  const views = (
    <details>
      <summary>{t("Views and notation")}</summary>
      <Segments
        label={t("Drawing")}
        choices={translated(STYLES)}
        value={style}
        disabled={!drawable}
        onChange={(value) => setLook({ ...look, style: value })}
      />
      <Select
        label={t("View")}
        choices={translated(VIEWS)}
        value={view}
        disabled={Boolean(geometry.variant)}
        onChange={(value) => setLook({ ...look, view: value })}
      />
      <Select<string>
        label={t("Digit")}
        choices={{ 0: t("All"), ...digits }}
        value={String(digit)}
        onChange={(value) => setLook({ ...look, digit: Number(value) })}
      />
      <Select
        label={t("Notation")}
        choices={translated(NOTATIONS)}
        value={notation}
        disabled={!drawable || style === "logic"}
        idle={NOTATION_NAMES.slice(1).filter((name) => lines && lines[name] === lines.forum)}
        onChange={(value) => setLook({ ...look, notation: value })}
      />
    </details>
  );
  return { picture, words, views };
}
