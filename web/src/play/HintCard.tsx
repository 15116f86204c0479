/** A hint, one stage at a time, or the way back from a mistake. */
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import { Setup } from "../shell/setup";
import { DRAWN_STAGE, type Hint } from "./useHint";

interface Props {
  hint: Hint;
  stage: number;
  onMore(): void;
  onGoBack?(): void;
  onClose(): void;
}

export function HintCard({
  hint: { report, where },
  stage,
  onMore,
  onGoBack,
  onClose,
}: Props): ComponentChild {
  const [step] = report.steps;
  const technique = useContext(Setup).techniques.find(({ id }) => id === step?.technique);
  return (
    <section class="card" aria-label="Hint">
      <div aria-live="polite">
        <h2>{step?.title ?? (report.mistake ? "Something slipped" : "No hint")}</h2>
        {!step && <p>{report.message}</p>}
        {step && <p>{[technique?.summary, where ?? step.text, step.text][stage]}</p>}
        {step && stage === DRAWN_STAGE && <p class="notation">{step.notation}</p>}
      </div>
      <div class="row">
        {step && (
          <button class="primary" onClick={onMore}>
            {["Where?", "Show me", "Apply it"][stage]}
          </button>
        )}
        {onGoBack && (
          <button class="primary" onClick={onGoBack}>
            Go back to before the first mistake
          </button>
        )}
        <button onClick={onClose}>Close</button>
        {step && <a href={`#learn/${step.technique}`}>Learn this</a>}
      </div>
    </section>
  );
}
