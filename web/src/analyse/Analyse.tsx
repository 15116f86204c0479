/** The analysis screen: paths from the player's position, and every step at one of theirs. */
import type { Position } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { engine, writeLine } from "../engine/engine";
import { JobStatus, useAnswer } from "../engine/hooks";
import { applySteps } from "../game/board";
import { currentBoard, type Game, move } from "../game/game";
import type { Store } from "../game/store";
import { CopyButton, Segments, Select, Toggle } from "../shell/controls";
import { Setup, titleOf } from "../shell/setup";
import { useStepView } from "./StepView";
import { Summary } from "./Summary";
import { TechniqueSwitches } from "./TechniqueSwitches";
import { type Mode, useAnalysis } from "./useAnalysis";

const MODES: Record<Mode, string> = { path: "Path", short: "Short path", all: "Every step" };

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

interface Props {
  game: Game;
  setGame: Store["setGame"];
  position: Position;
  onOpen(text: string): void;
}

export function Analyse({ game, setGame, position, onOpen }: Props): ComponentChild {
  const setup = useContext(Setup);
  const [{ mode, pausedAt }, setMode] = useState<{ mode: Mode; pausedAt?: Position }>({
    mode: "path",
  });
  const [chosen, setChosen] = useState(0);
  const [singles, setSingles] = useState(true);
  const [only, setOnly] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const grade = useAnswer(() => engine.grade(game.start), [game.start]);
  const job = useAnalysis(mode, pausedAt ?? position);
  useEffect(() => (setChosen(0), setOnly("")), [job.value]);

  const { steps = [], message, cut_short: cutShort = [] } = job.value?.report ?? {};
  const isSingle = (id: string): boolean =>
    setup.techniques.some((each) => each.id === id && each.family === "singles");
  const listed = [...steps.keys()].filter((index) =>
    mode === "all"
      ? !only || steps[index].technique === only
      : singles || !isSingle(steps[index].technique),
  );
  const at = listed.find((index) => index >= chosen) ?? (mode === "all" ? listed[0] : steps.length);
  const before = job.value?.positions[at] ?? pausedAt ?? position;
  const { picture, words, views } = useStepView(before, steps[at]);
  const previous = listed.findLast((index) => index < at);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=step]");
    list.current?.scrollTo({
      top: current ? current.offsetTop - list.current.clientHeight / 2 : 0,
    });
  }, [at]);

  const playToHere = (): void => {
    setGame(move(game, applySteps(currentBoard(game), steps.slice(0, at))));
    location.hash = "play";
  };
  const line = useAnswer(() => writeLine(before), [before]);
  const used: Record<string, string> = Object.fromEntries(
    steps.map(({ technique }) => [
      technique,
      `${titleOf(setup, technique)} (${steps.filter((step) => step.technique === technique).length})`,
    ]),
  );
  return (
    <div class="screen analysis">
      <div class="stage">
        <div class="heading">
          <h1>{steps[at] ? `Step ${at + 1} of ${steps.length}` : "Analyse"}</h1>
          <button disabled={previous === undefined} onClick={() => setChosen(previous ?? 0)}>
            Back
          </button>
          <button
            class="primary"
            disabled={!steps[at] || (mode === "all" && at === listed.at(-1))}
            onClick={() => setChosen(at + 1)}
          >
            Next
          </button>
        </div>
        {picture}
      </div>
      <div class="panel">
        {words}
        <Segments
          label="What to list"
          choices={MODES}
          value={mode}
          onChange={(next) =>
            setMode({ mode: next, pausedAt: next === "all" ? before : undefined })
          }
        />
        <JobStatus job={job} label="Reasoning" />
        {message && (
          <p class="quiet">
            {message}{" "}
            {cutShort.length > 0 &&
              `The search was cut short for ${cutShort.map((id) => titleOf(setup, id)).join(", ")}.`}
          </p>
        )}
        {mode === "all" ? (
          <Select<string>
            label="Technique"
            choices={{ "": "All", ...used }}
            value={only}
            onChange={setOnly}
          />
        ) : (
          <Toggle label="List the singles" on={singles} onChange={setSingles} />
        )}
        <ol class="steps" ref={list} aria-label="Steps" hidden={!listed.length}>
          {listed.map((index) => (
            <li key={index}>
              <button
                aria-current={index === at ? "step" : undefined}
                onClick={() => setChosen(index)}
              >
                <span class="quiet">{index + 1}</span> {steps[index].title}
                <span class="notation">{steps[index].notation.split(" => ").at(-1)}</span>
              </button>
            </li>
          ))}
        </ol>
        {views}
        <div class="row">
          {mode !== "all" && (
            <button disabled={at === 0} onClick={playToHere}>
              Play from here
            </button>
          )}
          <CopyButton label="Copy position" text={line ?? ""} />
          <button onClick={() => engine.shuffle(position).then(writeLine).then(onOpen)}>
            Shuffle
          </button>
          <button
            disabled={!grade?.level}
            onClick={() => engine.minimize(game.start, { seed: freshSeed() }).then(onOpen)}
          >
            Minimise
          </button>
        </div>
        {grade && <Summary grade={grade} start={game.start} />}
        <TechniqueSwitches />
      </div>
    </div>
  );
}
