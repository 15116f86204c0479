import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { JobStatus, useJob } from "../engine/hooks";
import type { Game } from "../game/game";
import { makeGame } from "../game/make";
import { levelName, symmetryName } from "../language/names";
import { msg, t } from "../language/words";
import { Dialog, named, Select, Toggle } from "../shell/controls";
import { Setup } from "../shell/setup";

const NEEDS: Record<string, string> = {
  beginner: msg("Scanning the boxes is enough"),
  easy: msg("Singles, with no need of marks"),
  medium: msg("Pairs and intersections"),
  hard: msg("Fish, wings and rectangles"),
  expert: msg("Colouring and chains"),
  master: msg("Long chains and almost locked sets"),
  extreme: msg("Nets and the rarest patterns"),
};

export function NewDialog({ onStart }: { onStart(game: Game): void }): ComponentChild {
  const { levels, symmetries, preferences, prefer } = useContext(Setup);
  const job = useJob<Game>();
  const start = (level: string): void => {
    prefer({ level });
    job.start((engine) => makeGame(engine, { ...preferences, level }), onStart);
  };
  return (
    <Dialog title={t("New puzzle")} class="small">
      <div class="choices">
        {levels.map((level) => (
          <button
            class={level === preferences.level ? "primary" : undefined}
            data-main={level === preferences.level || undefined}
            onClick={() => start(level)}
          >
            {levelName(level)} <small>{t(NEEDS[level] ?? "")}</small>
          </button>
        ))}
      </div>
      <Select
        label={t("Symmetry")}
        choices={named(symmetries, symmetryName)}
        value={preferences.symmetry}
        onChange={(symmetry) => prefer({ symmetry })}
      />
      <Toggle
        label={t("As few givens as possible")}
        on={preferences.sparse}
        onChange={(sparse) => prefer({ sparse })}
      />
      <p class="quiet">{t("The game that you are playing stays under Games.")}</p>
      <div class="pinned">
        <JobStatus job={job} label={t("Making a puzzle")} />
      </div>
    </Dialog>
  );
}
