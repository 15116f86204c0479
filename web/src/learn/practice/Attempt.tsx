/** One exercise: the board, the learner's marks, and the coach's word on them. */
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { CLASSIC } from "../../board/geometry";
import { type CellView, Grid } from "../../board/Grid";
import { keepFocus, Keypad } from "../../board/Keypad";
import { msg, t, translated } from "../../language/words";
import { Segments, Select } from "../../shell/controls";
import { StepPicture } from "../TechniquePage";
import { HELP, type Help, helpAt, verdictWords } from "./coach";
import type { Exercise } from "./exercise";
import { type Answer, judge, markable, nearestStep, NO_ANSWER, toggled } from "./judge";
import type { Verdict } from "./judge";
import { cellOf, digitOf, nameOf } from "./pattern";

const TOOLS = { eliminate: msg("Eliminate"), place: msg("Place"), color: msg("Colour") };
type Tool = keyof typeof TOOLS;

/** Of the grid's colours: the learner's two, the coach's, and that of a house to look in. */
const [BLUE, ORANGE, GREEN, YELLOW] = [6, 2, 4, 3];
const NEXT_COLOR: Record<number, number> = { 0: BLUE, [BLUE]: ORANGE, [ORANGE]: 0 };

interface Work {
  answer: Answer;
  /** The learner's own notes, which are not judged. */
  colors: Record<string, number>;
  /** The one digit that is shown, or "". */
  only: string;
}

function viewOf({ position, bare }: Exercise, work: Work, cell: number, help?: Help): CellView {
  const { answer, colors, only } = work;
  const digitsAt = (names: string[]): string =>
    names
      .filter((name) => cellOf(name) === cell)
      .map(digitOf)
      .join("");
  const [given, entry] = [position.givens, position.entries].map((line) =>
    line?.[cell].replace(".", ""),
  );
  const inkOf = (name: string): number =>
    colors[name] || (help?.candidates.includes(name) ? GREEN : 0);
  const placed = digitsAt(answer.place);
  const struck = digitsAt(answer.eliminate);
  const shown = [...position.candidates[cell]].filter(
    (digit) => !only || digit === only || struck.includes(digit),
  );
  return {
    digit: given || entry || placed,
    given: Boolean(given),
    candidates: bare ? "" : shown.join(""),
    struck,
    inks: CLASSIC.digits.map((digit) => inkOf(nameOf(digit, cell))).join(""),
    color: placed ? BLUE : help?.shaded.includes(cell) ? YELLOW : 0,
    pointed: help?.cells.includes(cell) ? "look" : undefined,
  };
}

interface Props {
  exercise: Exercise;
  /** A clear case starts with the first help given, unless its digit is the answer. */
  clear: boolean;
  onFind(): void;
  onNext(): void;
}

export function Attempt({ exercise, clear, onFind, onNext }: Props): ComponentChild {
  const { technique, position, steps, bare } = exercise;
  const single = technique.family === "singles";
  const opening = clear && !single ? { stage: 1, step: steps[0] } : undefined;
  const [work, setWork] = useState<Work>({
    answer: NO_ANSWER,
    colors: {},
    only: (opening && helpAt(exercise, opening.step, opening.stage).digit) ?? "",
  });
  const [selected, setSelected] = useState([0]);
  const [tool, setTool] = useState<Tool>(steps[0].eliminate.length ? "eliminate" : "place");
  const [verdict, setVerdict] = useState<Verdict>();
  const [asked, setAsked] = useState(opening);
  const { answer, colors, only } = work;
  const help = asked && helpAt(exercise, asked.step, asked.stage);
  const shown = verdict?.kind === "right" ? verdict : asked?.stage === HELP.length && asked;

  const change = (changes: Partial<Work>): void => {
    setWork({ ...work, ...changes });
    setVerdict(undefined);
  };
  const mark = (digit: string, cells = selected): void => {
    const names = cells.flatMap((cell) => markable(exercise, digit, cell));
    const painted = names.map((name): [string, number] => [name, NEXT_COLOR[colors[name] ?? 0]]);
    if (tool === "color") change({ colors: { ...colors, ...Object.fromEntries(painted) } });
    else change({ answer: names.reduce((sofar, name) => toggled(sofar, tool, name), answer) });
  };
  const erase = (): void => {
    const kept = (name: string): boolean => !selected.includes(cellOf(name));
    change({
      answer: { place: answer.place.filter(kept), eliminate: answer.eliminate.filter(kept) },
      colors: Object.fromEntries(Object.entries(colors).filter(([name]) => kept(name))),
    });
  };
  const check = (): void => {
    const judged = judge(exercise, answer);
    setVerdict(judged);
    if (judged.kind === "right") onFind();
  };
  const askForHelp = (): void => {
    const step = asked?.step ?? nearestStep(exercise, answer);
    const stage = (asked?.stage ?? 0) + 1;
    setAsked({ step, stage });
    change({ only: stage === 1 ? (helpAt(exercise, step, stage).digit ?? "") : only });
  };

  const task = single
    ? t("Find a {technique}. Select its cell, and type the digit.", {
        technique: technique.names[0],
      })
    : t("Find the pattern, then mark what it proves: select a cell, and type the candidate.");
  const advice = [(!asked || asked.stage === opening?.stage) && task, help?.words];
  return (
    <div class="attempt">
      {shown ? (
        <StepPicture position={position} step={shown.step} label={shown.step.text} />
      ) : (
        <Grid
          main
          labels
          geometry={CLASSIC}
          label={t("Practice position")}
          cells={CLASSIC.cells.map((cell) => viewOf(exercise, work, cell, help))}
          highlight={only}
          selected={selected}
          onSelect={setSelected}
          onDigit={(digit) => mark(digit)}
          onErase={erase}
          onCandidate={(cell, digit) => mark(digit, [cell])}
        />
      )}
      <div class="panel">
        <div class="actions" onMouseDown={keepFocus}>
          <button
            class={shown ? "" : "primary"}
            disabled={Boolean(shown) || !(answer.place.length + answer.eliminate.length)}
            onClick={check}
          >
            {t("Check")}
          </button>
          <button disabled={Boolean(shown)} onClick={askForHelp}>
            {t(HELP[Math.min(asked?.stage ?? 0, HELP.length - 1)])}
          </button>
          <button class={shown ? "primary" : ""} onClick={onNext}>
            {t("Another")}
          </button>
        </div>
        <div class={shown ? "coach whole" : "coach"} role="status" tabIndex={0}>
          {verdict && (
            <p class={["right", "unfinished"].includes(verdict.kind) ? "good" : "bad"}>
              {verdictWords(exercise, verdict)}
            </p>
          )}
          {(shown || !verdict) && (
            <p>{shown ? shown.step.text : advice.filter(Boolean).join(" ")}</p>
          )}
        </div>
        {!shown && (
          <>
            <Keypad geometry={CLASSIC} onDigit={mark} onErase={erase} />
            {!bare && (
              <Segments
                label={t("What to mark")}
                choices={translated(TOOLS)}
                value={tool}
                onChange={setTool}
              />
            )}
            <Select
              label={t("Show one digit")}
              choices={Object.fromEntries([["", t("All")], ...CLASSIC.digits.map((d) => [d, d])])}
              value={only}
              onChange={(digit) => setWork({ ...work, only: digit })}
            />
          </>
        )}
      </div>
    </div>
  );
}
