/** The screen for setting a puzzle. It is laid out as the playing screen is. */
import type { ComponentChild } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { type CellView, Grid } from "../board/Grid";
import { keepFocus, Keypad, keypadRows } from "../board/Keypad";
import { classes, COLORS } from "../board/Marks";
import { RuleList } from "../board/RuleList";
import { currentBoard, type Game } from "../game/game";
import { clashes, givenAt } from "../game/puzzle";
import { ruleName } from "../language/rules";
import { t } from "../language/words";
import { usePen } from "../play/usePen";
import { focusMainGrid, Key } from "../shell/controls";
import { Route } from "../shell/route";
import { useShortcuts } from "../shell/usePageEvent";
import type { Draft, Reading } from "./draft";
import { useDrafts } from "./drafts";
import { type Findings, useFindings } from "./findings";
import { Report } from "./Report";
import { RulesDialog } from "./RulesDialog";
import {
  added,
  canAdd,
  erased,
  FORMS,
  keyed,
  takesKeys,
  takesNumber,
  type Tool,
  TOOLS,
} from "./tools";

const FIGURES = [..."1234567890"];

const toolName = ({ rule, form, value }: Tool): string =>
  value ?? (form === "givens" ? t("Givens") : form === "regions" ? t("Regions") : ruleName(rule));

/** A cell shows its true candidates, unless they are all the digits and so say nothing. */
function draftViews({ game, geometry }: Reading, findings: Findings, tool: Tool): CellView[] {
  const { size, digits, regions } = geometry;
  const clashing = clashes(game, currentBoard(game));
  return geometry.cells.map((cell) => {
    const given = givenAt(game, cell);
    const known = (tool.form !== "regions" && findings.candidates?.[cell]) || "";
    return {
      digit: given || (known.length === 1 ? known : ""),
      given: Boolean(given),
      candidates: known && known.length < size ? known : undefined,
      fault: clashing.includes(cell) ? "conflict" : undefined,
      pointed: findings.spare?.givens.includes(cell) ? "spare" : undefined,
      ...(tool.form === "regions" && {
        color: regions[cell] && ((regions[cell] - 1) % COLORS.length) + 1,
        corner: digits[regions[cell] - 1],
      }),
    };
  });
}

/** After a choice with the pointer, the keys go to the grid again. */
function ToolChoice({
  tool,
  onChoose,
}: {
  tool: Tool;
  onChoose(tool: Tool): void;
}): ComponentChild {
  const pointed = useRef(false);
  return (
    <select
      class="tools"
      aria-label={t("What to place")}
      value={TOOLS.indexOf(tool)}
      onPointerDown={() => (pointed.current = true)}
      onKeyDown={() => (pointed.current = false)}
      onMouseDown={(event) => event.stopPropagation()}
      onChange={({ currentTarget }) => {
        onChoose(TOOLS[currentTarget.selectedIndex]);
        if (pointed.current) focusMainGrid();
      }}
    >
      {TOOLS.map((each, index) => (
        <option value={index}>{toolName(each)}</option>
      ))}
    </select>
  );
}

interface Props {
  played?: Game;
  /** Hears of the draft as a game, to share or print; or of none while its regions are uneven. */
  onDraft(game?: Game): void;
  onStart(game: Game): void;
}

