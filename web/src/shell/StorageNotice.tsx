import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { downloadGame } from "../dialogs/download";
import { t } from "../language/words";
import type { Table } from "../storage/table";
import { IconButton } from "./controls";
import { Route } from "./route";

/** Says what is wrong with storage. It lies over the page, so that nothing moves. */
export function StorageNotice({ table }: { table: Table }): ComponentChild {
  const { show } = useContext(Route);
  const { kept, isUnsaved, metUnreadable } = table;
  const trouble = isUnsaved ? `unsaved ${kept?.key}` : metUnreadable && "unreadable";
  const [dismissed, setDismissed] = useState<string[]>([]);
  if (!trouble || dismissed.includes(trouble)) return null;
  const dismiss = (): void => setDismissed([...dismissed, trouble]);
  return (
    <div class="notice" role="alert">
      <p>
        {isUnsaved
          ? t("The browser's storage is full or switched off, so the latest moves are not saved.")
          : t("A saved game cannot be opened. It has been left as it is.")}
      </p>
      {isUnsaved && kept && (
        <button onClick={() => downloadGame(kept.game)}>{t("Save to a file")}</button>
      )}
      <button onClick={() => (dismiss(), show("games"))}>{t("See the games")}</button>
      <IconButton icon="close" label={t("Close")} onClick={dismiss} />
    </div>
  );
}
