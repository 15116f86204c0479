import "./shell/theme.css";
import "./shell/controls.css";
import "./shell/page.css";
import "./board/grid.css";
import "./play/play.css";
import "./set/set.css";
import "./open/open.css";
import "./dialogs/dialogs.css";
import "./analyse/analyse.css";
import "./learn/learn.css";
import { render } from "preact";
import { loadLocal } from "./engine/local";
import { t } from "./language/words";
import { App } from "./shell/App";
import { dropStrayClicks } from "./shell/doubleClicks";
import { chooseLanguage } from "./shell/setup";
import { loadPreferences } from "./storage/preferences";

const root = document.getElementById("app") as HTMLElement;
chooseLanguage(loadPreferences());
dropStrayClicks();
loadLocal().then(
  () => render(<App />, root),
  ({ message }: Error) =>
    render(
      <p role="alert">
        {t("Nonet needs WebAssembly with SIMD, and could not start: {message}", { message })}
      </p>,
      root,
    ),
);
