/** Practice of a lesson on killers or jigsaws: a whole puzzle that needs it. */
import type { Lesson, Position } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Picture } from "../../board/Picture";
import { JobStatus, useJob } from "../../engine/hooks";
import { t } from "../../language/words";
import { Setup, titleOf } from "../../shell/setup";
import { standingOf } from "../course";
import { loadProgress, notePuzzle } from "../progress";
import { CourseContext } from "../route";
import { newSeed, setVariant } from "./exercise";

export function VariantPractice({ lesson }: { lesson: Lesson }): ComponentChild {
  const setup = useContext(Setup);
  const { link } = useContext(CourseContext);
  const job = useJob<{ position: Position; technique: string }>();
  const taught = lesson.techniques.flatMap((id) =>
    setup.allTechniques.filter((each) => each.id === id),
  );
  useEffect(() => job.start((engine) => setVariant(engine, lesson, taught, newSeed())), []);
  const { position, technique = "" } = job.value ?? {};
  const definition = position?.definition ?? "";
  return (
    <section class="practice" aria-label={t("Practice")}>
      <div class="practice-head">
        <h1 lang="en">
          <a href={link(lesson.id)}>{lesson.title}</a>
        </h1>
        <p class="quiet">
          {standingOf(loadProgress(), lesson) === "passed"
            ? t("Passed")
            : t("Solve a puzzle to pass this lesson.")}
        </p>
      </div>
      <JobStatus job={job} label={t("Finding a puzzle")} />
      {position && (
        <div class="attempt">
          <Picture position={position} label={t("Whole puzzle")} />
          <div class="panel">
            <p>
              {t("Somewhere in this puzzle you will need: {technique}. It opens as a new game.", {
                technique: titleOf(setup, technique),
              })}
            </p>
            <a
              class="action primary"
              href={`#p=${encodeURIComponent(definition)}`}
              onClick={() => notePuzzle(definition, technique)}
            >
              {t("Play it")}
            </a>
          </div>
        </div>
      )}
    </section>
  );
}
