/** The picture and its reading side by side, with the doubtful cells flagged in both. */
import type { PhotoReading, PhotoWarning } from "nonet";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CLASSIC } from "../board/geometry";
import { type CellView, Grid } from "../board/Grid";
import { Keypad } from "../board/Keypad";
import { classes } from "../board/Marks";
import { engine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { type Game, newGame } from "../game/game";
import { msg, t, tn, translated } from "../language/words";
import { Segments, Toggle } from "../shell/controls";
import { useShortcuts } from "../shell/usePageEvent";
import { type Draft, type DraftCell, draftOf, type Kind, positionOf, typed } from "./draft";

export interface Ending {
  onStart(game: Game): void;
  onBack(): void;
}

/** What the player has mended outlasts the dialog, as its picture does. */
const mended = new WeakMap<Blob, Draft>();

const KINDS: Record<Kind, string> = {
  given: msg("Given"),
  entry: msg("Entry"),
  marks: msg("Marks"),
};

/** "improper" is missing, as the verdict is shown afresh after each change. */
const WARNINGS: Partial<Record<PhotoWarning, string>> = {
  handwriting: msg("Some digits look handwritten, and those are easily misread."),
  "marks-unread": msg("The pencil marks could not be read, and are left out."),
  "marks-partial": msg("The pencil marks look incomplete, so they are switched off."),
  "several-grids": msg("The picture has several grids. This is the most prominent."),
};

const AMBIGUOUS = msg(
  "These givens have several solutions. One may be missing, or taken for an entry.",
);
const IMPOSSIBLE = msg("These givens have no solution. One may be misread, or be an entry.");

interface ViewProps {
  view: ImageData;
  doubtful: number[];
  cursor: number;
  onSelect(cell: number): void;
}

function PictureView({ view, doubtful, cursor, onSelect }: ViewProps): ComponentChild {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(view, 0, 0), [view]);
  return (
    <div class="photo-view" role="img" aria-label={t("The grid in the picture")}>
      <canvas ref={canvas} width={view.width} height={view.height} />
      {CLASSIC.cells.map((cell) => (
        <span
          class={classes(doubtful.includes(cell) && "doubtful", cell === cursor && "cursor")}
          onClick={() => onSelect(cell)}
        />
      ))}
    </div>
  );
}

export function Mending(
  props: Ending & { file: Blob; reading: PhotoReading; view: ImageData },
): ComponentChild {
  const { file, reading, view } = props;
  const element = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState(() => mended.get(file) ?? draftOf(reading));
  useLayoutEffect(() => void mended.set(file, draft), [file, draft]);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  const hasMarks = reading.position.candidates !== undefined;
  const [withMarks, setWithMarks] = useState(
    hasMarks && !reading.warnings.includes("marks-partial"),
  );
  const [cursor, setCursor] = useState(
    Math.max(
      0,
      draft.findIndex((cell) => cell.doubtful),
    ),
  );
  const [kindForBlanks, setKindForBlanks] = useState<Kind>(withMarks ? "marks" : "given");
  const position = useMemo(() => positionOf(draft, withMarks), [draft, withMarks]);
  const judged = useAnswer(async () => {
    const [{ verdict }, conflicts] = await Promise.all([
      engine.solve(position),
      engine.check(position),
    ]);
    return { position, verdict, clashing: conflicts.flatMap(({ cells }) => cells) };
  }, [position]);

  const current = draft[cursor];
  const kind = current.digit ? (current.given ? "given" : "entry") : kindForBlanks;
  const doubtful = CLASSIC.cells.filter((cell) => draft[cell].doubtful);
  const change = (cell: DraftCell): void =>
    setDraft(draft.map((old, at) => (at === cursor ? cell : old)));
  const type = (digit: string): void => change(typed(current, kind, digit));
  const chooseKind = (chosen: Kind): void => {
    setKindForBlanks(chosen);
    if (current.digit) change(typed(current, chosen, chosen === "marks" ? "" : current.digit));
    if (chosen === "marks") setWithMarks(true);
  };
  const confirm = (): void => {
    change({ ...current, doubtful: false });
    setCursor(doubtful.find((cell) => cell > cursor) ?? doubtful[0]);
  };
  const cells = draft.map(({ digit, given }, cell): CellView => ({
    digit,
    given,
    candidates: position.candidates?.[cell],
    pointed: doubtful.includes(cell) ? "look" : undefined,
    fault: judged?.clashing.includes(cell) ? "conflict" : undefined,
  }));
  const playable = judged?.verdict === "unique";
  const isReady = playable && judged.position === position;
  const start = (): void => void (isReady && props.onStart(newGame(position)));
  useShortcuts(element, { enter: doubtful.length ? confirm : start });

  return (
    <div class="mending" ref={element} tabIndex={-1}>
      <PictureView {...{ view, doubtful, cursor }} onSelect={setCursor} />
      <Grid
        main
        label={t("What was read")}
        cells={cells}
        selected={[cursor]}
        onSelect={(chosen) => setCursor(chosen.at(-1) ?? cursor)}
        onDigit={type}
        onErase={() => type("")}
      />
      <div class="photo-notes">
        <div role="status">
          {judged && !playable && (
            <p class="bad">{t(judged.verdict === "multiple" ? AMBIGUOUS : IMPOSSIBLE)}</p>
          )}
          <p>
            {doubtful.length
              ? tn("Check the {n} yellow cell.", "Check the {n} yellow cells.", doubtful.length)
              : t("No cell is in doubt.")}
          </p>
          {reading.warnings.map((name) => WARNINGS[name] && <p>{t(WARNINGS[name])}</p>)}
        </div>
        {(hasMarks || withMarks) && (
          <Toggle label={t("Keep the pencil marks")} on={withMarks} onChange={setWithMarks} />
        )}
      </div>
      <div class="photo-keys">
        <Segments
          label={t("This cell holds")}
          choices={translated(KINDS)}
          value={kind}
          onChange={chooseKind}
        />
        <Keypad onDigit={type} onErase={() => type("")} />
      </div>
      <div class="photo-buttons">
        <button onClick={props.onBack}>{t("Back")}</button>
        {doubtful.length > 0 && (
          <button onClick={confirm}>
            {current.doubtful ? t("This one is right") : t("Next yellow cell")}
          </button>
        )}
        <button class="primary" disabled={!isReady} onClick={start}>
          {t("Play it")}
        </button>
      </div>
    </div>
  );
}
