/** The playing screen. */
import type { ComponentChild } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Grid } from "../board/Grid";
import { keepFocus, Keypad, keypadRows } from "../board/Keypad";
import { classes } from "../board/Marks";
import { Picture } from "../board/Picture";
import { writeLine } from "../engine/engine";
import { JobStatus, useAnswer } from "../engine/hooks";
import { type Board, erase, type Tool, write } from "../game/board";
import {
  currentBoard,
  type Edit,
  formatTime,
  type Game,
  isOver,
  move,
  newGame,
  travel,
} from "../game/game";
import { allowedDigits, givenAt, isFull, isPencilled, playedPosition } from "../game/puzzle";
import { gameName } from "../language/names";
import { t } from "../language/words";
import { type Input, pastedInput } from "../open/read";
import { focusMainGrid, IconButton } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { Route } from "../shell/route";
import { Setup } from "../shell/setup";
import { usePageEvent, useShortcuts } from "../shell/usePageEvent";
import type { Table } from "../storage/table";
import { About } from "./About";
import { Controls, TOOLS } from "./Controls";
import { NotQuite, Solved } from "./Ending";
import { cellsToLookAt } from "./hint";
import { HintCard } from "./HintCard";
import { MoreDialog } from "./MoreDialog";
import { STAGES, stepAt, useHint } from "./useHint";
import { heldTool, usePen } from "./usePen";
import { useSolution } from "./useSolution";
import { cellViews } from "./views";

/** Space goes round these. */
const NEXT_TOOL: Partial<Record<Tool, Tool>> = { digit: "centre", centre: "corner" };

function useClock(table: Table, running: boolean): void {
  useLayoutEffect(() => {
    if (!running) return;
    const timer = setInterval(() => document.hidden || table.tick(), 1000);
    return () => {
      clearInterval(timer);
      table.saveClock();
    };
  }, [running]);
}

interface Props {
  game: Game;
  table: Table;
  onOpen(input: Input): void;
}

