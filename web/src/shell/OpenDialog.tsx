/** Typing, pasting or opening a puzzle, with its verdict at once. */
import type { Position } from "nonet";
import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Grid } from "../board/Grid";
import { Keypad } from "../board/Keypad";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { cellName, CELLS } from "../game/board";
import { Dialog, Select } from "./controls";
import { ReplacementWarning, type StartProps } from "./NewDialog";
import { openGames } from "./open";

async function judge(
  position: Position,
): Promise<{ words: string; playable: boolean; clashing: number[] }> {
  const [{ verdict }, conflicts] = await Promise.all([
    engine.solve(position),
    engine.check({ givens: position.givens }),
  ]);
  const [clash] = conflicts;
  const words = clash
    ? `Clashing: ${clash.digit} stands in ${clash.cells.map(cellName).join(" and ")}.`
    : verdict === "unique"
      ? "Unique: it has exactly one solution."
      : verdict === "multiple"
        ? "Ambiguous: it has more than one solution."
        : "Impossible: it has no solution.";
  return {
    words,
    playable: verdict === "unique",
    clashing: conflicts.flatMap(({ cells }) => cells),
  };
}

export function OpenDialog({
  text,
  replaces,
  onStart,
  onClose,
}: StartProps & { text: string }): ComponentChild {
  const [input, setInput] = useState<string | File>(text);
  const [nth, setNth] = useState(0);
  const [cursor, setCursor] = useState(0);
  const opened = useAnswer(() => openGames(input), [input]);
  useEffect(() => setNth(0), [opened]);
  const game = opened?.games[nth] ?? opened?.games[0];
  const judged = useAnswer(() => game && judge(game.start), [game]);

  // Typing runs ahead of the engine's answers, so it builds on the text where that is a bare grid.
  const givens =
    typeof input === "string" && /^[.1-9]{81}$/.test(input)
      ? input
      : (game?.start.givens ?? ".".repeat(81));
  const type = (char: string): void => {
    setInput(givens.slice(0, cursor) + char + givens.slice(cursor + 1));
    setCursor(Math.min(cursor + 1, 80));
  };
  const cells = CELLS.map((cell) => ({
    digit: givens[cell].replace(".", ""),
    given: true,
    fault: judged?.clashing.includes(cell) ? ("conflict" as const) : undefined,
  }));
  const choices = Object.fromEntries(
    (opened?.games ?? []).map(({ title }, index) => [
      index,
      `${index + 1}${title && `: ${title.slice(0, 40)}`}`,
    ]),
  );
  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <div class="opening">
        <div>
          <Grid
            label="Type the givens"
            cells={cells}
            selected={[cursor]}
            onSelect={(chosen) => setCursor(chosen.at(-1) ?? cursor)}
            onDigit={type}
            onErase={() => type(".")}
          />
          <Keypad onDigit={type} onErase={() => type(".")} />
        </div>
        <div>
          <label class="stacked">
            Paste a puzzle or a link
            <textarea
              rows={4}
              wrap={typeof input === "string" && input.trim().includes("\n") ? "off" : "soft"}
              spellcheck={false}
              value={typeof input === "string" ? input : ""}
              onInput={(event) => setInput(event.currentTarget.value)}
            />
          </label>
          <label class="stacked">
            Or open a file
            <input
              type="file"
              onChange={(event) => setInput(event.currentTarget.files?.[0] ?? "")}
            />
          </label>
          {opened && opened.games.length > 1 && (
            <Select
              label="Puzzle"
              choices={choices}
              value={String(nth)}
              onChange={(value) => setNth(Number(value))}
            />
          )}
          <div role="status">
            {opened?.problem && <p class="bad">{opened.problem}</p>}
            {opened?.warning && <p class="quiet">{opened.warning}</p>}
            {game && judged && <p class={judged.playable ? "good" : "bad"}>{judged.words}</p>}
          </div>
          {replaces && <ReplacementWarning />}
          <button
            class="primary"
            disabled={!game || !judged?.playable}
            onClick={() => game && onStart(game)}
          >
            Play it
          </button>
        </div>
      </div>
    </Dialog>
  );
}
