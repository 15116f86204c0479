import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { JobStatus, useJob } from "../engine/hooks";
import { type Game, newGame } from "../game/game";
import { Dialog, named, Select } from "./controls";
import { Setup } from "./setup";

export interface StartProps {
  /** Whether a game with moves in it would be lost. */
  replaces: boolean;
  onStart(game: Game): void;
  onClose(): void;
}

export function ReplacementWarning(): ComponentChild {
  return (
    <p class="quiet">
      This replaces the game in progress. To keep that, save it under Share first.
    </p>
  );
}

export function NewDialog({ replaces, onStart, onClose }: StartProps): ComponentChild {
  const { levels, symmetries, preferences, prefer } = useContext(Setup);
  const { level, symmetry } = preferences;
  const job = useJob<string>();
  const start = (): void =>
    job.start(
      (engine) => engine.generate({ level, symmetry }),
      (givens) => onStart(newGame({ givens })),
    );
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <Select
        label="Level"
        choices={named(levels)}
        value={level}
        onChange={(value) => prefer({ level: value })}
      />
      <Select<string>
        label="Symmetry"
        choices={{ ...named(symmetries), rotate180: "Half turn", rotate90: "Quarter turn" }}
        value={symmetry}
        onChange={(value) => prefer({ symmetry: value })}
      />
      {replaces && <ReplacementWarning />}
      <JobStatus job={job} label="Making a puzzle" />
      <button class="primary" disabled={job.running} onClick={start}>
        Start
      </button>
    </Dialog>
  );
}
