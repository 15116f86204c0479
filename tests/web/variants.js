/** Small variants for the app's tests, each with one solution and no given to spare. */
import { engine } from "./harness.js";

const NUMERALS = "123456789ABCDEFG";

export const valueOf = (digit) => NUMERALS.indexOf(digit) + 1;

export const objectOf = (size, rules = {}, square = () => ({})) => ({
  size,
  grid: Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => square(row * size + column)),
  ),
  ...rules,
});

/** `keep` says which givens stay; without it, as many go as can. */
function set(size, rules, { regions, keep } = {}) {
  const region = (cell) => regions && { region: Number(regions[cell]) };
  const bare = objectOf(size, rules, (cell) => ({ ...region(cell) }));
  const { solution } = engine.solve(JSON.stringify(bare), { first: true });
  const given = (cell) => (!keep || keep(cell)) && { value: valueOf(solution[cell]), given: true };
  const full = JSON.stringify(
    objectOf(size, rules, (cell) => ({ ...region(cell), ...given(cell) })),
  );
  const text = keep ? full : engine.minimize(full);
  return { size, text, solution, hash: `#p=${encodeURIComponent(text)}`, ...engine.position(text) };
}

const cage = (value, names) => ({ value, cells: names.split(" ") });

export const SIX = set(6);
export const JIGSAW = set(6, {}, { regions: "000011001111222233223333444455445555" });
export const KILLER = set(6, {
  killercage: [
    cage(9, "R1C1 R1C2 R1C3"),
    cage(7, "R2C1 R3C1"),
    cage(11, "R2C2 R2C3"),
    cage(4, "R5C5 R5C6"),
    cage(14, "R3C4 R4C4 R4C5"),
  ],
});
export const MIXED = set(6, {
  antiking: true,
  thermometer: [{ lines: [["R1C1", "R1C2", "R2C3"]] }],
  ratio: [{ cells: ["R6C1", "R6C2"] }],
  sandwichsum: [{ cell: "R4C0", value: 5 }],
});
export const SIXTEEN = set(16, {}, { keep: (cell) => cell >= 16 });
