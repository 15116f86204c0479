/** Games from what a player pastes, opens or follows, and links to them. */
import { engine } from "../engine/engine";
import { looksLikeGame, unpackGame } from "../game/format";
import { type Game, newGame } from "../game/game";

export const LINK_MARK = "#p=";
const MOST_PUZZLES = 200;
const MOST_FILE_MEBIBYTES = 16;

export interface Opened {
  games: Game[];
  problem?: string;
  warning?: string;
}

export const linkTo = (line: string): string =>
  location.href.split("#")[0] + LINK_MARK + encodeURIComponent(line).replaceAll("%3A", ":");

function unlinked(text: string): string {
  const carried = new RegExp(`${LINK_MARK}(\\S+)`).exec(text)?.[1];
  try {
    return carried ? decodeURIComponent(carried) : text;
  } catch (cause) {
    throw new Error("the link is damaged", { cause });
  }
}

async function read(input: string | File): Promise<Opened> {
  const isFile = typeof input !== "string";
  if (isFile && input.size > MOST_FILE_MEBIBYTES << 20)
    throw new Error(`it is larger than ${MOST_FILE_MEBIBYTES} MiB`);
  const text = isFile ? await input.text() : input;
  if (!isFile && !text.trim()) return { games: [] };
  if (looksLikeGame(text)) return { games: [unpackGame(text)] };
  const { puzzles, errors, warnings } = await engine.read(
    isFile ? await input.arrayBuffer() : unlinked(text),
    { limit: MOST_PUZZLES, fileName: isFile ? input.name : undefined },
  );
  const [problem, warning] = [errors[0], warnings[0]].map(
    (first) => first && `Line ${first.line}: ${first.message}`,
  );
  return {
    games: puzzles.map(({ position, note }) => newGame(position, note)),
    problem: problem ?? (puzzles.length ? undefined : "There is no puzzle in this."),
    warning,
  };
}

export const openGames = (input: string | File): Promise<Opened> =>
  read(input).catch((error: Error) => ({
    games: [],
    problem: `This cannot be opened, because ${error.message}.`,
  }));

/** The game of a link, unless there is something to tell the player first. */
export async function linkedGame(hash: string): Promise<Game | undefined> {
  const { games, problem, warning } = await openGames(hash);
  if (problem || warning || games.length !== 1) return undefined;
  return (await engine.solve(games[0].start)).verdict === "unique" ? games[0] : undefined;
}
