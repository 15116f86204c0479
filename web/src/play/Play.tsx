/** The playing screen. */
import type { ComponentChild } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Grid } from "../board/Grid";
import { keepFocus, Keypad } from "../board/Keypad";
import { Picture } from "../board/Picture";
import { writeLine } from "../engine/engine";
import { JobStatus, useAnswer } from "../engine/hooks";
import {
  type Board,
  DIGITS,
  erase,
  playedPosition,
  setAuto,
  type Tool,
  write,
} from "../game/board";
import {
  beforeFirstMistake,
  currentBoard,
  formatTime,
  type Game,
  move,
  travel,
} from "../game/game";
import type { Store } from "../game/store";
import { named, Segments, Toggle } from "../shell/controls";
import { capitalise, Setup } from "../shell/setup";
import { Ending } from "./Ending";
import { HintCard } from "./HintCard";
import { RestorePoints } from "./RestorePoints";
import { heldTool, TOOL_KEYS, Tools } from "./Tools";
import { DRAWN_STAGE, useHint } from "./useHint";
import { usePlayState } from "./usePlay";
import { useShortcuts } from "./useShortcuts";

interface Props {
  game: Game;
  setGame: Store["setGame"];
  /** Whether the clock must wait, as it does behind a dialog. */
  idle: boolean;
  onNew(): void;
  onPaste(text: string): void;
}

export function Play({ game, setGame, idle, onNew, onPaste }: Props): ComponentChild {
  const setup = useContext(Setup);
  const [selected, setSelected] = useState([0]);
  const [tool, setTool] = useState<Tool>("digit");
  const [ink, setInk] = useState(1);
  const [pinned, setPinned] = useState<string>();
  const [paused, setPaused] = useState(false);
  const { job: hinting, step, stage, advance } = useHint(game, setGame);
  const board = currentBoard(game);
  const { cells, allowed, solution, level, ending } = usePlayState(game);
  const hint = hinting.value;
  const line = useAnswer(() => writeLine(playedPosition(game.start, board)), [board]);

  const running = !paused && !idle && ending !== "solved";
  useEffect(() => {
    const tick = (): unknown =>
      document.hidden || setGame((old) => ({ ...old, seconds: old.seconds + 1 }));
    const timer = running ? setInterval(tick, 1000) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const play = (edit: (board: Board) => Board): void =>
    void (paused || setGame((old) => move(old, edit(currentBoard(old)))));
  const press = (digit: string, using = tool, where = selected): void => {
    const writable = using === "color" ? where : where.filter((cell) => !cells[cell].given);
    if (writable.length) play((old) => write(old, writable, using, digit, ink));
    else setPinned(pinned === digit ? undefined : digit);
  };
  const wipe = (): void => play((old) => erase(old, selected, tool));
  const nextHint = (): void => void (paused || ending === "solved" || advance());
  const go = (moves: number) => (): void => void (paused || setGame((old) => travel(old, moves)));
  const toggleAuto = (): void => play((old) => setAuto(old, !old.auto, allowed));
  useShortcuts({
    ...Object.fromEntries(
      Object.entries(TOOL_KEYS).map(([key, each]) => [key, () => setTool(each)]),
    ),
    h: nextHint,
    a: toggleAuto,
    p: () => setPaused(!paused),
    "ctrl+z": go(-1),
    "ctrl+y": go(1),
    "ctrl+shift+z": go(1),
    copy: (event) => (event as ClipboardEvent).clipboardData?.setData("text/plain", line ?? ""),
    paste: (event) => onPaste((event as ClipboardEvent).clipboardData?.getData("text/plain") ?? ""),
  });

  const rescued = hint?.report.mistake && solution ? beforeFirstMistake(game, solution) : undefined;
  const drawn = hint && step && stage === DRAWN_STAGE;
  return (
    <div class="screen">
      <div class={`stage ${setup.preferences.faint ? "faint" : ""}`}>
        <div class="heading">
          <h1>{game.title || (level ? capitalise(level) : "Sudoku")}</h1>
          <span class="clock" role="timer">
            {formatTime(game.seconds)}
          </span>
          <button onClick={() => setPaused(!paused)}>{paused ? "Resume" : "Pause"}</button>
        </div>
        {paused && <div class="picture paused">Paused</div>}
        {!paused && drawn && <Picture position={hint.position} step={step} label={step.text} />}
        {!paused && !drawn && (
          <Grid
            label="Puzzle"
            {...{ cells, selected }}
            highlight={pinned ?? cells[selected.at(-1) ?? -1]?.digit}
            houses={setup.preferences.houses}
            onSelect={setSelected}
            onDigit={(digit, event) => press(digit, heldTool(event))}
            onErase={wipe}
            onCandidate={(cell, digit, event) =>
              press(digit, event.shiftKey ? "digit" : event.altKey ? "ink" : "centre", [cell])
            }
          />
        )}
      </div>
      <div class="panel">
        {ending && (
          <Ending
            solved={ending === "solved"}
            game={game}
            onRestart={() => play(() => game.history[0])}
            onNew={onNew}
          />
        )}
        <JobStatus job={hinting} label="Looking" />
        {hint && (
          <HintCard
            {...{ hint, stage }}
            onMore={nextHint}
            onGoBack={rescued && (() => setGame(rescued))}
            onClose={hinting.clear}
          />
        )}
        <Tools {...{ tool, setTool, ink, setInk }} />
        <Keypad
          onDigit={press}
          onErase={wipe}
          colors={tool === "color"}
          counts={DIGITS.map((digit) => cells.filter((cell) => cell.digit === digit).length)}
        />
        <div class="row even" onMouseDown={keepFocus}>
          <button disabled={game.at === 0} onClick={go(-1)}>
            Undo
          </button>
          <button disabled={game.at === game.history.length - 1} onClick={go(1)}>
            Redo
          </button>
          <button class="primary" disabled={ending === "solved"} onClick={nextHint}>
            Hint
          </button>
        </div>
        <Toggle label="Automatic candidates" on={board.auto} onChange={toggleAuto} />
        <details>
          <summary>Highlight a digit</summary>
          <Segments
            label="Digit to highlight"
            choices={named(DIGITS)}
            value={pinned ?? ""}
            onChange={(digit) => setPinned(digit === pinned ? undefined : digit)}
          />
        </details>
        <RestorePoints {...{ game, setGame }} />
      </div>
    </div>
  );
}
