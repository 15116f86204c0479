import type { Step } from "nonet";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";

interface Props {
  steps: Step[];
  listed: number[];
  at: number;
  onChoose(index: number): void;
}

/** It scrolls only to a step that is out of sight, so none moves under the pointer. */
export function StepList({ steps, listed, at, onChoose }: Props): ComponentChild {
  const element = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = element.current;
    const current = list?.querySelector<HTMLElement>("[aria-current=step]");
    if (!list || !current) return;
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    const middle = current.offsetTop + current.offsetHeight / 2 - list.scrollTop;
    if (!current.matches(":hover") && (middle < 0 || middle > list.clientHeight))
      list.scrollTop += middle - list.clientHeight / 2;
  }, [at, steps, listed.length]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    onChoose(listed[listed.indexOf(at) + way] ?? at);
  };
  const tabStop = listed.includes(at) ? at : listed.at(-1);
  return (
    <ol class="steps" ref={element} aria-label={t("Steps")} onKeyDown={onKeyDown}>
      {listed.map((index) => (
        <li key={index}>
          <button
            aria-current={index === at ? "step" : undefined}
            tabIndex={index === tabStop ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            <span class="quiet">{index + 1}</span> {steps[index].title}
            {Boolean(steps[index].progress) && (
              <span class="good" title={t("Digits that it leads to")}>
                +{steps[index].progress}
              </span>
            )}
            <span class="notation">{steps[index].notation.split(" => ").at(-1)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
