import { useEffect } from "react";

const EVERY = 10_000;

/** Looks again now and then, for as long as the page waits on other people and is in view. */
export function useWatching(look: () => unknown, waiting: boolean): void {
  useEffect(() => {
    const timer = waiting ? setInterval(() => document.hidden || look(), EVERY) : undefined;
    return () => clearInterval(timer);
  }, [look, waiting]);
}
