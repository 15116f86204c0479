/** The app's own words. Each is written in English in the code, and looked up in the PO files. */
type Values = Record<string, string | number>;

/** From each English message to its forms: one, or one for each plural. */
type Catalogue = Record<string, string[]>;

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", zh: "中文" };
export type Language = keyof typeof LANGUAGES;

const files = import.meta.glob<Catalogue>("../../../po/{app,learn,photo}/*.po", {
  eager: true,
  import: "default",
});

let spoken: Language = "en";
let catalogue: Catalogue = {};

export const language = (): Language => spoken;

/** The first of the wanted language tags that the app has, or else English. */
export function speak(wanted: readonly string[]): void {
  const codes = wanted.map((tag) => tag.split("-")[0].toLowerCase());
  spoken = (codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en") as Language;
  const parts = Object.keys(files).filter((path) => path.endsWith(`/${spoken}.po`));
  catalogue = Object.fromEntries(
    [...parts].reverse().flatMap((path) => Object.entries(files[path])),
  );
  document.documentElement.lang = spoken;
}

const fill = (message: string, values: Values): string =>
  message.replace(/\{(\w+)\}/g, (gap, name: string) => String(values[name] ?? gap));

/** As in t("Go to point {number}", { number }). */
export const t = (message: string, values: Values = {}): string =>
  fill(catalogue[message]?.[0] ?? message, values);

/** As in tn("{n} move", "{n} moves", count). */
export function tn(one: string, many: string, n: number, values: Values = {}): string {
  const forms = catalogue[one] ?? [one, many];
  return fill(forms.at(n === 1 ? 0 : -1) ?? many, { n: n.toLocaleString(spoken), ...values });
}

/** Marks a message in a table, for t to translate when it is shown. */
export const msg = (message: string): string => message;

export const translated = <Key extends string>(table: Record<Key, string>): Record<Key, string> =>
  Object.fromEntries(
    Object.entries<string>(table).map(([key, message]) => [key, t(message)]),
  ) as Record<Key, string>;

export const listOf = (items: string[]): string => new Intl.ListFormat(spoken).format(items);
