import { useEffect, useState } from "preact/hooks";

/** A value of the browser's, read again after each such event. */
export function useEvent<T>(target: EventTarget, type: string, read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = (): void => setValue(read());
    target.addEventListener(type, update);
    return () => target.removeEventListener(type, update);
  }, []);
  return value;
}
