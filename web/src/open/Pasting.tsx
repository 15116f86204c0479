/** A puzzle from text, a link or a file. Its preview is only to look at. */
import type { ComponentChild } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LARGEST_SIZE } from "../board/geometry";
import { GridView } from "../board/Grid";
import { JobStatus, useJob } from "../engine/hooks";
import { currentBoard, type Game } from "../game/game";
import { t } from "../language/words";
import { cellViews } from "../play/views";
import { IconButton } from "../shell/controls";
import { Setup } from "../shell/setup";
import { useShortcuts } from "../shell/usePageEvent";
import { type Input, type Opened, openGames } from "./read";
import { useVerdict } from "./useVerdict";

function FileButton({
  label,
  onFile,
  ...input
}: {
  label: string;
  accept?: string;
  capture?: "environment";
  onFile(file: File): void;
}): ComponentChild {
  const take = (chooser: HTMLInputElement): void => {
    if (chooser.files?.length) onFile(chooser.files[0]);
    chooser.value = "";
  };
  return (
    <label class="file">
      {label}
      <input type="file" {...input} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

interface ChooserProps {
  index: number;
  count: number;
  onChange(index: number): void;
}

function Chooser({ index, count, onChange }: ChooserProps): ComponentChild {
  const choose = (number: number): void =>
    void (number >= 1 && number <= count && onChange(number - 1));
  return (
    <div class="row">
      <IconButton icon="back" label={t("Back")} disabled={!index} onClick={() => choose(index)} />
      <input
        type="number"
        aria-label={t("Puzzle")}
        min={1}
        max={count}
        value={index + 1}
        onInput={(event) => choose(Math.floor(event.currentTarget.valueAsNumber))}
      />
      <IconButton
        icon="next"
        label={t("Next")}
        disabled={index === count - 1}
        onClick={() => choose(index + 2)}
      />
      {t("of {count} puzzles", { count })}
    </div>
  );
}

interface Props {
  input: Input;
  onInput(input: Input): void;
  onEdit(game: Game): void;
  onStart(game: Game): void;
}

export function Pasting({ input, onInput, onEdit, onStart }: Props): ComponentChild {
  const { preferences } = useContext(Setup);
  const element = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);
  const job = useJob<Opened>();
  useEffect(() => {
    setIndex(0);
    job.start((reader) => openGames(reader, input));
  }, [input]);
  const { count = 0, at, problems = [], warnings = [] } = job.value ?? {};
  const { game, note } = useMemo(() => at?.(index), [at, index]) ?? {};
  const { words, playable } = useVerdict(game);
  const start = (): void => void (game && playable && onStart(game));
  useShortcuts(element, { enter: start });
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);

  const text = typeof input === "string" ? input : "";
  return (
    <div class="pasting" ref={element} tabIndex={-1} data-main>
      <div class="panel">
        <textarea
          aria-label={t("Paste a puzzle or a link")}
          placeholder={typeof input === "string" ? t("Paste a puzzle or a link") : input.name}
          rows={3}
          wrap={text.trim().includes("\n") ? "off" : "soft"}
          spellcheck={false}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <div class="row even">
          <FileButton label={t("Open a file")} onFile={onInput} />
          <FileButton
            label={t("Take a photo")}
            accept="image/jpeg,image/png"
            capture="environment"
            onFile={onInput}
          />
        </div>
        <div class="row even">
          <button
            disabled={!game || game.geometry.size > LARGEST_SIZE}
            onClick={() => game && onEdit(game)}
          >
            {game?.geometry.variant ? t("Edit it") : t("Edit the givens")}
          </button>
          <button class="primary" disabled={!playable} onClick={start}>
            {t("Play it")}
          </button>
        </div>
        {count > 1 && <Chooser {...{ index, count }} onChange={setIndex} />}
        <JobStatus job={job} label={t("Reading")} />
        <div role="status">
          {words && (
            <p class={playable === undefined ? "quiet" : playable ? "good" : "bad"}>{words}</p>
          )}
          {problems.length > 0 && <p class="bad">{problems.join(" ")}</p>}
          {warnings.length > 0 && <p class="quiet">{warnings.join(" ")}</p>}
        </div>
      </div>
      {game && (
        <figure>
          <GridView
            label={t("Preview")}
            geometry={game.geometry}
            cells={cellViews(game, currentBoard(game), { ...preferences, checking: "conflicts" })}
          />
          <figcaption class="quiet">
            <strong>{game.title}</strong> {note}
          </figcaption>
        </figure>
      )}
    </div>
  );
}
