import { useState } from "preact/hooks";
import { readSession, writeSession } from "./storage";

/**
 * State that outlasts its screen and a reload, in this tab. It holds only while it is `about` the
 * same thing, and is `initial` for any other.
 */
export function useSession<T>(name: string, initial: T, about = ""): [T, (value: T) => void] {
  const key = `nonet.${name}`;
  const [kept, setKept] = useState(() => readSession<{ about: string; value: T }>(key));
  const keep = (value: T): void => {
    writeSession(key, { about, value });
    setKept({ about, value });
  };
  return [kept?.about === about ? kept.value : initial, keep];
}
