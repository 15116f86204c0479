import { packGame } from "../game/format";
import type { Game } from "../game/game";

export function download(name: string, text: string): void {
  // With the type of plain text, some browsers add .txt to any name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function fileName({ title }: Game, extension: string): string {
  const words = title.slice(0, 40).match(/[\p{L}\p{N}]+/gu) ?? ["sudoku"];
  return `${words.join("-")}.${extension}`;
}

export const downloadGame = (game: Game): void =>
  download(fileName(game, "nonet.json"), packGame(game));
