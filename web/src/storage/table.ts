/**
 * The game that this tab has on the table. No tab owns a game: each change is made to what is
 * stored at that moment and saved at once, so two tabs on one game see each other's moves.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { packGame } from "../game/format";
import { type Edit, type Game, isOver } from "../game/game";
import { findTwin, freshKey, type Kept, listGames, loadGame } from "./games";
import { isRefused, readSession, readStored, tryToStore, writeSession } from "./storage";
import { recordTime } from "./times";

const SESSION_KEY = "nonet.playing";

export class Table {
  kept?: Kept;
  /** Whether a game that cannot be opened was met at the start. */
  readonly metUnreadable: boolean = false;
  onChange = (): void => undefined;
  /** Whether the clock is ahead of what is stored. */
  private ticked = false;

  constructor() {
    const own = loadGame(readSession<string>(SESSION_KEY) ?? "");
    if (own && "game" in own) this.hold(own);
    else {
      const { games, unreadable } = listGames();
      this.metUnreadable = unreadable.length > 0;
      if (games.length) this.hold(games[0]);
    }
  }

  get isUnsaved(): boolean {
    return this.kept !== undefined && isRefused(this.kept.key);
  }

  private hold(kept: Kept): void {
    if (kept.key !== this.kept?.key) writeSession(SESSION_KEY, kept.key);
    this.kept = kept;
    this.ticked = false;
    this.onChange();
  }

  private save(key: string, edited: Game): void {
    const game = { ...edited, played: Date.now() };
    const text = packGame(game);
    tryToStore(key, text);
    if (isOver(game)) recordTime(key, game);
    this.hold({ key, text, game });
  }

  /** Takes up another tab's moves. What cannot be read is left, and this game gets a new key. */
  readonly catchUp = (): void => {
    if (!this.kept || readStored(this.kept.key) === this.kept.text) return;
    const stored = loadGame(this.kept.key);
    if (stored && "game" in stored) this.hold(stored);
    else if (stored) this.save(freshKey(), this.kept.game);
  };

  readonly change = (edit: Edit): void => {
    this.catchUp();
    if (!this.kept) return;
    const next = edit(this.kept.game);
    if (next !== this.kept.game) this.save(this.kept.key, next);
  };

  /** A tick is not saved by itself, as it could cross with a move in another tab. */
  readonly tick = (): void => {
    if (!this.kept || isOver(this.kept.game)) return;
    const { game } = this.kept;
    this.kept = { ...this.kept, game: { ...game, seconds: game.seconds + 1 } };
    this.ticked = true;
    this.onChange();
  };

  readonly saveClock = (): void => this.change((game) => (this.ticked ? { ...game } : game));

  resume(key: string): void {
    this.saveClock();
    const stored = loadGame(key);
    if (stored && "game" in stored) this.save(key, stored.game);
  }

  /** Adds a game to the list, unless it is there, and takes it up. See findTwin. */
  open(game: Game, { resume = false } = {}): void {
    this.saveClock();
    const twin = findTwin(game, resume);
    this.save(twin?.key ?? freshKey(), twin?.game ?? game);
  }
}

export function useTable(): Table {
  const [table] = useState(() => new Table());
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    table.onChange = () => setChanges((count) => count + 1);
    const listening = new AbortController();
    addEventListener("storage", table.catchUp, listening);
    addEventListener("pageshow", table.catchUp, listening);
    addEventListener("pagehide", table.saveClock, listening);
    document.addEventListener("visibilitychange", table.saveClock, listening);
    return () => listening.abort();
  }, []);
  return table;
}
