import { useState } from "react";
import useSWR, { type SWRResponse } from "swr";
import { type ApiError, api } from "./client.ts";
import { RETRYING } from "./hooks.ts";

interface Paged<Item> {
  items: Item[];
  next: string | null;
}

async function firstPages<Item>(path: string, count: number): Promise<Paged<Item>> {
  const all = await api<Paged<Item>>("GET", path);
  for (let got = 1; got < count && all.next !== null; got++) {
    const after = `${path.includes("?") ? "&" : "?"}after=${encodeURIComponent(all.next)}`;
    const { items, next } = await api<Paged<Item>>("GET", path + after);
    all.items.push(...items);
    all.next = next;
  }
  return all;
}

type Pages<Item> = Pick<SWRResponse<Item[], ApiError>, "data" | "error"> & {
  mutate(): unknown;
  /** Fetches another page. Absent at the end of the list. */
  more: (() => void) | undefined;
};

/** The items of a list that comes a page at a time. With `all`, every page of it. */
export function usePages<Item>(path: string | null, { all = false }: { all?: boolean } = {}): Pages<Item> {
  const [asked, setAsked] = useState({ path, count: 1 });
  const count = asked.path === path ? asked.count : 1;
  const { data, error, mutate } = useSWR(
    path === null ? null : ["pages", path, all ? Infinity : count],
    ([, path, count]: [string, string, number]) => firstPages<Item>(path, count),
    { ...RETRYING, keepPreviousData: count > 1 },
  );
  const more = data?.next ? (): void => setAsked({ path, count: count + 1 }) : undefined;
  return { data: data?.items, error, mutate, more };
}
