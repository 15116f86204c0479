/** The puzzle of a day. */
import { checked, int, string } from "./arguments.js";
import type { Library } from "./library.js";
import type { DailyOptions } from "./options.js";

const NEWEST_VERSION = 1;
const MILLISECONDS_A_DAY = 86_400_000;

function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
}

function timeOf(date: string): number {
  const time = Date.parse(date);
  if (!(time >= 0) || new Date(time).toISOString().slice(0, 10) !== date)
    throw new RangeError(`date must be like "2027-01-31", from 1970 on, not "${date}"`);
  return time;
}

export function daily(library: Library, options: DailyOptions): string {
  const rules = { date: string, name: string, version: int };
  const { date, name = "", version = NEWEST_VERSION } = checked(options, rules);
  const day = (date === undefined ? today() : timeOf(date)) / MILLISECONDS_A_DAY;
  const cells = library.allocate(82);
  library.must("daily", day, name, version, null, cells);
  return library.read(cells);
}
