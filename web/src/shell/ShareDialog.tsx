/** Keeping a game, and passing a position on. */
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { engine, writeLine } from "../engine/engine";
import { useAnswer } from "../engine/hooks";
import { playedPosition } from "../game/board";
import { currentBoard, type Game } from "../game/game";
import { CopyButton, Dialog, Select } from "./controls";
import { download, downloadGame } from "./download";
import { linkTo } from "./open";
import { Setup } from "./setup";

/** A line may wrap, but a grid would lose its shape. */
function Copyable({ label, text }: { label: string; text: string }): ComponentChild {
  const isGrid = text.trim().includes("\n");
  return (
    <>
      <textarea
        aria-label={label}
        readOnly
        rows={isGrid ? 9 : 3}
        wrap={isGrid ? "off" : "soft"}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton label={`Copy ${label.toLowerCase()}`} text={text} />
    </>
  );
}

export function ShareDialog({ game, onClose }: { game: Game; onClose(): void }): ComponentChild {
  const formats = useContext(Setup).formats.filter(({ writable }) => writable);
  const [name, setName] = useState("line");
  const [position] = useState(() => playedPosition(game.start, currentBoard(game)));
  const line = useAnswer(() => writeLine(position), []);
  const written = useAnswer(() => engine.write(position, { format: name }), [name]);
  const summary = formats.find((format) => format.name === name)?.summary;
  const text = `${written ?? ""}\n`;
  return (
    <Dialog title="Share" onClose={onClose}>
      <h3>A link to this position</h3>
      <Copyable label="Link" text={linkTo(line ?? "")} />
      <h3>For another program</h3>
      <Select
        label="Format"
        choices={Object.fromEntries(formats.map((format) => [format.name, format.name]))}
        value={name}
        onChange={setName}
      />
      <p class="quiet">{summary}</p>
      <Copyable label="Text" text={text} />{" "}
      <button onClick={() => download(`puzzle-${name}.txt`, text)}>Download</button>
      <h3>The whole game</h3>
      <div class="row">
        <button onClick={() => downloadGame(game)}>Save to a file</button>
        <button onClick={() => print()}>Print</button>
      </div>
    </Dialog>
  );
}
