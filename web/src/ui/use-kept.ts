import { type Dispatch, type SetStateAction, useEffect, useState } from "react";

const kept = new Map<string, unknown>();

/** State that outlasts a visit to another page, but is never written down. */
export function useKept<Value>(key: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(() => (kept.has(key) ? (kept.get(key) as Value) : initial));
  useEffect(() => void kept.set(key, value), [key, value]);
  return [value, setValue];
}
