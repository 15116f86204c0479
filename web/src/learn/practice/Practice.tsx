/** Practice of a lesson's techniques, or of one technique, from clear cases to whole puzzles. */
import type { Lesson, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Picture } from "../../board/Picture";
import { JobStatus, useJob } from "../../engine/hooks";
import { msg, t, translated } from "../../language/words";
import { Segments } from "../../shell/controls";
import { Setup } from "../../shell/setup";
import { due, findsOf, NEEDED, stageAfter } from "../course";
import { loadProgress, noteFind, notePuzzle, type Stage } from "../progress";
import { CourseContext } from "../route";
import { Attempt } from "./Attempt";
import { type Exercise, newSeed, type Request, setExercise, setPuzzle } from "./exercise";
import { distinct } from "./pattern";

const STAGE_NAMES = { clear: msg("Clear"), crowded: msg("Crowded"), puzzle: msg("Whole puzzle") };

function WholePuzzle({ request }: { request: Request }): ComponentChild {
  const { lessons } = useContext(CourseContext);
  const { technique, lesson } = request;
  const sofar = lesson ? lessons.slice(0, lessons.indexOf(lesson) + 1) : [];
  const known = lesson ? sofar.flatMap(({ techniques }) => techniques) : ["default"];
  const job = useJob<string>();
  useEffect(() => job.start((engine) => setPuzzle(engine, request, known)), []);
  const givens = job.value;
  if (!givens) return <JobStatus job={job} label={t("Finding a puzzle")} />;
  return (
    <div class="attempt">
      <Picture position={{ givens }} label={t("Whole puzzle")} />
      <div class="panel">
        <p>
          {t("Somewhere in this puzzle you will need: {technique}. It opens as a new game.", {
            technique: technique.names[0],
          })}
        </p>
        <a
          class="action primary"
          href={`#p=${givens.replaceAll(".", "0")}`}
          onClick={() => notePuzzle(givens, technique.id)}
        >
          {t("Play it")}
        </a>
      </div>
    </div>
  );
}

function OneStep(props: { request: Request; onFind(): void; onNext(): void }): ComponentChild {
  const { request, onFind, onNext } = props;
  const job = useJob<Exercise>();
  useEffect(() => job.start((engine) => setExercise(engine, request)), []);
  if (!job.value) return <JobStatus job={job} label={t("Finding a position")} />;
  return <Attempt exercise={job.value} clear={request.stage === "clear"} {...{ onFind, onNext }} />;
}

export function Practice(props: { technique: Technique; lesson?: Lesson }): ComponentChild {
  const { lesson } = props;
  const { lessons, link } = useContext(CourseContext);
  const { techniques } = useContext(Setup);
  // Of a lesson's techniques, the one that the learner came for is set first.
  const ids = distinct([props.technique.id, ...(lesson?.techniques ?? [])]);
  const [progress, setProgress] = useState(loadProgress);

  const requestFor = (id: string, stage: Stage): Request => ({
    technique: techniques.find((each) => each.id === id) ?? props.technique,
    lesson,
    stage,
    seed: newSeed(),
  });
  const leastFound = (stage: Stage): string =>
    [...ids].sort((a, b) => findsOf(progress, stage, a) - findsOf(progress, stage, b))[0];
  const waiting = due(progress, ids);
  const [request, setRequest] = useState(() =>
    requestFor(waiting?.technique ?? props.technique.id, waiting?.stage ?? "crowded"),
  );
  const { stage, technique } = request;
  const onFind = (): void => {
    noteFind(stage, technique.id);
    setProgress(loadProgress());
  };
  const choose = (chosen: Stage): void => setRequest(requestFor(leastFound(chosen), chosen));
  const onNext = (): void => choose(stageAfter(progress, ids, stage));

  const tally = (count: (each: Stage, id: string) => number): number =>
    ids.reduce((sum, id) => sum + count("clear", id) + count("crowded", id), 0);
  const found = tally((each, id) => Math.min(findsOf(progress, each, id), NEEDED[each]));
  const next = lesson && lessons.at(lessons.indexOf(lesson) + 1);
  return (
    <section class="practice" aria-label={t("Practice")}>
      <div class="practice-head">
        <h1>
          <a href={link(technique.id)}>{technique.names[0]}</a>
        </h1>
        <p class="quiet">
          {waiting
            ? t("{found} of {all} found", { found, all: tally((each) => NEEDED[each]) })
            : t("Passed")}{" "}
          {!waiting && next && <a href={link(next.id)}>{t("Next lesson")}</a>}
        </p>
        <Segments
          label={t("How hard")}
          choices={translated(STAGE_NAMES)}
          value={stage}
          onChange={choose}
        />
      </div>
      {stage === "puzzle" ? (
        <WholePuzzle key={request.seed} request={request} />
      ) : (
        <OneStep key={request.seed} {...{ request, onFind, onNext }} />
      )}
    </section>
  );
}
