import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { LANGUAGES, msg, t, translated } from "../language/words";
import { Dialog, Select, Toggle } from "../shell/controls";
import { Setup } from "../shell/setup";
import type { Preferences } from "../storage/preferences";

const CHOICES: [keyof Preferences, string, Record<string, string>][] = [
  ["theme", msg("Theme"), { system: msg("System"), light: msg("Light"), dark: msg("Dark") }],
  [
    "size",
    msg("Grid size"),
    {
      tiny: msg("Tiny"),
      small: msg("Small"),
      normal: msg("Normal"),
      large: msg("Large"),
      huge: msg("Huge"),
    },
  ],
  [
    "checking",
    msg("Checking"),
    { none: msg("None"), conflicts: msg("Conflicts"), errors: msg("Wrong digits") },
  ],
  [
    "staleMarks",
    msg("Marks that a digit rules out"),
    { fade: msg("Fade"), hide: msg("Hide"), leave: msg("Leave") },
  ],
];

const SWITCHES: [keyof Preferences, string][] = [
  ["digitFirst", msg("Choose a digit first, then tap its cells")],
  ["houses", msg("Shade the row, column and box of the cursor")],
  ["faint", msg("Show absent candidates faintly")],
  ["clock", msg("Show the clock")],
];

const KEYS = [
  [msg("Arrows; with Shift"), msg("Move; select several cells (or drag, or Shift-click)")],
  [msg("A digit; Delete"), msg("Write with the chosen tool; erase")],
  [msg("Shift, Ctrl or Alt and a digit"), msg("Corner mark, centre mark or colour")],
  [msg("Z, X, C, V, B; Space"), msg("Digit, centre, corner, colour, tint; the next tool")],
  [msg("Right click on a candidate"), msg("Switch it; with Shift place it, with Alt tint it")],
  [msg("H; Esc"), msg("A hint, and its next stage; back to the board")],
  ["A, P, M", msg("Automatic candidates, pause, more")],
  ["N, G, O", msg("New, games, open")],
  [msg("Ctrl and Z, Y, C, V"), msg("Undo, redo, copy the position, paste a puzzle")],
];

export function SettingsDialog(): ComponentChild {
  const { preferences, prefer } = useContext(Setup);
  return (
    <Dialog title={t("Settings")}>
      <Select<string>
        label={t("Language")}
        choices={{ "": t("The browser's"), ...LANGUAGES }}
        value={preferences.language}
        onChange={(language) => prefer({ language })}
      />
      {CHOICES.map(([key, label, choices]) => (
        <Select
          label={t(label)}
          choices={translated(choices)}
          value={String(preferences[key])}
          onChange={(value) => prefer({ [key]: value })}
        />
      ))}
      {SWITCHES.map(([key, label]) => (
        <Toggle
          label={t(label)}
          on={Boolean(preferences[key])}
          onChange={(on) => prefer({ [key]: on })}
        />
      ))}
      <h3>{t("Keys")}</h3>
      <table>
        <tbody>
          {KEYS.map(([keys, meaning]) => (
            <tr>
              <th scope="row">{t(keys)}</th>
              <td>{t(meaning)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">
        {t(
          "Nonet is free software under the MIT licence. It works offline, and sends nothing anywhere.",
        )}
      </p>
    </Dialog>
  );
}
