/** Which techniques paths, lists and hints may use. */
import type { Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { familyName } from "../language/names";
import { t } from "../language/words";
import { findTechniques } from "../learn/search";
import { Dialog, Toggle } from "../shell/controls";
import { isSwitchedOn, Setup } from "../shell/setup";
import { loadPreferences } from "../storage/preferences";

export function TechniquesDialog({ techniques }: { techniques: Technique[] }): ComponentChild {
  const { preferences, prefer } = useContext(Setup);
  const [query, setQuery] = useState("");
  const inFamily = techniques.filter(({ family }) =>
    familyName(family).toLowerCase().startsWith(query.trim().toLowerCase()),
  );
  const found = [...new Set([...findTechniques(techniques, query), ...inFamily])];
  const isOn = (technique: Technique): boolean => isSwitchedOn(technique, preferences);
  const turn = (some: Technique[], on: boolean): void => {
    const others = loadPreferences().switched.filter((id) => !some.some((each) => each.id === id));
    const switched = some.filter(({ byDefault }) => byDefault !== on).map(({ id }) => id);
    prefer({ switched: [...others, ...switched] });
  };
  const renderFamily = (family: string): ComponentChild => {
    const members = found.filter((each) => each.family === family);
    const count = members.filter(isOn).length;
    return (
      <li key={family}>
        <Toggle
          label={familyName(family)}
          on={count === members.length || (count > 0 && "mixed")}
          onChange={() => turn(members, count === 0)}
        />
        <details open={Boolean(query)}>
          <summary>
            <span class="unseen">
              {t("Techniques of {family}", { family: familyName(family) })}
            </span>{" "}
            {count}/{members.length}
          </summary>
          {members.map((technique) => (
            <Toggle
              key={technique.id}
              label={technique.names[0]}
              on={isOn(technique)}
              onChange={(on) => turn([technique], on)}
            />
          ))}
        </details>
      </li>
    );
  };
  return (
    <Dialog title={t("Techniques")}>
      <div class="row even">
        <input
          type="search"
          data-main
          aria-label={t("Find a technique")}
          placeholder={t("Find a technique")}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <button disabled={!preferences.switched.length} onClick={() => prefer({ switched: [] })}>
          {t("The usual ones")}
        </button>
      </div>
      <p class="quiet">{t("Paths, lists and hints use the techniques that are ticked.")}</p>
      <ul class="families">{[...new Set(found.map(({ family }) => family))].map(renderFamily)}</ul>
      {!found.length && <p role="status">{t("No technique has that name.")}</p>}
    </Dialog>
  );
}
