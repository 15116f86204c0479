/** The analysis screen: paths from the player's position, and every step at one of theirs. */
import type { Position, Step } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { engine, search, writeLine } from "../engine/engine";
import { JobStatus, useAnswer } from "../engine/hooks";
import { countHint, currentBoard, type Edit, type Game, isOver, move } from "../game/game";
import { bareBoard, playedPosition, puzzleText, slips } from "../game/puzzle";
import { applySteps } from "../game/steps";
import { listOf, msg, t, translated } from "../language/words";
import { unreadNotice } from "../play/hint";
import { useSolution } from "../play/useSolution";
import { CopyButton, IconButton, Segments, Select, Toggle } from "../shell/controls";
import { Route } from "../shell/route";
import { Setup, titleOf } from "../shell/setup";
import { useHoldStill } from "../shell/useHoldStill";
import { useShortcuts } from "../shell/usePageEvent";
import { useSession } from "../storage/useSession";
import { GradeLine, UsedTable, usesIn } from "./Grade";
import { StepList } from "./StepList";
import { useStepView } from "./StepView";
import { TechniquesDialog } from "./TechniquesDialog";
import { type Mode, type Sort, useAnalysis } from "./useAnalysis";

const MODES: Record<Mode, string> = {
  short: msg("Short path"),
  path: msg("Easiest path"),
  all: msg("Every step"),
};
const SORTS: Record<Sort, string> = {
  technique: msg("Easiest first"),
  size: msg("Smallest first"),
  progress: msg("Most progress first"),
};

/** Where the player is. It is kept for as long as their position is the same. */
interface Place {
  mode: Mode;
  /** The step on show in each mode. */
  chosen: Record<Mode, number>;
  /** Where "Every step" stands, if that is along a path. */
  pausedAt?: Position;
  singles: boolean;
  only: string;
  sort: Sort;
  wanted: string[];
}

const START: Place = {
  mode: "short",
  chosen: { short: 0, path: 0, all: 0 },
  singles: true,
  only: "",
  sort: "technique",
  wanted: [],
};

interface Props {
  game: Game;
  change(edit: Edit): void;
  onOpen(text: string): void;
}

export function Analyse(props: Props): ComponentChild {
  const { game } = props;
  const solution = useSolution(game);
  const board = currentBoard(game);
  const slipped = Boolean(solution && slips(game, board, solution).length);
  // No path leads on from a solved board or a wrong one, so the puzzle is taken as it was set.
  const afresh = slipped || isOver(game);
  const position = useMemo(
    () => playedPosition(game, afresh ? bareBoard(game) : board, solution),
    [board, solution],
  );
  if (game.geometry.variant?.unread) return <p class="card">{unreadNotice()}</p>;
  if (solution === undefined)
    return (
      <p class="working" role="status">
        {t("Solving")}…
      </p>
    );
  return <Analysis {...props} {...{ position, slipped }} />;
}

