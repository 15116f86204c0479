/** What concerns the whole draft. Each change can be undone. */
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { LARGEST_SIZE } from "../board/geometry";
import type { Game } from "../game/game";
import { ruleName, sizeName } from "../language/rules";
import { t } from "../language/words";
import { Dialog, named, Select, Toggle } from "../shell/controls";
import { Route } from "../shell/route";
import { blankDraft, type Draft, draftOf, hasFlag, withFlag } from "./draft";
import type { Drafting } from "./drafts";

const SMALLEST_SIZE = 4;
const SIZES = Array.from(
  { length: LARGEST_SIZE - SMALLEST_SIZE + 1 },
  (_, at) => `${at + SMALLEST_SIZE}`,
);
const DIAGONALS: Record<string, string> = { "diagonal-": "╲", "diagonal+": "╱" };
const FLAGS = [
  ...Object.keys(DIAGONALS),
  ...[
    "antiknight",
    "antiking",
    "disjointgroups",
    "nonconsecutive",
    "negative-ratio",
    "negative-xv",
  ],
];

const flagName = (flag: string): string =>
  flag in DIAGONALS ? `${ruleName("diagonal")} ${DIAGONALS[flag]}` : ruleName(flag);

interface Props {
  drafting: Drafting;
  /** The game in play. */
  played?: Game;
  edit(make: () => Draft, options?: { amend?: boolean }): void;
}

export function RulesDialog({ drafting: { draft }, played, edit }: Props): ComponentChild {
  const { show } = useContext(Route);
  const finish = (make: () => Draft) => (): void => (edit(make), show());
  return (
    <Dialog title={t("This puzzle")}>
      <div class="row even">
        <button data-main onClick={finish(() => blankDraft(draft.size))}>
          {t("Clear")}
        </button>
        {played && (
          <button onClick={finish(() => draftOf(played))}>{t("Copy the puzzle in play")}</button>
        )}
      </div>
      <Select
        label={t("Start again at this size")}
        choices={named(SIZES, (size) => sizeName(Number(size)))}
        value={String(draft.size)}
        onChange={(size) => edit(() => blankDraft(Number(size)))}
      />
      <label class="field">
        {t("Title")}
        <input
          type="text"
          value={draft.title ?? ""}
          onInput={({ currentTarget: { value } }) =>
            edit(() => ({ ...draft, title: value }), { amend: true })
          }
        />
      </label>
      <h3>{t("Rules")}</h3>
      {FLAGS.map((flag) => (
        <Toggle
          label={flagName(flag)}
          on={hasFlag(draft, flag)}
          onChange={(on) => edit(() => withFlag(draft, flag, on))}
        />
      ))}
    </Dialog>
  );
}
