/** The browser's storage, which may be full, forbidden, or changed by another tab. */

/** What the browser would not take. It lasts as long as the page, and is tried again. */
const refused = new Map<string, string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const readStored = (key: string): string | null =>
  refused.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null;

export const storedKeys = (): string[] => [
  ...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...refused.keys()]),
];

export const isRefused = (key: string): boolean => refused.has(key);

function storeRefused(): void {
  for (const [key, value] of refused)
    attempt(() => {
      localStorage.setItem(key, value);
      refused.delete(key);
    });
}

/** False if storage is full or forbidden. */
export function tryToStore(key: string, value: string): boolean {
  refused.set(key, value);
  storeRefused();
  return !refused.has(key);
}

export function removeStored(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(key));
  storeRefused();
}

/** An object that was stored as JSON, or an empty one. */
export const readObject = (key: string): Record<string, unknown> => ({
  ...attempt(() => JSON.parse(readStored(key) ?? "{}")),
});

/** This tab's own values, which outlast a reload. */
export const readSession = <T>(key: string): T | undefined =>
  attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "") as T);

export const writeSession = (key: string, value: unknown): void =>
  attempt(() => sessionStorage.setItem(key, JSON.stringify(value) ?? ""));
