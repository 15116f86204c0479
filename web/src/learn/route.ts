/** Learn's addresses: #learn, #learn/techniques, #learn/ID and #learn/ID/practice. */
import type { Lesson } from "nonet";
import { createContext } from "preact";

export interface Course {
  lessons: Lesson[];
  /** The address of a page. Once a hint has led here, every address remembers that. */
  link(...parts: string[]): string;
}

export const CourseContext = createContext(undefined as unknown as Course);

export function readRoute(path: string) {
  const parts = path.split("/");
  const fromHint = parts.includes("hint");
  const [page = "", part] = parts.filter((each) => each !== "hint");
  const link = (...to: string[]): string =>
    ["#learn", ...to, ...(fromHint ? ["hint"] : [])].join("/");
  return { page, practising: part === "practice", fromHint, link };
}
