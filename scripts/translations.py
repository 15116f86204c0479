"""Brings the PO files up to date with the English texts, checks them, and compiles them to C.

    python3 scripts/translations.py            after any change to a text or a translation
    python3 scripts/translations.py --add fr   to start a language
    python3 scripts/translations.py --check    changes nothing, and fails unless all is current

The C is committed, so that building the library needs neither Python nor gettext.
"""

import argparse
import gettext
import io
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PO_FOLDER = ROOT / "po" / "library"
LANGUAGE_FOLDER = ROOT / "src" / "wording" / "language"
COMPILED = LANGUAGE_FOLDER / "translations.def"

STRING = r'"(?:[^"\\]|\\.)*"'
STRINGS = rf"((?:{STRING}\s*)+)"
PLACEHOLDER = re.compile(r"\{(\w*)(?::([\w,]+)\}|\}|(\?))")


@dataclass(frozen=True)
class Entry:
    """A message, or with no id a label: a fixed text that is looked up by its English."""

    id: str
    english: str
    note: str
    parameters: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.id}\x04{self.english}" if self.id else self.english


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def unquoted(strings: str) -> str:
    return "".join(json.loads(each) for each in re.findall(STRING, strings))


def read_messages() -> Iterator[Entry]:
    row = rf"^((?://.*\n)*)MESSAGE\((\w+),\s*{STRINGS}((?:,\s*\(\w+, \w+\))*)\)"
    first = [LANGUAGE_FOLDER / "terms.def", LANGUAGE_FOLDER / "messages.def"]
    for path in first + sorted(LANGUAGE_FOLDER.glob("*_messages.def")):
        source = path.read_text(encoding="utf-8")
        for comment, message_id, text, listed in re.findall(row, source, re.MULTILINE):
            parameters = re.findall(r"\((\w+), (\w+)\)", listed)
            types = ", ".join(f"{name}: {kind}" for kind, name in parameters)
            note = comment.replace("// ", "") + types
            yield Entry(message_id, unquoted(text), note, tuple(name for _, name in parameters))


def read_labels() -> Iterator[Entry]:
    command = ["cc", "-E", "-P", "-xc", "-DEVERY_ROW", f"-I{ROOT / 'src'}"]
    command.append(str(ROOT / "src/step/catalogue.def"))
    registry = subprocess.check_output(command, encoding="utf-8")
    technique = ""
    for field, text in re.findall(rf"\.(id|names|summary|bounds) = {STRINGS}", registry):
        if field == "id":
            technique = unquoted(text)
        else:
            yield Entry("", unquoted(text), f"The {field} of {technique}")
    for pattern, call, note in [
        ("src/step/variants.def", r'^VARIANT\(\w+,\s*"[^"]*",', "A variant of a technique"),
        ("src/wording/language/labels.def", r"^LABEL\(", "A level, family or verdict"),
        ("src/rules/kinds/*.c", r"\.statement =", "A rule, with any number in place of {}"),
        ("cli/print/*.c", r"\bbook_words\(\s*[\w>-]+,", "In a book, with a value in place of {}"),
        ("src/rules/kinds/*.c", r"^    \.title =", "A rule, with its article. It may have forms."),
        ("cli/**/*.c", r"\btranslated\(", "Printed by the command, with a value in place of {}"),
    ]:
        for path in sorted(ROOT.glob(pattern)):
            source = path.read_text(encoding="utf-8")
            for text in re.findall(rf"{call}\s*{STRINGS}", source, re.MULTILINE):
                yield Entry("", unquoted(text), note)


def read_entries() -> list[Entry]:
    entries: dict[str, Entry] = {}
    for entry in [*read_messages(), *read_labels()]:
        entries.setdefault(entry.key, entry)
    return list(entries.values())


def template(entries: list[Entry]) -> str:
    header = "Project-Id-Version: nonet\nContent-Type: text/plain; charset=UTF-8\n"
    blocks = [f'msgid ""\nmsgstr {quoted(header)}\n']
    for entry in entries:
        notes = "".join(f"#. {line}\n" for line in entry.note.splitlines())
        context = f"msgctxt {quoted(entry.id)}\n" if entry.id else ""
        blocks.append(f'{notes}{context}msgid {quoted(entry.english)}\nmsgstr ""\n')
    return "\n".join(blocks)


