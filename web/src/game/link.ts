/** Links to a bare puzzle and to an exact game. Message apps cut punctuation off a link's end. */
import { t } from "../language/words";
import { sameBoard } from "./board";
import { packGame } from "./format";
import { currentBoard, type Game } from "./game";
import { bareBoard, puzzleText } from "./puzzle";

/** After "#p=" comes any one-line format; after "#g=", a saved game that has been compressed. */
const LINK = /#([pg])=(\S+)/;
const LAST_LETTER = "z";
const LONGEST_LINK = 20_000;

export const isLink = (text: string): boolean => LINK.test(text);

const address = (): string => location.href.split("#")[0];

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** The board on show, the clock and the title, without the moves that led there. */
export async function gameLink(game: Game): Promise<string> {
  const [bare, board] = [bareBoard(game), currentBoard(game)];
  const history = sameBoard(bare, board) ? [bare] : [bare, board];
  const sent = { ...game, history, at: history.length - 1, restarts: {}, points: [], played: 0 };
  const bytes = await through(packGame(sent), new CompressionStream("deflate")).arrayBuffer();
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${address()}#g=${safe}${LAST_LETTER}`;
}

/** A variant goes as a game, and so does a puzzle whose solved cells stand in for its givens. */
export const puzzleLink = async (game: Game): Promise<string> =>
  game.geometry.variant || game.start.basis === "solved-cells"
    ? gameLink({ ...game, history: [bareBoard(game)], at: 0, seconds: 0, hints: [0, 0, 0] })
    : `${address()}#p=${puzzleText(game).replaceAll(".", "0")}`;

/** What a link carries: a puzzle or a saved game. Any other text is returned as it is. */
export async function unlinked(text: string): Promise<string> {
  const [, kind, carried] = LINK.exec(text) ?? [];
  if (!kind) return text;
  try {
    if (kind === "p") return decodeURIComponent(carried);
    if (carried.length > LONGEST_LINK) throw new RangeError("longer than any game");
    const base64 = carried.slice(0, -LAST_LETTER.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    return await through(bytes, new DecompressionStream("deflate")).text();
  } catch (cause) {
    throw new Error(t("This link is damaged, or was cut short."), { cause });
  }
}
