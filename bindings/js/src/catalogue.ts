/** The library's lists of techniques and formats. */
import { boolean, checked, string } from "./arguments.js";
import type { Library } from "./library.js";
import type { CatalogueOptions, WriteOptions } from "./options.js";
import { writeHandle } from "./position.js";
import type { Format, Technique } from "./types.js";

/** In the order of nonet_technique_field. */
const FIELDS = [
  "names",
  "family",
  "level",
  "assumes",
  "summary",
  "bounds",
  "example",
  "restates",
  "buildsOn",
  "lesson",
] as const;

/** The offsets of nonet_format on wasm32. */
const FORMAT = { name: 0, summary: 4, header: 8, footer: 12, writable: 16 };

export const names = (library: Library, call: string): string[] =>
  library.list(call).map((name) => library.read(name));

function variants(library: Library, id: string): string[] {
  const titles = [];
  for (let title; (title = library.constant("technique_variant", id, titles.length));)
    titles.push(title);
  return titles;
}

export function translate(library: Library, text: unknown, language: unknown): string {
  const code = string(language, "language");
  if (!library.call("translate", code, "")) throw new RangeError(`language cannot be ${code}`);
  return library.constant("translate", code, string(text, "text"));
}

export function techniques(library: Library, options: CatalogueOptions): Technique[] {
  const { language = "en", variants: ofVariants } = checked(options, {
    language: string,
    variants: boolean,
  });
  const spoken = (text: string): string => translate(library, text, language);
  return names(library, ofVariants ? "variant_technique_id" : "technique_id").map((id) => {
    const info = (field: (typeof FIELDS)[number]): string =>
      library.constant("technique_info", id, FIELDS.indexOf(field));
    return {
      id,
      names: spoken(info("names")).split(";"),
      family: info("family"),
      level: info("level"),
      assumes: info("assumes") ? [info("assumes")] : [],
      summary: spoken(info("summary")),
      bounds: spoken(info("bounds")),
      example: info("example"),
      restates: info("restates"),
      buildsOn: info("buildsOn").split(",").filter(Boolean),
      lesson: info("lesson"),
      variants: variants(library, id).map(spoken),
      byDefault: Boolean(library.call("options_uses", null, id)),
    };
  });
}

const formatText = (library: Library, format: number, field: keyof typeof FORMAT): string =>
  library.read(library.word(format + FORMAT[field]));

export function formats(library: Library): Format[] {
  return library.list("format_at").map((format) => ({
    name: formatText(library, format, "name"),
    summary: formatText(library, format, "summary"),
    writable: Boolean(library.bytes(format)[FORMAT.writable]),
  }));
}

export function write(library: Library, puzzle: number, options: WriteOptions): string {
  const { format = "line", note } = checked(options, { format: string, note: string });
  const text = writeHandle(library, puzzle, format, note);
  const row = library.call("format_named", format);
  const [header, footer] = [formatText(library, row, "header"), formatText(library, row, "footer")];
  return `${header}${text}\n${footer}`.replace(/\n$/, "");
}
