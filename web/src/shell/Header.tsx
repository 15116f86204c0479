/** The screens, and the menu. A narrow header has room for the menu only as a dialog. */
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { msg, t } from "../language/words";
import { Dialog, focusMainGrid, IconButton } from "./controls";
import { Route } from "./route";

const SCREENS = { play: msg("Play"), analyse: msg("Analyse"), learn: msg("Learn") };
/** The editor is a screen, but a narrow header has no room for a fourth. */
const MENU = {
  new: msg("New"),
  games: msg("Games"),
  open: msg("Open"),
  set: msg("Set"),
  share: msg("Share"),
  settings: msg("Settings"),
};

export const screenAt = (hash: string): string =>
  [...Object.keys(SCREENS), "set"].find((name) => name === hash.slice(1).split("/")[0]) ?? "play";

export function Header({
  screen,
  canShare,
}: {
  screen?: string;
  canShare: boolean;
}): ComponentChild {
  const { dialog, show, go } = useContext(Route);
  const menu = (): ComponentChild =>
    Object.entries(MENU).map(([name, label], index) => (
      <button
        data-main={index === 0 || undefined}
        aria-current={name === screen ? "page" : undefined}
        disabled={name === "share" && !canShare}
        onClick={() => (name === "set" ? go("#set") : show(name))}
      >
        {t(label)}
      </button>
    ));
  return (
    <header>
      <span class="brand">Nonet</span>
      <nav aria-label={t("Screens")} onClick={focusMainGrid}>
        {Object.entries(SCREENS).map(([name, label]) => (
          <a href={`#${name}`} aria-current={name === screen ? "page" : undefined}>
            {t(label)}
          </a>
        ))}
      </nav>
      <div class="menu">{menu()}</div>
      <IconButton class="menu-button" icon="menu" label={t("Menu")} onClick={() => show("menu")} />
      {dialog === "menu" && (
        <Dialog title="Nonet" class="small">
          <div class="choices">{menu()}</div>
        </Dialog>
      )}
    </header>
  );
}
