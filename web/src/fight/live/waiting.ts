export function retryDelay(failures: number): number {
  return Math.min(10_000, 250 * 2 ** failures);
}

/** Waits, but no longer than until the connection or the reader comes back. */
export function pause(time: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const over = new AbortController();
    const { signal } = over;
    const wake = (): void => {
      clearTimeout(timer);
      over.abort();
      resolve();
    };
    const timer = setTimeout(wake, time);
    stop.addEventListener("abort", wake, { signal });
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  });
}
