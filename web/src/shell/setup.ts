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
  levels: string[];
  symmetries: string[];
  formats: Format[];
}

export const chooseLanguage = (preferences: Preferences): void =>
  speak([preferences.language, ...navigator.languages]);

const readLists = (): Lists => ({
  techniques: local.techniques({ language: language() }),
  variantTechniques: local.techniques({ language: language(), variants: true }),
  levels: local.levels(),
  symmetries: local.symmetries(),
  formats: local.formats(),
});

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
  return useMemo(() => ({ ...lists, preferences, prefer, theme }), [lists, preferences, theme]);
}

export const isSwitchedOn = (technique: Technique, { switched }: Preferences): boolean =>
  technique.byDefault !== switched.includes(technique.id);

export function chosenTechniques({
  techniques,
  preferences,
}: SetupValue): Record<"with" | "without", string[]> {
  const ids = (on: boolean): string[] =>
    techniques
      .filter((each) => each.byDefault !== on && isSwitchedOn(each, preferences) === on)
      .map(({ id }) => id);
  return { with: ids(true), without: ids(false) };
}

export const techniqueOf = (lists: Lists, id: string): Technique | undefined =>
  [...lists.techniques, ...lists.variantTechniques].find((each) => each.id === id);

export const titleOf = (lists: Lists, id: string): string => techniqueOf(lists, id)?.names[0] ?? id;

/** Where a technique is taught. One that is for variants alone has no page. */
export const pageOf = ({ techniques }: Lists, id: string): string | undefined =>
  techniques.some((each) => each.id === id) ? `#learn/${id}` : undefined;

export { capitalise, familyName, levelName } from "../language/names";
