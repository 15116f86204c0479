/** The page of a technique that has no lesson, made from the catalogue. */
import type { DrawOptions, Position, Step, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { proved } from "../board/Picture";
import { engine } from "../engine/engine";
import { JobStatus, useAnswer, useJob } from "../engine/hooks";
import { t } from "../language/words";
import { levelName, Setup, titleOf } from "../shell/setup";
import { Drawing, Key } from "./Key";
import { CourseContext } from "./route";

export function Links({ label, ids }: { label: string; ids: string[] }): ComponentChild {
  const setup = useContext(Setup);
  const { link } = useContext(CourseContext);
  return (
    ids.length > 0 && (
      <p class="quiet trail">
        <span>{label}:</span>
        {[...new Set(ids)].map((id) => (
          <a href={link(id)}>{titleOf(setup, id)}</a>
        ))}
      </p>
    )
  );
}

export function Facts({ technique }: { technique: Technique }): ComponentChild {
  const { names, level, bounds } = technique;
  return (
    <p class="quiet">
      <b>{names[0]}</b>: {levelName(level)}.{" "}
      {names.length > 1 && t("Also filed under {names}.", { names: names.slice(1).join(", ") })}{" "}
      {bounds && t("How far Nonet looks: {bounds}", { bounds })}
    </p>
  );
}

interface Shown {
  position: Position;
  step: Step;
}

export function StepPicture(props: Shown & { label: string; style?: DrawOptions["style"] }) {
  const { position, step, style, label } = props;
  const { theme } = useContext(Setup);
  const svg = useAnswer(
    () => engine.draw(position, { step: proved(step), style, theme }),
    [position, step, theme],
  );
  return (
    <div>
      <Drawing {...{ svg, label }} />
      <Key svg={svg} />
    </div>
  );
}

export function TechniquePage({ technique }: { technique: Technique }): ComponentChild {
  const { link } = useContext(CourseContext);
  const { id, names, summary, assumes, example, buildsOn } = technique;
  const job = useJob<Shown>();
  useEffect(() => {
    // A technique for variants alone has no example.
    if (!example) return;
    job.start(async (worker) => ({
      position: await worker.position(example),
      step: (await worker.hint(example, { only: id })).steps[0],
    }));
  }, []);
  const shown = job.value;
  return (
    <article>
      <p class="quiet trail">
        <a href={link("techniques")}>{t("All techniques")}</a>
      </p>
      <h1>{names[0]}</h1>
      <Links label={t("Builds on")} ids={buildsOn} />
      <p class="lead">{summary}</p>
      {assumes.includes("unique") && (
        <p>{t("It relies on the puzzle having exactly one solution.")}</p>
      )}
      <JobStatus job={job} label={t("Drawing")} />
      {shown && (
        <div class="sides">
          <section>
            <h2>{t("An example")}</h2>
            <StepPicture {...shown} label={t("An example")} />
            <p>{shown.step.text}</p>
            <p class="notation">{shown.step.notation}</p>
          </section>
          {proved(shown.step) && (
            <section>
              <h2>{t("The pattern")}</h2>
              <StepPicture {...shown} style="diagram" label={t("The pattern")} />
              <p class="quiet">{t("Letters stand for digits.")}</p>
            </section>
          )}
        </div>
      )}
      {proved(shown?.step) && (
        <div class="row onward">
          <a class="action primary" href={link(id, "practice")}>
            {t("Practise it")}
          </a>
        </div>
      )}
      <Facts technique={technique} />
    </article>
  );
}
