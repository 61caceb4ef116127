import { useCallback, useMemo, useSyncExternalStore } from "react";

/** What a browser would not store, because it is full or forbids it, lasts until the page is closed. */
const unsaved = new Map<string, string | null>();
const watchers = new Set<() => void>();

function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(`dicewarden ${key}`);
  } catch {
    return null;
  }
}

function parse<Value>(text: string | null): Value | undefined {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value) ?? null;
  try {
    if (text === null) localStorage.removeItem(`dicewarden ${key}`);
    else localStorage.setItem(`dicewarden ${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const changed of watchers) changed();
}

function subscribe(changed: () => void): () => void {
  watchers.add(changed);
  addEventListener("storage", changed);
  return () => {
    watchers.delete(changed);
    removeEventListener("storage", changed);
  };
}

/** State that outlasts a reload, and is the same in every tab. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value | undefined) => void] {
  const text = useSyncExternalStore(subscribe, () => read(key));
  const value = useMemo(() => parse<Value>(text), [text]);
  return [value ?? initial, useCallback((next) => store(key, next), [key])];
}
