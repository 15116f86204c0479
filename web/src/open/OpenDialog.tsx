/** Opening a puzzle. What is typed and what is pasted are kept apart, and outlast the dialog. */
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CLASSIC } from "../board/geometry";
import type { Game } from "../game/game";
import { msg, t, translated } from "../language/words";
import { isPicture, PhotoReview } from "../photo/PhotoReview";
import { Dialog, Segments } from "../shell/controls";
import { usePageEvent } from "../shell/usePageEvent";
import { useSession } from "../storage/useSession";
import { emptyDraft, replaced } from "./draft";
import { Pasting } from "./Pasting";
import { type Input, pastedInput } from "./read";
import { Typing } from "./Typing";

const WAYS = { type: msg("Type it"), paste: msg("Paste, file or photo") };

/** A file cannot be stored, but it lasts as long as the page. */
let lastFile: File | undefined;

interface Props {
  /** What was pasted or followed to get here. */
  offered?: Input;
  onStart(game: Game): void;
  /** Takes a variant to the editor. */
  onSet(game: Game): void;
}

export function OpenDialog({ offered, onStart, onSet }: Props): ComponentChild {
  const element = useRef<HTMLDivElement>(null);
  const [way, setWay] = useSession<keyof typeof WAYS>("way", "type");
  const [draft, setDraft] = useSession("draft", emptyDraft(CLASSIC));
  const [text, setText] = useSession("pasted", "");
  const [file, setFile] = useState(lastFile);

  const take = (input: Input): void => {
    setFile((lastFile = typeof input === "string" ? undefined : input));
    if (typeof input === "string") setText(input);
    setWay("paste");
  };
  useLayoutEffect(() => void (offered && take(offered)), [offered]);
  const receive = (event: Event, input: Input): void => {
    event.preventDefault();
    if (input) take(input);
  };
  usePageEvent(element, "paste", (event) => receive(event, pastedInput(event.clipboardData)));
  // The text box takes pasted text by itself, but would ignore a file.
  const pasteFile = (event: ClipboardEvent): void => {
    const input = pastedInput(event.clipboardData);
    if (typeof input !== "string") receive(event, input);
  };
  const edit = (game: Game): void => {
    if (game.geometry.variant) return onSet(game);
    setDraft(replaced(draft, game.start.givens));
    setWay("type");
  };

  return (
    <Dialog
      title={t("Open a puzzle")}
      class="opening"
      tools={<Segments label={t("How")} choices={translated(WAYS)} value={way} onChange={setWay} />}
      onPaste={pasteFile}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => receive(event, pastedInput(event.dataTransfer))}
    >
      <div ref={element}>
        {way === "type" ? (
          <Typing
            {...{ draft, setDraft }}
            onStart={(game) => (setDraft(emptyDraft(game.geometry)), onStart(game))}
          />
        ) : file && isPicture(file) ? (
          <PhotoReview
            file={file}
            onStart={(game) => (take(text), onStart(game))}
            onBack={() => take(text)}
          />
        ) : (
          <Pasting input={file ?? text} onInput={take} onEdit={edit} onStart={onStart} />
        )}
      </div>
    </Dialog>
  );
}
