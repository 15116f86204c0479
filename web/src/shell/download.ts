import { packGame } from "../game/format";
import type { Game } from "../game/game";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export const downloadGame = (game: Game): void => download("game.nonet.json", packGame(game));
