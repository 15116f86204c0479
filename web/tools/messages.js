/** The messages of the app's source, and the PO files that translate them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import ts from "typescript";

const SOURCE = new URL("../src/", import.meta.url);

export const PLURAL_FORMS = {
  de: "nplurals=2; plural=(n != 1);",
  es: "nplurals=2; plural=(n != 1);",
  zh: "nplurals=1; plural=0;",
};

/** These folders of the source have PO files of their own, and the rest share those of "app". */
export const PARTS = ["app", "learn", "photo"];

const SPOKEN_ATTRIBUTES = ["aria-label", "alt", "label", "placeholder", "title"];

export const poFile = (part, language) =>
  new URL(`../../po/${part}/${language}.po`, import.meta.url);

export function readEntries(file) {
  const entries = existsSync(file) ? po.parse(readFileSync(file)).translations[""] : {};
  return Object.values(entries).filter(({ msgid }) => msgid);
}

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesOf(child);
}

function* sourceNodes(part) {
  for (const path of readdirSync(SOURCE, { recursive: true }).sort()) {
    const owner = PARTS.find((each) => path.startsWith(`${each}/`)) ?? "app";
    if (owner !== part || !/\.tsx?$/.test(path)) continue;
    const text = readFileSync(new URL(path, SOURCE), "utf8");
    yield* nodesOf(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  }
}

/** What t, tn and msg are given; and, as `bare`, words in the markup that pass through none. */
export function findMessages(part) {
  const messages = new Map();
  const bare = [];
  for (const node of sourceNodes(part)) {
    const { fileName } = node.getSourceFile();
    const callee = ts.isCallExpression(node) && node.expression.getText();
    if (["t", "tn", "msg"].includes(callee) && ts.isStringLiteralLike(node.arguments[0])) {
      const [{ text: msgid }, plural] = node.arguments;
      messages.set(msgid, {
        msgid,
        ...(callee === "tn" && { msgid_plural: plural.text }),
        comments: { reference: `web/src/${fileName}` },
      });
    }
    const isShown =
      ts.isJsxText(node) ||
      (ts.isStringLiteral(node) &&
        ts.isJsxAttribute(node.parent) &&
        SPOKEN_ATTRIBUTES.includes(node.parent.name.getText()));
    if (isShown && /\p{L}{2}/u.test(node.text.replace("Nonet", "")))
      bare.push(`${fileName}: ${node.text.trim()}`);
  }
  return { messages: [...messages.values()], bare };
}
