/** What every screen shares: the engine's lists, and the player's preferences. */
import type { Format, Technique } from "nonet";
import { createContext } from "preact";
import { useMemo, useState } from "preact/hooks";
import { local } from "../engine/local";
import { language, speak } from "../language/words";
import { type Preferences, usePreferences } from "../storage/preferences";
import { useListener } from "./useListener";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export interface Lists {
  techniques: Technique[];
  /** Those for other sizes and rules, many of which are classic too. */
  variantTechniques: Technique[];
  /** The classic ones, and then those for variants alone. */
  allTechniques: Technique[];
  levels: string[];
  symmetries: string[];
  formats: Format[];
}

export const chooseLanguage = (preferences: Preferences): void =>
  speak([preferences.language, ...navigator.languages]);

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Each is read when it is first wanted, since a game can start without any. */
function readLists(): Lists {
  const classic = once(() => local.techniques({ language: language() }));
  const variant = once(() => local.techniques({ language: language(), variants: true }));
  const isClassic = (id: string): boolean => classic().some((each) => each.id === id);
  const readers = {
    techniques: classic,
    variantTechniques: variant,
    allTechniques: once(() => [...classic(), ...variant().filter(({ id }) => !isClassic(id))]),
    levels: once(() => local.levels()),
    symmetries: once(() => local.symmetries()),
    formats: once(() => local.formats()),
  } satisfies { [Name in keyof Lists]: () => Lists[Name] };
  const getters = Object.entries(readers).map(([name, get]) => [name, { get }]);
  return Object.defineProperties({} as Lists, Object.fromEntries(getters));
}

export interface SetupValue extends Lists {
  preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  theme: "light" | "dark";
}

export const Setup = createContext(undefined as unknown as SetupValue);

export function useSetup(): SetupValue {
  const [preferences, prefer] = usePreferences();
  const [systemIsDark, setSystemIsDark] = useState(darkScheme.matches);
  useListener(darkScheme, "change", () => setSystemIsDark(darkScheme.matches));
  useMemo(() => chooseLanguage(preferences), [preferences.language]);
  const lists = useMemo(readLists, [language()]);
  const isDark = preferences.theme === "system" ? systemIsDark : preferences.theme === "dark";
  const theme = isDark ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { theme, size: preferences.size });
  return useMemo(
    () => Object.assign(Object.create(lists) as Lists, { preferences, prefer, theme } as const),
    [lists, preferences, theme],
  );
}

export const isSwitchedOn = (technique: Technique, { switched }: Preferences): boolean =>
  technique.byDefault !== switched.includes(technique.id);

export function chosenTechniques({
  allTechniques,
  preferences,
}: SetupValue): Record<"with" | "without", string[]> {
  const ids = (on: boolean): string[] =>
    allTechniques
      .filter((each) => each.byDefault !== on && isSwitchedOn(each, preferences) === on)
      .map(({ id }) => id);
  return { with: ids(true), without: ids(false) };
}

export const techniqueOf = (lists: Lists, id: string): Technique | undefined =>
  lists.allTechniques.find((each) => each.id === id);

export const titleOf = (lists: Lists, id: string): string => techniqueOf(lists, id)?.names[0] ?? id;

/** Where a technique is taught. */
export const pageOf = (lists: Lists, id: string): string | undefined =>
  techniqueOf(lists, id) && `#learn/${id}`;

export { capitalise, familyName, levelName } from "../language/names";
