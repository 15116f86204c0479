/** Typing a puzzle in, with its verdict at each key. */
import type { ComponentChild } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Grid } from "../board/Grid";
import { keepFocus, Keypad } from "../board/Keypad";
import { currentBoard, type Game, newGame } from "../game/game";
import { clashes, givenAt } from "../game/puzzle";
import { t } from "../language/words";
import { Key } from "../shell/controls";
import { useShortcuts } from "../shell/usePageEvent";
import * as drafts from "./draft";
import { useVerdict } from "./useVerdict";

interface Props {
  draft: drafts.Draft;
  setDraft(draft: drafts.Draft): void;
  onStart(game: Game): void;
}

export function Typing({ draft, setDraft, onStart }: Props): ComponentChild {
  const element = useRef<HTMLDivElement>(null);
  const game = useMemo(() => newGame({ givens: draft.givens }), [draft.givens]);
  const { geometry } = game;
  const isEmpty = drafts.isEmpty(draft);
  const { words, playable } = useVerdict(isEmpty ? undefined : game);
  const type = (char?: string): void => setDraft(drafts.typed(draft, char));
  const backspace = (): void => setDraft(drafts.backspaced(draft));
  const undo = (): void => setDraft(drafts.undone(draft));
  const start = (): void => void (playable && onStart(game));
  useShortcuts(element, { " ": () => type(), "ctrl+z": undo, enter: start });

  const clashing = clashes(game, currentBoard(game));
  const cells = geometry.cells.map((cell) => ({
    digit: givenAt(game, cell),
    given: true,
    fault: clashing.includes(cell) ? ("conflict" as const) : undefined,
  }));
  return (
    <div class="typing" ref={element}>
      <Grid
        main
        label={t("Type the givens")}
        {...{ geometry, cells }}
        selected={[drafts.cursorCell(draft)]}
        onSelect={(chosen) =>
          setDraft({ ...draft, cursor: chosen.at(-1) ?? draft.cursor, ranOn: false })
        }
        onDigit={type}
        onErase={(key) =>
          key === "Backspace"
            ? backspace()
            : key === "Delete"
              ? setDraft(drafts.deleted(draft))
              : type()
        }
      />
      <p role="status" class={playable ? "good" : clashing.length ? "bad" : "quiet"}>
        {words ?? t("Type row by row, with Space for a blank.")}
      </p>
      <div class="controls" onMouseDown={keepFocus}>
        <Keypad geometry={geometry} onDigit={type} onErase={backspace} />
        <Key icon="blank" label={t("Blank")} onClick={() => type()} />
        <Key icon="undo" label={t("Undo")} disabled={!draft.earlier.length} onClick={undo} />
        <Key
          icon="clear"
          label={t("Clear")}
          disabled={isEmpty}
          onClick={() => setDraft(drafts.replaced(draft, drafts.emptyDraft(geometry).givens))}
        />
        <Key
          class="primary"
          icon="play"
          label={t("Play it")}
          disabled={!playable}
          onClick={start}
        />
      </div>
    </div>
  );
}
