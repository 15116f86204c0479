/** The course, the list of techniques, and the pages of both. */
import type { ComponentChild } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { t } from "../language/words";
import { Setup } from "../shell/setup";
import { Contents } from "./Contents";
import { variantOf } from "./course";
import { LessonPage } from "./LessonPage";
import { Practice } from "./practice/Practice";
import { VariantPractice } from "./practice/VariantPractice";
import { CourseContext, readRoute } from "./route";
import { TechniquePage } from "./TechniquePage";

export function Learn({ id: path = "" }: { id?: string }): ComponentChild {
  const { page, practising, fromHint, link } = readRoute(path);
  const technique = useContext(Setup).allTechniques.find(({ id }) => id === page);
  const lessons = useAnswer(() => engine.lessons(), []);
  useLayoutEffect(() => scrollTo(0, 0), [path]);
  if (!lessons) return null;

  const lesson = lessons.find(({ techniques }) => techniques.includes(page));
  return (
    <CourseContext.Provider value={{ lessons, link }}>
      <div class="learn" key={page}>
        {fromHint && (
          <a class="action to-hint" href="#play">
            {t("Back to your hint")}
          </a>
        )}
        {!technique ? (
          <Contents catalogue={page === "techniques"} />
        ) : practising && lesson && variantOf(lesson) ? (
          <VariantPractice lesson={lesson} />
        ) : practising && technique.example && !technique.assumes.includes("guess") ? (
          <Practice {...{ technique, lesson }} />
        ) : lesson ? (
          <LessonPage {...{ technique, lesson }} />
        ) : (
          <TechniquePage technique={technique} />
        )}
      </div>
    </CourseContext.Provider>
  );
}
