/** The course. */
import { checked, int, settingsOf, string } from "./arguments.js";
import { names } from "./catalogue.js";
import type { Library } from "./library.js";
import type { DrawOptions } from "./options.js";
import type { Lesson } from "./types.js";

export const lessons = (library: Library): Lesson[] =>
  names(library, "lesson_id").map((id) => JSON.parse(library.text("lesson_json", id)) as Lesson);

export function draw(
  library: Library,
  id: string,
  frame: number,
  options: Pick<DrawOptions, "theme">,
): string {
  const picture = library.own(library.call("picture_new"), "picture_free");
  for (const setting of settingsOf(checked(options, { theme: string })))
    library.must("picture_set", picture, ...setting);
  library.must("picture_draw_lesson", picture, string(id, "id"), int(frame, "frame"));
  return library.text("picture_svg", picture, null);
}
