/** The lessons with the learner's progress, or every technique, or what a search finds. */
import type { Lesson, Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { msg, t, tn } from "../language/words";
import { levelName, Setup } from "../shell/setup";
import { nextLesson, standingOf, toReview } from "./course";
import { forgetProgress, loadProgress, type Progress, progressTrouble } from "./progress";
import { CourseContext } from "./route";
import { findTechniques } from "./search";

const STANDINGS = { new: "", begun: msg("Begun"), passed: msg("Passed") };

function Tiles({ techniques }: { techniques: Technique[] }): ComponentChild {
  const { link } = useContext(CourseContext);
  return (
    <ul class="tiles">
      {techniques.map(({ id, names, summary }) => (
        <li key={id}>
          <a href={link(id)}>
            <strong>{names[0]}</strong>
            <span>{summary}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Catalogue(): ComponentChild {
  const { techniques, allTechniques, levels } = useContext(Setup);
  return (
    <>
      {levels.map((level) => (
        <section>
          <h2>{levelName(level)}</h2>
          <Tiles techniques={techniques.filter((technique) => technique.level === level)} />
        </section>
      ))}
      <section>
        <h2>{t("For other rules")}</h2>
        <Tiles techniques={allTechniques.filter((technique) => !techniques.includes(technique))} />
      </section>
    </>
  );
}

function Found({ query }: { query: string }): ComponentChild {
  const { lessons } = useContext(CourseContext);
  const found = findTechniques(useContext(Setup).allTechniques, query, lessons);
  return (
    <>
      <p role="status" class="quiet">
        {found.length
          ? tn("{n} technique", "{n} techniques", found.length)
          : t("No technique has that name.")}
      </p>
      <Tiles techniques={found} />
    </>
  );
}

function Suggestions({ progress }: { progress: Progress }): ComponentChild {
  const { allTechniques } = useContext(Setup);
  const { lessons, link } = useContext(CourseContext);
  const next = nextLesson(progress, lessons);
  const passed = lessons.filter((lesson) => standingOf(progress, lesson) === "passed").length;
  const reviews = toReview(progress).flatMap(([id, hints]) =>
    allTechniques.filter((each) => each.id === id).map(({ names }) => ({ id, hints, names })),
  );
  return (
    <div class="suggestions">
      <section class="card">
        <h2>{next ? t("Next lesson") : t("You have passed every lesson")}</h2>
        <p class="quiet">{t("{passed} of {all} passed", { passed, all: lessons.length })}</p>
        <a class="action primary" href={link(next?.id ?? "techniques")} lang={next && "en"}>
          {next?.title ?? t("All techniques")}
        </a>
      </section>
      {reviews.length > 0 && (
        <section class="card">
          <h2>{t("Go over again")}</h2>
          <p class="quiet">{t("You needed hints for these in your games.")}</p>
          <div class="row">
            {reviews.map(({ id, hints, names }) => (
              <a class="action" href={link(id)}>
                {names[0]} <small>{tn("{n} hint", "{n} hints", hints)}</small>
              </a>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function Lessons(): ComponentChild {
  const { lessons, link } = useContext(CourseContext);
  const [progress, setProgress] = useState(loadProgress);
  const trouble = progressTrouble();
  const row = (lesson: Lesson): ComponentChild => {
    const standing = standingOf(progress, lesson);
    return (
      <li>
        <a href={link(lesson.id)} class={standing}>
          <b>{lessons.indexOf(lesson) + 1}</b>
          <span lang="en">{lesson.title}</span>
          <small>{t(STANDINGS[standing])}</small>
        </a>
      </li>
    );
  };
  return (
    <>
      {trouble === "refused" && (
        <p role="alert">
          {t("The browser will not store your progress, so it ends with this page.")}
        </p>
      )}
      {trouble === "unreadable" && (
        <p role="alert">
          {t(
            "Your stored progress is damaged, or comes from a newer Nonet, so none is being added.",
          )}{" "}
          <button onClick={() => (forgetProgress(), setProgress({ ...loadProgress() }))}>
            {t("Discard it")}
          </button>
        </p>
      )}
      <Suggestions progress={progress} />
      <div class="chapters">
        {[...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => (
          <section>
            <h2 lang="en">{chapter}</h2>
            <ol>{lessons.filter((lesson) => lesson.chapter === chapter).map(row)}</ol>
          </section>
        ))}
      </div>
    </>
  );
}

export function Contents({ catalogue }: { catalogue: boolean }): ComponentChild {
  const { link } = useContext(CourseContext);
  const [query, setQuery] = useState("");
  return (
    <>
      <div class="heading">
        <h1>{catalogue ? t("All techniques") : t("The course")}</h1>
        <input
          type="search"
          aria-label={t("Find a technique")}
          placeholder={t("Find a technique")}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <p>
        {catalogue
          ? t("Easiest first.")
          : t("From the rules to almost locked sets, killers and jigsaws, in English.")}{" "}
        <a href={catalogue ? link() : link("techniques")}>
          {catalogue ? t("The course") : t("All techniques")}
        </a>
      </p>
      {query.trim() ? <Found query={query} /> : catalogue ? <Catalogue /> : <Lessons />}
    </>
  );
}
