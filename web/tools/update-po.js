/** `npm run words [PART...]` gives the PO files an entry for each message of the source. */
import { mkdirSync, writeFileSync } from "node:fs";
import { po } from "gettext-parser";
import { findMessages, PARTS, PLURAL_FORMS, poFile, readEntries } from "./messages.js";

const named = process.argv.slice(2);
for (const part of named.length ? named : PARTS) {
  const { messages } = findMessages(part);
  for (const [language, forms] of Object.entries(PLURAL_FORMS)) {
    const file = poFile(part, language);
    const known = new Map(readEntries(file).map((entry) => [entry.msgid, entry.msgstr]));
    const entries = messages.map((message) => {
      const blanks = message.msgid_plural ? Number(/\d/.exec(forms)) : 1;
      return { ...message, msgstr: known.get(message.msgid) ?? Array(blanks).fill("") };
    });
    const table = {
      charset: "utf-8",
      headers: {
        "Project-Id-Version": "Nonet",
        Language: language,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": forms,
      },
      translations: { "": Object.fromEntries(entries.map((entry) => [entry.msgid, entry])) },
    };
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, po.compile(table, { foldLength: 0 }));
    const missing = entries.filter(({ msgstr }) => !msgstr.every(Boolean)).length;
    console.log(`po/${part}/${language}.po: ${missing} of ${entries.length} to translate`);
  }
}
