/** Passing on the bare puzzle or the exact game: as a link, on paper, or in a file. */
import type { ComponentChild } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import { type Game, newGame } from "../game/game";
import { gameLink, puzzleLink } from "../game/link";
import { gameName } from "../language/names";
import { listOf, msg, t, translated } from "../language/words";
import { CopyButton, Dialog, named, Segments, Select } from "../shell/controls";
import type { Printing } from "../shell/PrintSheet";
import { Setup } from "../shell/setup";
import { download, downloadGame } from "./download";
import { exportGame, formatName, formatsFor } from "./exports";

const WHAT = { bare: msg("The bare puzzle"), exact: msg("The game as it stands") };

/** A line may wrap, but a grid would lose its shape. */
function Copyable({ label, text }: { label: string; text: string }): ComponentChild {
  const isGrid = text.trim().includes("\n");
  return (
    <textarea
      aria-label={label}
      readOnly
      rows={isGrid ? 9 : 3}
      wrap={isGrid ? "off" : "soft"}
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

interface Props {
  game: Game;
  onPrint(printing: Printing): void;
}

export function ShareDialog({ game, onPrint }: Props): ComponentChild {
  const setup = useContext(Setup);
  const [what, setWhat] = useState<keyof typeof WHAT>("bare");
  const [format, setFormat] = useState(game.geometry.variant ? "fpuzzles-json" : "line");
  const formats = useAnswer(() => formatsFor(game, setup.formats), []) ?? [format];
  const bare = what === "bare";
  const shared = useMemo(
    () => (bare ? newGame(game.start, game.title, game.level) : game),
    [bare, game],
  );
  const link = useAnswer(() => (bare ? puzzleLink : gameLink)(shared), [shared]) ?? "";
  const exported = useAnswer(
    async () => ({ shared, format, ...(await exportGame(shared, format)) }),
    [shared, format],
  );
  const { name = "", text = "", drops = [] } = exported ?? {};
  const isCurrent = exported?.shared === shared && exported.format === format;
  const fromDisk = location.protocol === "file:";
  const send = (): unknown =>
    navigator.share({ title: gameName(game), url: link }).catch(() => undefined);
  return (
    <Dialog title={t("Share")}>
      <Segments
        label={t("What to share")}
        choices={translated(WHAT)}
        value={what}
        onChange={setWhat}
      />
      <Copyable label={t("Link")} text={link} />
      {fromDisk && (
        <p class="quiet">
          {t(
            "Nonet was opened from a file, so this link works only on this device. Elsewhere it can be pasted into Open.",
          )}
        </p>
      )}
      <div class="row">
        <CopyButton label={t("Copy link")} text={link} />
        {!fromDisk && "share" in navigator && <button onClick={send}>{t("Send")}</button>}
        <button onClick={() => onPrint({ bare })}>{t("Print")}</button>
      </div>
      <h3>{t("The whole game, with every move")}</h3>
      <button onClick={() => downloadGame(game)}>{t("Save to a file")}</button>
      <h3>{t("For another program")}</h3>
      <p class="quiet">
        {t("The link above is for this app. The nonet command and other programs read these.")}
      </p>
      <Select
        label={t("Format")}
        choices={named(formats, formatName)}
        value={format}
        onChange={setFormat}
      />
      <div class="row">
        <CopyButton label={t("Copy text")} text={text} />
        <button disabled={!isCurrent} onClick={() => download(name, text)}>
          {t("Download")}
        </button>
        <span class="quiet">{name}</span>
      </div>
      {drops.length > 0 && (
        <p role="status">{t("This format drops {things}.", { things: listOf(drops) })}</p>
      )}
      <Copyable label={t("Text")} text={text} />
    </Dialog>
  );
}
