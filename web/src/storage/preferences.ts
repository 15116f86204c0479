/** The player's settings, which all tabs share. docs/app.md describes the format. */
import { useState } from "preact/hooks";
import { useListener } from "../shell/useListener";
import { readObject, tryToStore } from "./storage";

const KEY = "nonet.preferences";

const USUAL = {
  version: 1,
  /** Empty for the browser's. */
  language: "",
  theme: "system",
  size: "normal",
  checking: "conflicts",
  /** What becomes of a mark that a digit on the grid rules out. */
  staleMarks: "fade",
  houses: true,
  faint: false,
  clock: true,
  digitFirst: false,
  /** What New makes; see orderOf. */
  kind: "classic",
  secondKind: "classic",
  gridSize: 9,
  level: "easy",
  symmetry: "rotate180",
  /** Whether new puzzles have as few givens as they can. */
  sparse: false,
  /** Techniques that are switched the other way from their default. */
  switched: [] as string[],
};
export type Preferences = typeof USUAL;

export function loadPreferences(): Preferences {
  const stored = readObject(KEY);
  const entries = Object.entries(USUAL).map(([key, usual]) => [
    key,
    stored[key]?.constructor === usual.constructor ? stored[key] : usual,
  ]);
  return Object.fromEntries(entries) as Preferences;
}

/** A change is laid over what is stored, so it undoes nothing that another tab has set. */
export function usePreferences(): [Preferences, (changes: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(loadPreferences);
  useListener(window, "storage", ({ key }: StorageEvent) => {
    if (key === KEY) setPreferences(loadPreferences());
  });
  const prefer = (changes: Partial<Preferences>): void => {
    tryToStore(KEY, JSON.stringify({ version: USUAL.version, ...readObject(KEY), ...changes }));
    setPreferences(loadPreferences());
  };
  return [preferences, prefer];
}
