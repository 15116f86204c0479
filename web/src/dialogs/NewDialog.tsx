import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import type { Engine } from "../engine/engine";
import { JobStatus, useJob } from "../engine/hooks";
import type { Game } from "../game/game";
import { isClassic, KINDS, levelsFor, type Order, orderOf, SIZES, sizesFor } from "../game/kinds";
import { makeGame, makeVariant, todaysGame } from "../game/make";
import { levelName, symmetryName } from "../language/names";
import { sizeName } from "../language/rules";
import { language, msg, t } from "../language/words";
import { Dialog, named, Segments, Select, Toggle } from "../shell/controls";
import { Setup } from "../shell/setup";

/** Of a classic puzzle. */
const NEEDS: Record<string, string> = {
  beginner: msg("Scanning the boxes is enough"),
  easy: msg("Singles, with no need of marks"),
  medium: msg("Pairs and intersections"),
  hard: msg("Fish, wings and rectangles"),
  expert: msg("Colouring and chains"),
  master: msg("Long chains and almost locked sets"),
  extreme: msg("Nets and the rarest patterns"),
};

/** Each choice keeps its room whatever is chosen, so that the levels below stay put. */
function KindChoice({ order: { kinds, size } }: { order: Order }): ComponentChild {
  const { prefer } = useContext(Setup);
  const [kind = "classic", secondKind = "classic"] = kinds;
  const choices = named(Object.keys(KINDS), (each) => t(KINDS[each].name));
  const sides = SIZES.map(String);
  return (
    <>
      <div class="kinds">
        <Select
          label={t("Kind")}
          choices={choices}
          value={kind}
          onChange={(to) => prefer({ kind: to })}
        />
        <Select<string>
          label={t("Mixed with")}
          choices={{ ...choices, classic: t("Nothing") }}
          value={secondKind}
          idle={kinds.slice(0, 1)}
          disabled={!kinds.length}
          onChange={(to) => prefer({ secondKind: to })}
        />
      </div>
      <p class="quiet rule" role="status">
        {(kinds.length ? kinds : [kind]).map((each) => t(KINDS[each].rule)).join(" ")}
      </p>
      <Segments
        label={t("Size")}
        choices={named(sides, (side) => sizeName(Number(side)))}
        value={String(size)}
        idle={sides.filter((side) => !sizesFor(kinds).includes(Number(side)))}
        onChange={(side) => prefer({ gridSize: Number(side) })}
      />
    </>
  );
}

interface Props {
  onStart(game: Game, options?: { resume: boolean }): void;
}

export function NewDialog({ onStart }: Props): ComponentChild {
  const { levels, symmetries, preferences, prefer } = useContext(Setup);
  const job = useJob<Game>();
  const order = orderOf(preferences);
  const offered = levelsFor(order, levels);
  const usual = offered.includes(preferences.level) ? preferences.level : offered[0];
  const start = (level: string): void => {
    const make = (engine: Engine): Promise<Game> =>
      isClassic(order)
        ? makeGame(engine, { ...preferences, level })
        : makeVariant(engine, order, { ...preferences, level });
    prefer({ level });
    job.start(make, onStart);
  };
  return (
    <Dialog title={t("New puzzle")} class="small">
      <div class="choices">
        <button onClick={() => job.start(todaysGame, (game) => onStart(game, { resume: true }))}>
          {t("Today's puzzle")}{" "}
          <small>
            {new Date().toLocaleDateString(language(), {
              weekday: "long",
              day: "numeric",
              month: "long",
            })}
          </small>
        </button>
      </div>
      <KindChoice order={order} />
      <div class="choices levels">
        {levels.map((level) => (
          <button
            class={level === usual ? "primary" : undefined}
            data-main={level === usual || undefined}
            disabled={!offered.includes(level)}
            onClick={() => start(level)}
          >
            {levelName(level)} <small>{isClassic(order) && t(NEEDS[level] ?? "")}</small>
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
        disabled={!isClassic(order)}
        onChange={(sparse) => prefer({ sparse })}
      />
      <p class="quiet">{t("The game that you are playing stays under Games.")}</p>
      <div class="pinned">
        <JobStatus job={job} label={t("Making a puzzle")} />
      </div>
    </Dialog>
  );
}
