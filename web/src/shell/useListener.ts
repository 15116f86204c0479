import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens for as long as the component lives, always with its latest listener. */
export function useListener<Heard extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Heard) => unknown,
  options?: AddEventListenerOptions,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: Event): void => void latest.current(event as Heard);
    target.addEventListener(type, listen, options);
    return () => target.removeEventListener(type, listen, options);
  }, []);
}
