/** A lesson: its words, and figures to step through. */
import type { Lesson, LessonBlock, LessonFigure, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { t } from "../language/words";
import { Setup } from "../shell/setup";
import { Drawing, Key } from "./Key";
import { noteRead } from "./progress";
import { CourseContext } from "./route";
import { Facts, Links } from "./TechniquePage";

/** A term stands between stars where it is explained. */
const withTerms = (text: string): ComponentChild =>
  text.split("*").map((part, index) => (index % 2 ? <dfn>{part}</dfn> : part));

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function Figure({ id, figure: { frames } }: { id: string; figure: LessonFigure }): ComponentChild {
  const { theme } = useContext(Setup);
  const [at, setAt] = useState(0);
  const svg = useAnswer(() => engine.drawLesson(id, frames[at].number, { theme }), [at, theme]);
  const move = (by: number): void => setAt(Math.min(Math.max(at + by, 0), frames.length - 1));
  const last = at === frames.length - 1;
  return (
    <figure class="stepped" onKeyDown={({ key }) => move(STEPS[key] ?? 0)}>
      <Drawing svg={svg} label={frames[at].text.replaceAll("*", "")} />
      <figcaption>
        {frames.length > 1 && (
          <div class="row stepper">
            <button aria-disabled={at === 0} onClick={() => move(-1)}>
              {t("Back")}
            </button>
            <span>{t("{at} of {all}", { at: at + 1, all: frames.length })}</span>
            <button class={last ? "" : "primary"} aria-disabled={last} onClick={() => move(1)}>
              {t("Next")}
            </button>
          </div>
        )}
        <ol class="captions" lang="en" aria-live="polite">
          {frames.map(({ text }, index) => (
            <li aria-current={index === at ? "step" : undefined} onClick={() => setAt(index)}>
              {withTerms(text)}
            </li>
          ))}
        </ol>
        <Key svg={svg} />
      </figcaption>
    </figure>
  );
}

function Block({ id, block }: { id: string; block: LessonBlock }): ComponentChild {
  if (block.kind === "figure") return <Figure id={id} figure={block} />;
  const Tag = block.kind === "heading" ? "h2" : "p";
  return (
    <Tag lang="en" class={block.kind === "item" ? "item" : undefined}>
      {withTerms(block.text)}
    </Tag>
  );
}

export function LessonPage(props: { technique: Technique; lesson: Lesson }): ComponentChild {
  const { technique, lesson } = props;
  const { lessons, link } = useContext(CourseContext);
  const taught = useContext(Setup).allTechniques.filter(({ id }) => lesson.techniques.includes(id));
  const number = lessons.indexOf(lesson) + 1;
  const next = lessons.at(number);
  const needs = taught.flatMap(({ buildsOn }) => buildsOn);

  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && noteRead(lesson.id),
    );
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);

  return (
    <article>
      <p class="quiet trail">
        <a href={link()}>{t("The course")}</a>
        <span>{t("Lesson {number} of {all}", { number, all: lessons.length })}</span>
        <a href={link(technique.id, "practice")}>{t("Practice")}</a>
      </p>
      <h1 lang="en">{lesson.title}</h1>
      <Links label={t("Builds on")} ids={needs.filter((id) => !lesson.techniques.includes(id))} />
      {lesson.blocks.map((block) => (
        <Block id={lesson.id} block={block} />
      ))}
      <div class="row onward" ref={end}>
        <a class="action primary" href={link(technique.id, "practice")}>
          {t("Practise it")}
        </a>
        {next && (
          <a class="action" href={link(next.id)}>
            {t("Next lesson")}: <span lang="en">{next.title}</span>
          </a>
        )}
      </div>
      {taught.map((each) => (
        <Facts technique={each} />
      ))}
    </article>
  );
}
