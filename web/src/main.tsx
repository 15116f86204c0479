import { render } from "preact";
import { engine } from "./engine/engine";
import { App } from "./shell/App";
import "./shell/theme.css";
import "./shell/controls.css";
import "./shell/page.css";
import "./board/grid.css";
import "./analyse/analyse.css";
import "./learn/learn.css";

const root = document.getElementById("app") as HTMLElement;
Promise.all([engine.techniques(), engine.levels(), engine.symmetries(), engine.formats()]).then(
  ([techniques, levels, symmetries, formats]) =>
    render(<App lists={{ techniques, levels, symmetries, formats }} />, root),
  (error: Error) =>
    render(
      <p role="alert">Nonet needs WebAssembly with SIMD, and could not start: {error.message}</p>,
      root,
    ),
);