export function Play({ game, table, onOpen }: Props): ComponentChild {
  const { preferences } = useContext(Setup);
  const { dialog, show } = useContext(Route);
  const screen = useRef<HTMLDivElement>(null);
  const pen = usePen();
  const [paused, setPaused] = useState(false);
  const solution = useSolution(game);
  const hinting = useHint(game, table.change, solution);
  const { geometry } = game;
  const { selected } = pen;
  const board = currentBoard(game);
  const solved = isOver(game);
  const halted = paused || solved;
  const hint = halted ? undefined : hinting.hint;
  const shown = hint && stepAt(hint);
  const drawn = hint && hint.stage >= STAGES.drawn && shown;
  const locked = halted || Boolean(drawn);
  useClock(table, !halted && !dialog);

  // Where a card has to lie over the keys, a touch on the board puts it away.
  const [tucked, setTucked] = useState(false);
  useLayoutEffect(() => setTucked(false), [hint, board]);

  const act = (edit: Edit): void => {
    if (locked) return;
    hinting.close();
    table.change(edit);
  };
  const play = (edit: (board: Board) => Board): void =>
    act((old) => move(old, edit(currentBoard(old))));
  const press = (digit: string, tool = pen.tool, where = selected): void => {
    const cells = tool === "color" ? where : where.filter((cell) => !givenAt(game, cell));
    const stroke = { tool, digit, ink: pen.ink };
    if (cells.length) play((old) => write(geometry, old, allowedDigits(game, old), cells, stroke));
  };
  const wipe = (): void => play((old) => erase(old, selected, pen.tool));
  const go = (moves: number): void => act((old) => travel(old, moves));
  const nextHint = (): void => void (halted || hinting.advance());
  const togglePause = (): void => setPaused(!paused && !solved);
  const backToBoard = (): void => hinting.revisit(STAGES.located);
  const toggleAuto =
    isPencilled(game) && board.auto
      ? undefined
      : (): void => play((old) => ({ ...old, auto: !old.auto }));

  useShortcuts(screen, {
    ...Object.fromEntries(
      Object.entries(TOOLS).map(([tool, { key }]) => [key, () => pen.choose(tool as Tool)]),
    ),
    " ": () => (paused ? togglePause() : pen.choose(NEXT_TOOL[pen.tool] ?? "digit")),
    ...(solved && { enter: () => show("new") }),
    h: nextHint,
    a: () => toggleAuto?.(),
    p: togglePause,
    m: () => locked || show("more"),
    n: () => show("new"),
    g: () => show("games"),
    o: () => show("open"),
    escape: () => (drawn ? backToBoard() : (hinting.close(), pen.set({ held: "" }))),
    "ctrl+z": () => go(-1),
    "ctrl+y": () => go(1),
    "ctrl+shift+z": () => go(1),
  });
  const line = useAnswer(() => writeLine(playedPosition(game, board)), [board]);
  usePageEvent(screen, "copy", (event) => {
    if (String(getSelection()) || !line) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", line);
  });
  usePageEvent(screen, "paste", (event) => onOpen(pastedInput(event.clipboardData)));
  useLayoutEffect(() => void (locked || dialog || focusMainGrid()), [locked]);

  const cells = cellViews(game, board, preferences, { solution, selected });
  if (shown && hint.stage === STAGES.located)
    for (const cell of cellsToLookAt(game, shown.step)) cells[cell].pointed = "look";
  for (const cell of hint?.slips ?? []) cells[cell].pointed = "slip";
  // A single that the placed digits force is seen without candidates.
  const isPlain = !shown?.position.candidates || (!board.auto && shown.step.blockers?.length);
  const needsMarks = Boolean(shown?.step.eliminate.length) || !isPlain;
  const holds = preferences.digitFirst && !pen.adding;

  return (
    <div
      class={classes("play", tucked && "tucked", geometry.variant && "variant")}
      style={{ "--more-rows": keypadRows(geometry.digits) - 2 }}
      ref={screen}
    >
      <h1>{gameName(game)}</h1>
      <div class="clock" onMouseDown={keepFocus}>
        <IconButton
          icon={paused ? "play" : "pause"}
          label={paused ? t("Resume") : t("Pause")}
          disabled={solved}
          onClick={togglePause}
        />
        {(preferences.clock || halted) && <span role="timer">{formatTime(game.seconds)}</span>}
      </div>
      <div
        class={classes("board", preferences.faint && "faint", solved && "solved")}
        onPointerDown={() => setTucked(true)}
      >
        {paused && (
          <button class="paused" onClick={togglePause}>
            <Icon name="play" />
            {t("Paused")}
          </button>
        )}
        {drawn && (
          <div onClick={backToBoard}>
            <Picture
              position={drawn.position}
              step={drawn.step}
              settings={{ labels: true, marks: needsMarks }}
              label={drawn.step.text}
            />
          </div>
        )}
        {!paused && !drawn && (
          <Grid
            main
            label={t("Puzzle")}
            {...{ geometry, cells, selected }}
            highlight={pen.held || cells[selected.at(-1) ?? -1]?.digit}
            houses={preferences.houses && !shown}
            adding={pen.adding}
            onSelect={(chosen) => pen.set({ selected: chosen })}
            onTap={(cell) => holds && pen.held && press(pen.held, pen.tool, [cell])}
            onDigit={(digit, event) => press(digit, heldTool(event))}
            onErase={wipe}
            onCandidate={(cell, digit, event) =>
              press(digit, event.shiftKey ? "digit" : event.altKey ? "ink" : "centre", [cell])
            }
          />
        )}
      </div>
      <Controls
        {...{ game, pen, locked, halted }}
        hintAction={halted ? "seek" : hinting.action}
        onHint={nextHint}
        onTravel={go}
        onAuto={toggleAuto}
      >
        <Keypad
          geometry={geometry}
          disabled={locked}
          held={holds ? pen.held : undefined}
          colors={pen.tool === "color"}
          counts={geometry.digits.map(
            (digit) => cells.filter((cell) => cell.digit === digit).length,
          )}
          onDigit={(digit) => (holds ? pen.toggleHeld(digit) : press(digit))}
          onErase={wipe}
        />
      </Controls>
      <div class="notes" aria-live="polite">
        <JobStatus job={hinting.job} label={t("Looking")} />
        {hint && (
          <HintCard {...{ game, solution, hint, hinting }} onGoBack={(moves) => go(-moves)} />
        )}
        {solved && (
          <Solved
            game={game}
            onAgain={() => table.open(newGame(game.start, game.title, game.level))}
          />
        )}
        {!halted && !hint && isFull(game, board) && <NotQuite game={game} />}
      </div>
      {geometry.variant && !paused && <About {...{ game, cells, selected }} />}
      {dialog === "more" && !locked && <MoreDialog {...{ game, pen, act }} />}
    </div>
  );
}
