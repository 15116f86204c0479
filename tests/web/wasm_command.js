#!/usr/bin/env node
/** The WebAssembly engine behind those few forms of the command that the signature runs. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Nonet } from "nonet";

const engine = await Nonet.load();
const valued = ["n", "seed", "limit", "max-guesses", "symmetry", "threads"];
const { positionals, values } = parseArgs({
  strict: false,
  options: Object.fromEntries(valued.map((name) => [name, { type: "string" }])),
});
const limit = Number(values.limit);

function solve(puzzle) {
  const { solution, verdict } = engine.solve(puzzle, {
    first: values.first,
    maxGuesses: Number(values["max-guesses"] ?? Infinity),
  });
  return (values.all && engine.solutions(puzzle, { limit }).join("\n")) || solution || verdict;
}

const commands = {
  solve,
  generate: (_, index) => engine.generate({ seed: Number(values.seed), index }),
  count: (puzzle) => String(engine.count(puzzle, { limit })).replace(String(limit), `${limit}+`),
  minimize: (puzzle, index) => engine.minimize(puzzle, { index, symmetry: values.symmetry }),
  explain: (puzzle) => JSON.stringify(engine.explain(puzzle)),
};
const inputs = values.n
  ? Array.from({ length: Number(values.n) })
  : readFileSync(0, "utf8").trim().split("\n");
console.log(inputs.map(commands[positionals[0]]).join(values.all ? "\n\n" : "\n"));
