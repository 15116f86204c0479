/** Small controls that several screens use. */
import type { ComponentChild, ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { capitalise } from "./setup";

export const named = (values: string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, capitalise(value)]));

interface ChoiceProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  value: NoInfer<Key>;
  onChange(value: NoInfer<Key>): void;
}

export function Select<Key extends string>({
  label,
  choices,
  value,
  onChange,
}: ChoiceProps<Key>): ComponentChild {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Key)}
      >
        {Object.entries<string>(choices).map(([key, words]) => (
          <option value={key}>{words}</option>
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
}: ChoiceProps<Key>): ComponentChild {
  return (
    <div class="segments" role="group" aria-label={label}>
      {Object.entries<string>(choices).map(([key, words]) => (
        <button aria-pressed={key === value} onClick={() => onChange(key as Key)}>
          {words}
        </button>
      ))}
    </div>
  );
}

export function Toggle({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): ComponentChild {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): ComponentChild {
  const element = useRef<HTMLDialogElement>(null);
  useEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <div class="heading">
        <h2>{title}</h2>
        <button onClick={() => element.current?.close()}>Close</button>
      </div>
      {children}
    </dialog>
  );
}

/** A page that is served without HTTPS has no clipboard to write to. */
export function CopyButton({ label, text }: { label: string; text: string }): ComponentChild {
  const [tried, setTried] = useState<{ text: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, outcome: "Copied" });
    } catch {
      setTried({ text, outcome: "The browser refused" });
    }
  };
  return <button onClick={copy}>{tried?.text === text ? tried.outcome : label}</button>;
}
