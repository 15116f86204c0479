/** The app's own words, in each language. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findMessages,
  PARTS,
  PLURAL_FORMS,
  poFile,
  readEntries,
} from "../../web/tools/messages.js";

const gaps = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const part of PARTS) {
  const { messages, bare } = findMessages(part);
  test(`${part}: no words are written straight into the markup`, () => assert.deepEqual(bare, []));

  for (const [language, plurals] of Object.entries(PLURAL_FORMS))
    test(`${part}: each message is in ${language}, with the same gaps, and no other is`, () => {
      const entries = new Map(
        readEntries(poFile(part, language)).map((each) => [each.msgid, each]),
      );
      assert.deepEqual([...entries.keys()].sort(), messages.map(({ msgid }) => msgid).sort());
      for (const { msgid, msgid_plural: plural } of messages) {
        const forms = entries.get(msgid).msgstr.filter(Boolean);
        assert.equal(forms.length, plural ? Number(/\d/.exec(plurals)) : 1, msgid);
        assert.deepEqual(gaps(forms.at(-1)), gaps(plural ?? msgid), msgid);
      }
    });
}
