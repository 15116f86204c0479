/** What every screen shares: the engine's lists, and the player's preferences. */
import type { Format, Technique } from "nonet";
import { createContext } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readStored, tryToStore } from "../game/store";
import { useEvent } from "./useEvent";

const PREFERENCES_KEY = "nonet.preferences";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const DEFAULT_PREFERENCES = {
  version: 1,
  theme: "system",
  size: "normal",
  checking: "conflicts",
  houses: true,
  faint: false,
  level: "easy",
  symmetry: "rotate180",
  /** Techniques that are switched the other way from their default. */
  switched: [] as string[],
};
type Preferences = typeof DEFAULT_PREFERENCES;

function loadPreferences(): Preferences {
  try {
    const stored = JSON.parse(readStored(PREFERENCES_KEY) ?? "{}") as Record<string, unknown>;
    const entries = Object.entries(DEFAULT_PREFERENCES).map(([key, usual]) => [
      key,
      stored[key]?.constructor === usual.constructor ? stored[key] : usual,
    ]);
    return Object.fromEntries(entries) as Preferences;
  } catch {
    return DEFAULT_PREFERENCES;
  }
}

export interface Lists {
  techniques: Technique[];
  levels: string[];
  symmetries: string[];
  formats: Format[];
}

interface SetupValue extends Lists {
  preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  theme: "light" | "dark";
}

export const Setup = createContext(undefined as unknown as SetupValue);

export function useSetup(lists: Lists): SetupValue {
  const [preferences, setPreferences] = useState(loadPreferences);
  const systemIsDark = useEvent(darkScheme, "change", () => darkScheme.matches);
  const isDark = preferences.theme === "system" ? systemIsDark : preferences.theme === "dark";
  const theme = isDark ? "dark" : "light";
  Object.assign(document.documentElement.dataset, { theme, size: preferences.size });
  const prefer = (changes: Partial<Preferences>): void => {
    setPreferences({ ...preferences, ...changes });
    tryToStore(PREFERENCES_KEY, JSON.stringify({ ...preferences, ...changes }));
  };
  return useMemo(() => ({ ...lists, preferences, prefer, theme }), [preferences, theme]);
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

export const titleOf = ({ techniques }: Lists, id: string): string =>
  techniques.find((each) => each.id === id)?.names[0] ?? id;

export const capitalise = (words: string): string =>
  words[0].toUpperCase() + words.slice(1).replaceAll("-", " ");
