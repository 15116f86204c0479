/** The licences of other projects' code, which must travel with any bundle that holds it. */
import { existsSync, readFileSync } from "node:fs";

export const PARSERS = ["pako", "papaparse", "saxes", "xmlchars"];

export function notice(name) {
  const file = (path) => new URL(`../../node_modules/${name}/${path}`, import.meta.url);
  const { version, license, author } = JSON.parse(readFileSync(file("package.json")));
  const terms = existsSync(file("LICENSE"))
    ? readFileSync(file("LICENSE"), "utf8")
    : `Copyright ${author}\n`;
  return `${name} ${version}, ${license}\n\n${terms}`;
}
