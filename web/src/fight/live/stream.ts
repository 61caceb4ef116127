import { useEffect, useState } from "react";
import { ApiError, request } from "../../api/client.ts";
import type { Entry } from "../bout.ts";
import { pause, retryDelay } from "./waiting.ts";

/** The server says something at least every 20 seconds, so a longer silence is a dead line. */
const SILENCE = 50_000;
/** A browser has six connections to a host, so a tab that nobody is looking at keeps none, and looks in this often. */
const HIDDEN_POLL = 20_000;

interface Listener {
  entries(batch: Entry[]): void;
  connected(is: boolean): void;
}

/** The entries of a stream, in batches that each end at the fight's latest. */
async function* batches(response: Response, heard: () => void): AsyncGenerator<Entry[]> {
  const reader = (response.body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
  const batch: Entry[] = [];
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    heard();
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((each) => each.startsWith("data: "))) {
      const entry = JSON.parse(line.slice("data: ".length));
      batch.push(entry);
      if ("fight" in entry) yield batch.splice(0);
    }
  }
}

/** Listens until the line drops or the tab is hidden. It gives true if the fight must be read again from its start. */
async function listen(id: string, token: string | undefined, place: Place, to: Listener, stop: AbortSignal) {
  const line = new AbortController();
  const hangUp = (): void => line.abort();
  const { signal } = line;
  stop.addEventListener("abort", hangUp, { signal });
  addEventListener("offline", hangUp, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && hangUp(), { signal });
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const heard = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, document.hidden ? 3000 : SILENCE);
  };
  try {
    heard();
    const after = place.next > 0 ? `?after=${place.next - 1}` : "";
    const response = await request("GET", `/fights/${id}/events${after}`, { token, signal });
    place.failures = 0;
    to.connected(true);
    for await (const batch of batches(response, heard)) {
      to.entries(batch);
      // A notice may say that some words have been hidden.
      const afresh = place.next > 0 && batch.some(({ kind }) => kind === "notice");
      place.next = afresh ? 0 : (batch.at(-1)?.index ?? 0) + 1;
      if (afresh) return true;
    }
    return false;
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

interface Place {
  next: number;
  failures: number;
}

async function follow(id: string, token: string | undefined, to: Listener, stop: AbortSignal): Promise<void> {
  const place = { next: 0, failures: 0 };
  while (!stop.aborted) {
    const outcome = await listen(id, token, place, to, stop).catch((error: unknown) => error);
    if (outcome === true || stop.aborted) continue;
    // A line that is picked up again at the first try is not worth a word.
    if (place.failures++ > 0 || !navigator.onLine) to.connected(false);
    const refused = outcome instanceof ApiError && outcome.status > 0 && outcome.status < 429;
    await pause(document.hidden || refused ? HIDDEN_POLL : retryDelay(place.failures), stop);
  }
}

/** A fight's entries, as they come. `onNews` must not change between renders. */
export function useEntries(id: string, token: string | undefined, onNews: () => unknown) {
  const [entries, setEntries] = useState<Entry[]>();
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    const stop = new AbortController();
    const listener: Listener = {
      entries(batch) {
        setEntries((before = []) => [...before.slice(0, batch[0]?.index), ...batch]);
        onNews();
      },
      connected(is) {
        setConnected(is);
        // A line that the server ended may mean a ban, or a fight that is gone.
        onNews();
      },
    };
    void follow(id, token, listener, stop.signal);
    return () => stop.abort();
  }, [id, token, onNews]);
  return { entries, connected };
}