def merge(entries: list[Entry], new_language: str | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pot = Path(folder) / "nonet.pot"
        pot.write_text(template(entries), encoding="utf-8")
        if new_language and not (new := PO_FOLDER / f"{new_language}.po").exists():
            locale = f"--locale={new_language}.UTF-8"
            subprocess.check_call(["msginit", "--no-translator", locale, "-i", pot, "-o", new])
        for po in PO_FOLDER.glob("*.po"):
            options = ["--quiet", "--update", "--backup=none", "--previous", "--width=100"]
            subprocess.check_call(["msgmerge", *options, po, pot])


class Translation(gettext.GNUTranslations):
    """A PO file as msgfmt compiles it: without what is empty, or marked fuzzy."""

    def __init__(self, po: Path) -> None:
        super().__init__(io.BytesIO(subprocess.check_output(["msgfmt", "--check", "-o-", po])))
        self.code = po.stem
        self.texts: dict[str, str] = vars(self)["_catalog"]
        self.plural_rule = self.info()["plural-forms"].partition("plural=")[2].rstrip("; ")


def is_well_formed(text: str) -> bool:
    depth = 0
    for at, char in enumerate(text):
        depth += (char == "{") - (char == "}")
        opens_nothing = char == "{" and not PLACEHOLDER.match(text, at)
        if depth < 0 or opens_nothing or (char == "|" and depth == 0):
            return False
    return depth == 0


def written(text: str) -> set[str]:
    """The arguments whose values a message shows."""
    return {name for name, _, choice in PLACEHOLDER.findall(text) if not choice}


def faults_of(entry: Entry, text: str, known_forms: set[str]) -> Iterator[str]:
    if not entry.id:
        if text.count("{}") != entry.english.count("{}"):
            yield "must have as many {} as the English"
        return
    if not is_well_formed(text):
        yield "has a brace or bar out of place"
    for name, forms, choice in PLACEHOLDER.findall(text):
        if name not in entry.parameters and (name or not choice):
            yield f"has no argument '{name}'"
        for form in set(forms.split(",")) - known_forms:
            yield f"asks for the form '{form}', which no text has"
    for name in written(entry.english) - written(text):
        yield f"loses the argument '{name}'"


def faults_in(code: str, entries: list[Entry], texts: dict[str, str]) -> Iterator[str]:
    known_forms = {
        "",
        "count",
        "words",
        "short",
        *re.findall(r"[?|](\w+)=", "\n".join(texts.values())),
    }
    for entry in entries:
        if entry.key in texts:
            for fault in faults_of(entry, texts[entry.key], known_forms):
                yield f"{code}: {entry.id or entry.english} {fault}"


def compiled(entries: list[Entry], translations: list[Translation]) -> str:
    labels = sorted(entry.english for entry in entries if not entry.id)
    lines = ["/* Written by scripts/translations.py from po/library. Do not edit. */", ""]
    lines += ["static const char *const english_labels[] = {"]
    lines += [f"    {quoted(label)}," for label in labels] + ["};"]
    rows = ['    {"en", en_plural, NULL, NULL},']
    for code, rule in [("en", "n != 1"), *((each.code, each.plural_rule) for each in translations)]:
        lines += ["", f"static int {code}_plural(int n)", "{", f"    return {rule};", "}"]
    for each in translations:
        code, texts = each.code, each.texts
        lines += ["", f"static const char *const {code}_messages[MESSAGE_COUNT] = {{"]
        for entry in entries:
            if entry.id and entry.key in texts:
                lines.append(f"    [MESSAGE_{entry.id}] = {quoted(texts[entry.key])},")
        lines += ["};", "", f"static const char *const {code}_labels[] = {{"]
        for label in labels:
            text = texts.get(label, label)
            lines.append(f"    {'NULL' if text == label else quoted(text)},")
        lines.append("};")
        rows.append(f'    {{"{code}", {code}_plural, {code}_messages, {code}_labels}},')
    lines += ["", "static const Translation translations[] = {", *rows, "};", ""]
    return "\n".join(lines).replace("??", "?\\?")  # or C would read trigraphs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--add", metavar="CODE", help="start a PO file for this language")
    parser.add_argument("--check", action="store_true", help="change nothing")
    arguments = parser.parse_args()

    entries = read_entries()
    if not arguments.check:
        merge(entries, arguments.add)
    translations = [Translation(po) for po in sorted(PO_FOLDER.glob("*.po"))]
    faults = list(faults_in("en", entries, {entry.key: entry.english for entry in entries}))
    for each in translations:
        faults += faults_in(each.code, entries, each.texts)
    source = compiled(entries, translations)
    if not faults and not arguments.check:
        COMPILED.write_text(source, encoding="utf-8")
    elif not faults and source != COMPILED.read_text(encoding="utf-8"):
        faults.append(f"{COMPILED.name} is out of date: run scripts/translations.py")
    for each in translations:
        missing = [entry.id or entry.english for entry in entries if entry.key not in each.texts]
        faults += [f"{each.code}: not translated, or fuzzy: {name}" for name in missing]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
