/** Finding a technique by what people type for it. */
import type { Lesson, Technique } from "nonet";

type Named = Pick<Technique, "id" | "names" | "family"> & { variants?: string[] };

/** Case, accents, punctuation and spelling do not matter. Each Chinese character is a word. */
const wordsOf = (text: string): string[] =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("colour", "color")
    .match(/\p{sc=Han}|(?:(?!\p{sc=Han})\p{L})+|\p{N}+/gu) ?? [];

const initialsOf = (words: string[]): string => words.map((word) => word[0]).join("");

/** Lower is better: the whole name, its initials, its start, or the start of a later word. */
function rank(name: string, wanted: string[]): number {
  const words = wordsOf(name);
  const from = (start: number): string => words.slice(start).join("");
  const starts = (start: number): boolean => wanted.some((each) => from(start).startsWith(each));
  if (wanted.includes(from(0))) return 0;
  if (words.length > 1 && wanted.includes(initialsOf(words))) return 1;
  if (starts(0)) return 2;
  return words.some((_, start) => starts(start)) ? 3 : Infinity;
}

/** A lesson's title, and the terms that it explains, which stand between stars. */
const topicsOf = ({ title, blocks }: Lesson): string[] => [
  title,
  ...blocks
    .flatMap<{ text: string }>((block) => (block.kind === "figure" ? block.frames : [block]))
    .flatMap(({ text }) => text.split("*").filter((_, index) => index % 2)),
];

/**
 * Those that answer to the query, best first. An empty query finds them all. A lesson's topics lead
 * to its first technique, behind any name that fits as well.
 */
export function findTechniques<T extends Named>(
  techniques: T[],
  query: string,
  lessons: Lesson[] = [],
): T[] {
  const typed = wordsOf(query).join("");
  const singular = typed.length > 2 ? typed.replace(/s$/, "") : typed;
  const wanted = [typed, singular, typed.replace(/(?<=.)type\d*$/, "")];
  if (!typed) return techniques;
  const rankOf = ({ id, names, family, variants = [] }: T): number =>
    Math.min(
      ...[id, ...names, ...variants, family].map((name) => rank(name, wanted)),
      ...lessons
        .filter((lesson) => lesson.id === id)
        .flatMap(topicsOf)
        .map((topic) => rank(topic, wanted) + 0.5),
    );
  return techniques
    .map((technique) => ({ technique, rank: rankOf(technique) }))
    .filter((each) => each.rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map((each) => each.technique);
}
