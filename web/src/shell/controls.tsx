/** Small controls that several screens use. */
import type { ComponentChild, ComponentChildren, JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalise } from "../language/names";
import { t } from "../language/words";
import { Icon, type IconName } from "./Icon";
import { Route } from "./route";

export const named = (values: string[], nameOf = capitalise): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, nameOf(value)]));

interface ChoiceProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  value: NoInfer<Key>;
  onChange(value: NoInfer<Key>): void;
  /** The choices that would have no effect. */
  idle?: NoInfer<Key>[];
  disabled?: boolean;
}

export function Select<Key extends string>({
  label,
  choices,
  value,
  onChange,
  idle,
  disabled,
}: ChoiceProps<Key>): ComponentChild {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value as Key)}
      >
        {Object.entries<string>(choices).map(([key, words]) => (
          <option value={key} disabled={idle?.includes(key as Key)}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments<Key extends string>({
  label,
  choices,
  value,
  onChange,
  idle,
  disabled,
}: ChoiceProps<Key>): ComponentChild {
  return (
    <div class="segments" role="group" aria-label={label}>
      {Object.entries<string>(choices).map(([key, words]) => (
        <button
          aria-pressed={key === value}
          disabled={disabled || idle?.includes(key as Key)}
          onClick={() => onChange(key as Key)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}

interface ToggleProps {
  label: string;
  /** "mixed" for a group of which only some are on. */
  on: boolean | "mixed";
  onChange(on: boolean): void;
  disabled?: boolean;
}

export function Toggle({ label, on, onChange, disabled }: ToggleProps): ComponentChild {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={on === true}
        indeterminate={on === "mixed"}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

type IconButtonProps = JSX.ButtonHTMLAttributes & { icon: IconName; label: string };

/** A picture over a word. */
export function Key({ icon, label, ...button }: IconButtonProps): ComponentChild {
  return (
    <button {...button} class={`key ${button.class ?? ""}`}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** A picture alone. */
export function IconButton({ icon, label, ...button }: IconButtonProps): ComponentChild {
  return (
    <button {...button} class={`square ${button.class ?? ""}`} aria-label={label} title={label}>
      <Icon name={icon} />
    </button>
  );
}

export const focusMainGrid = (): void =>
  document.querySelector<HTMLElement>("main [data-main]")?.focus({ preventScroll: true });

type DialogProps = Omit<JSX.HTMLAttributes<HTMLDialogElement>, "title"> & {
  title: string;
  /** What stands between the title and Close. */
  tools?: ComponentChildren;
};

/** The router's dialog. The focus starts on what has data-main, and ends on the screen's grid. */
export function Dialog({ title, tools, children, ...dialog }: DialogProps): ComponentChild {
  const { show } = useContext(Route);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    shown?.querySelector<HTMLElement>("[data-main]")?.focus();
    return () => {
      shown?.close();
      focusMainGrid();
    };
  }, []);
  return (
    <dialog
      {...dialog}
      ref={element}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && show()}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && show()}
    >
      <div class="heading">
        <h2>{title}</h2>
        {tools}
        <IconButton icon="close" label={t("Close")} onClick={() => show()} />
      </div>
      <div class="contents">{children}</div>
    </dialog>
  );
}

/** Its label keeps its room, so nothing moves. A page without HTTPS has no clipboard to write to. */
export function CopyButton({ label, text }: { label: string; text: string }): ComponentChild {
  const [tried, setTried] = useState<{ text: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, outcome: t("Copied") });
    } catch {
      setTried({ text, outcome: t("Refused") });
    }
  };
  return (
    <button class="copy" disabled={!text} onClick={copy}>
      <span>{label}</span>
      <span aria-live="polite">{tried?.text === text && tried.outcome}</span>
    </button>
  );
}
