import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { local } from "../engine/local";
import { unstatedRules } from "../language/rules";
import { language, t } from "../language/words";
import { classes } from "./Marks";
import type { Geometry } from "./geometry";

interface Props {
  geometry: Geometry;
  /** The rules of the clues on this cell come first, which tells a player what a line is. */
  cursor?: number;
}

/** A variant's rules, each in a sentence. */
export function RuleList({ geometry, cursor = -1 }: Props): ComponentChild {
  const { variant } = geometry;
  const statements = useMemo(
    () => (variant ? local.statements(variant.definition, { language: language() }) : []),
    [variant?.definition, language()],
  );
  if (!variant) return null;
  const { clues, unread } = variant;
  const here = statements.filter((_, clue) => clues[clue].cells.includes(cursor));
  return (
    <ul class="rules" aria-label={t("Rules")}>
      {[...new Set([...here, ...statements])].map((sentence) => (
        <li class={classes(here.includes(sentence) && "here")}>{sentence}</li>
      ))}
      {unread && <li>{t("Nonet cannot check this: {rule}", { rule: unread })}</li>}
      {unstatedRules(geometry).map((sentence) => (
        <li>{sentence}</li>
      ))}
    </ul>
  );
}