function Analysis({
  game,
  change,
  onOpen,
  position,
  slipped,
}: Props & { position: Position; slipped: boolean }): ComponentChild {
  const setup = useContext(Setup);
  const { dialog, show, go } = useContext(Route);
  const screen = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useSession("analysis", START, JSON.stringify(position));
  const { mode, only, singles } = place;
  const isList = mode === "all";
  const from = (isList && place.pausedAt) || position;
  const job = useAnalysis({
    mode,
    from,
    ...(isList && { sort: place.sort, wanted: place.wanted }),
  });
  const { start, geometry } = game;
  const grade = useAnswer((signal) => search(start, (worker) => worker.grade(start), signal), []);
  // A variant's spare givens and clues are for the editor to show.
  const minimal = useAnswer(
    () =>
      grade?.level && !geometry.variant ? engine.minimize(start, { seed: Date.now() }) : undefined,
    [grade],
  );

  const {
    steps = [],
    message,
    cut_short: cutShort = [],
    left_out: leftOut = [],
  } = job.value?.report ?? {};
  const uses = usesIn(steps);
  const isSingle = ({ technique }: Step): boolean =>
    setup.techniques.some(({ id, family }) => id === technique && family === "singles");
  const listed = [...steps.keys()].filter((index) =>
    isList
      ? !uses.has(only) || steps[index].technique === only
      : singles || !isSingle(steps[index]),
  );
  // A path can also be left at its end, after the last step.
  const stops = isList ? listed : [...listed, steps.length];
  const at = stops.find((index) => index >= place.chosen[mode]) ?? stops.at(-1) ?? 0;
  const before = job.value?.positions[at] ?? from;
  const { picture, words, views } = useStepView(geometry, before, steps[at]);
  const line = useAnswer(() => writeLine(before), [before]);

  const update = (changes: Partial<Place>, chosen = place.chosen): void =>
    setPlace({ ...place, ...changes, chosen });
  const choose = (index?: number): void =>
    void (index !== undefined && job.value && update({}, { ...place.chosen, [mode]: index }));
  const relist = (changes: Partial<Place>): void => update(changes, { ...place.chosen, all: 0 });
  const [previous, next] = [-1, 1].map((way) => stops[stops.indexOf(at) + way]);
  useHoldStill(screen);
  useShortcuts(screen, { arrowleft: () => choose(previous), arrowright: () => choose(next) });

  const playToHere = (): void => {
    const played: Edit = (old) => move(old, applySteps(old, currentBoard(old), steps.slice(0, at)));
    change((old) => countHint(played(old), 0, 1, 2));
    go("#play");
  };
  const techniques = [...uses].map(([id, count]) => [id, `${titleOf(setup, id)} (${count})`]);
  const titlesOf = (ids: string[]): string => listOf(ids.map((id) => titleOf(setup, id)));
  const ladder = geometry.variant ? setup.variantTechniques : setup.techniques;
  const { switched } = setup.preferences;
  return (
    <div class="analysis" ref={screen}>
      <GradeLine grade={grade} />
      <div class="stage">
        <div class="heading">
          <h1>
            {steps[at]
              ? t("Step {step} of {steps}", { step: at + 1, steps: steps.length })
              : t("Analyse")}
          </h1>
          <IconButton
            icon="back"
            label={t("Back")}
            disabled={previous === undefined}
            onClick={() => choose(previous)}
          />
          <IconButton
            class="primary"
            icon="next"
            label={t("Next")}
            disabled={next === undefined}
            onClick={() => choose(next)}
          />
        </div>
        {picture}
      </div>
      <div class="telling">
        <JobStatus job={job} label={t("Reasoning")} />
        {slipped && (
          <p class="quiet">{t("Your board has a slip, so this starts from the givens.")}</p>
        )}
        {words ?? (message && <p class="card">{message}</p>)}
      </div>
      <div class="panel listing">
        <Segments
          label={t("What to list")}
          choices={translated(MODES)}
          value={mode}
          onChange={(to) =>
            to === "all" && !isList
              ? relist({
                  mode: to,
                  pausedAt: before,
                  wanted: steps[at] ? [steps[at].technique] : [],
                })
              : update({ mode: to })
          }
        />
        <div class="filters">
          {isList ? (
            <>
              <Select<string>
                label={t("Technique")}
                choices={{ "": t("All techniques"), ...Object.fromEntries(techniques) }}
                value={uses.has(only) ? only : ""}
                disabled={uses.size < 2}
                onChange={(id) => relist({ only: id })}
              />
              <Select
                label={t("Order")}
                choices={translated(SORTS)}
                value={place.sort}
                disabled={steps.length < 2}
                onChange={(sort) => relist({ sort })}
              />
            </>
          ) : (
            <Toggle
              label={t("List the singles")}
              on={singles}
              disabled={!steps.some(isSingle)}
              onChange={(on) => update({ singles: on })}
            />
          )}
        </div>
        <StepList {...{ steps, listed, at }} onChoose={choose} />
      </div>
      <div class="panel extras">
        {words && (
          <p class="quiet">
            {message}{" "}
            {cutShort.length > 0 &&
              t("The search was cut short for {techniques}.", {
                techniques: titlesOf(cutShort),
              })}
          </p>
        )}
        {leftOut.length > 0 && (
          <button onClick={() => relist({ wanted: [...place.wanted, ...leftOut] })}>
            {t("Search for {techniques} too", { techniques: titlesOf(leftOut) })}
          </button>
        )}
        <div class="row even">
          <button disabled={isList || at === 0 || slipped || isOver(game)} onClick={playToHere}>
            {t("Play from here")}
          </button>
          <button onClick={() => show("techniques")}>
            {switched.length
              ? t("Techniques ({count} changed)", { count: switched.length })
              : t("Techniques")}
          </button>
        </div>
        {views}
        {!isList && <UsedTable uses={uses} ladder={ladder} />}
        <div class="row even">
          <CopyButton label={t("Copy position")} text={line ?? ""} />
          <button
            disabled={Boolean(geometry.variant)}
            onClick={() => engine.shuffle(position).then(writeLine).then(onOpen)}
          >
            {t("Shuffle")}
          </button>
          <button
            disabled={!minimal || minimal === puzzleText(game)}
            onClick={() => onOpen(minimal ?? "")}
          >
            {t("Minimise")}
          </button>
        </div>
      </div>
      {dialog === "techniques" && <TechniquesDialog techniques={ladder} />}
    </div>
  );
}