export function Editor({ played, onDraft, onStart }: Props): ComponentChild {
  const { dialog, show } = useContext(Route);
  const screen = useRef<HTMLDivElement>(null);
  const drafting = useDrafts();
  const { draft, game, geometry, uneven } = drafting;
  const pen = usePen();
  const selected = pen.selected.filter((cell) => cell < geometry.cells.length);
  const [tool, setTool] = useState(TOOLS[0]);
  const [refusal, setRefusal] = useState("");
  /** The keys that were pressed since anything else was done. */
  const typed = useRef("");
  const [findings, job] = useFindings(uneven.length || geometry.variant?.unread ? undefined : game);
  useEffect(() => onDraft(uneven.length ? undefined : game), [game]);

  const settle = (): void => ((typed.current = ""), setRefusal(""));
  const edit = (make: () => Draft, options?: { amend?: boolean }): boolean => {
    settle();
    try {
      drafting.push(make(), options);
      return true;
    } catch (error) {
      setRefusal((error as Error).message);
      return false;
    }
  };
  const press = (key: string): void => {
    if (!takesKeys(tool)) return;
    const joins = takesNumber(tool) || tool.form === "corner";
    const keys = (joins ? typed.current : "") + key;
    if (edit(() => keyed(draft, tool, selected, keys), { amend: keys !== key }))
      typed.current = keys;
  };
  const add = (): void => void (canAdd(tool) && edit(() => added(draft, tool, selected)));
  const wipe = (): void => void edit(() => erased(draft, tool, selected));
  const go = (edits: number): void => (settle(), drafting.travel(edits));
  const choose = (next?: Tool): void => (settle(), setTool(next ?? tool));
  useShortcuts(screen, {
    enter: add,
    m: () => show("draft"),
    pagedown: () => choose(TOOLS[TOOLS.indexOf(tool) + 1]),
    pageup: () => choose(TOOLS[TOOLS.indexOf(tool) - 1]),
    "ctrl+z": () => go(-1),
    "ctrl+y": () => go(1),
    "ctrl+shift+z": () => go(1),
  });

  // The keypad keeps the room of the larger of its two forms, so that nothing moves with the tool.
  const rows = Math.max(keypadRows(FIGURES), keypadRows(geometry.digits));
  const digits = takesNumber(tool) ? FIGURES : geometry.digits;
  return (
    <div
      class={classes("play variant set", uneven.length && "uneven")}
      style={{ "--more-rows": rows - 2 }}
      ref={screen}
    >
      <h1>{draft.title || t("Set a puzzle")}</h1>
      <div class="board">
        <Grid
          main
          label={t("Draft")}
          {...{ geometry, selected, digits }}
          cells={draftViews(drafting, findings, tool)}
          art={{ faint: findings.spare?.clues }}
          adding={pen.adding}
          onSelect={(cells) => (settle(), pen.set({ selected: cells }))}
          onDigit={press}
          onErase={wipe}
        />
      </div>
      <div class="controls" onMouseDown={keepFocus}>
        <ToolChoice tool={tool} onChoose={choose} />
        <Keypad {...{ geometry, digits }} idle={!takesKeys(tool)} onDigit={press} onErase={wipe} />
        <Key
          class="undo"
          icon="undo"
          label={t("Undo")}
          disabled={!drafting.canUndo}
          onClick={() => go(-1)}
        />
        <Key
          class="redo"
          icon="redo"
          label={t("Redo")}
          disabled={!drafting.canRedo}
          onClick={() => go(1)}
        />
        <Key
          class="select"
          icon="select"
          label={t("Select")}
          title={t("Select several cells")}
          aria-pressed={pen.adding}
          onClick={pen.toggleAdding}
        />
        <Key
          icon="play"
          label={t("Play it")}
          disabled={findings.verdict !== "unique"}
          onClick={() => onStart({ ...game, level: findings.grade?.level ?? "" })}
        />
        <Key class="more" icon="more" label={t("More")} onClick={() => show("draft")} />
        <Key
          class="hint primary"
          icon="add"
          label={t("Add")}
          disabled={!canAdd(tool)}
          onClick={add}
        />
      </div>
      <div class="about" tabIndex={0}>
        {refusal ? (
          <p class="bad" role="alert">
            {refusal}
          </p>
        ) : (
          <Report reading={drafting} {...{ findings, job }} />
        )}
        <div class="usage">{t(FORMS[tool.form])}</div>
        <RuleList geometry={geometry} cursor={selected.at(-1)} />
      </div>
      {dialog === "draft" && <RulesDialog {...{ drafting, played, edit }} />}
    </div>
  );
}
