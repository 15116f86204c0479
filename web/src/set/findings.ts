/** What the engine makes of a draft. Each finding is shown as it comes, and an edit stops the rest. */
import type { Grade, Verdict } from "nonet";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import { type Job, useJob } from "../engine/hooks";
import type { Game } from "../game/game";
import { givenAt, puzzleText } from "../game/puzzle";
import { draftOf, withSquares } from "./draft";

export const MOST_COUNTED = 1000;

export interface Findings {
  verdict?: Verdict;
  count?: number;
  /** For each cell, the digits that some solution has there. */
  candidates?: string[];
  grade?: Grade;
  /** Each could go by itself: clues by their numbers, and givens by their cells. */
  spare?: { clues: number[]; givens: number[] };
}

async function findSpare(engine: Engine, game: Game): Promise<Findings["spare"]> {
  const { cells, variant } = game.geometry;
  const all = variant?.clues.map((clue) => JSON.stringify(clue)) ?? [];
  const clues = variant ? await engine.spareClues(game.start) : [];
  const [draft, givens] = [draftOf(game), [] as number[]];
  for (const cell of cells.filter((each) => givenAt(game, each))) {
    const fewer = withSquares(draft, [cell], { value: undefined, given: undefined });
    if ((await engine.solve(JSON.stringify(fewer))).verdict === "unique") givens.push(cell);
  }
  return { clues: clues.map((clue) => all.indexOf(JSON.stringify(clue))), givens };
}

async function* examine(engine: Engine, game: Game): AsyncGenerator<Findings> {
  const position = game.start;
  const { verdict, solution } = await engine.solve(position);
  yield { verdict, candidates: solution ? [...solution] : undefined };
  if (verdict === "multiple") {
    yield { count: await engine.count(position, { limit: MOST_COUNTED }) };
    yield { candidates: await engine.trueCandidates(position) };
  }
  if (verdict !== "unique") return;
  yield { grade: await engine.grade(position) };
  yield { spare: await findSpare(engine, game) };
}

export function useFindings(game?: Game): [Findings, Job<void>] {
  const job = useJob<void>();
  const about = game && puzzleText(game);
  const [found, setFound] = useState<Findings & { about?: string }>({});
  useEffect(() => {
    if (!game) return job.clear();
    job.start(async (engine) => {
      let all = { about };
      for await (const more of examine(engine, game)) setFound((all = { ...all, ...more }));
    });
  }, [about]);
  return [found.about === about ? found : {}, job];
}
