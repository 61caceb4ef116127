import type { Pool } from "../../dice/source.ts";
import type { Told } from "../../record/entries.ts";
import type { Working } from "../../referee/verdict.ts";
import type { Standing } from "../fights/moves.ts";
import type { ShownChallenge } from "../scenes/challenges.ts";
import type { Hall } from "../visit.ts";
import { enqueue } from "./lines.ts";
import type { Message, Place } from "./rows.ts";

/** A record's entry that could roll. */
interface Deed {
  index: number;
  by: string;
  do: string;
  rolls: Pool[];
  receipt: string;
}

/** What a channel is told, as it was at the time. Each door puts it in its own words. */
export type News =
  | { kind: "challenge"; challenge: ShownChallenge }
  | { kind: "start"; fight: Standing; challenge?: string | undefined; working: Working[]; receipt: string }
  | ({ kind: "move"; fight: Standing; byClock: boolean } & Deed & Pick<Told, "working" | "findings" | "notes">)
  | ({ kind: "procedure"; scene: string; working: string } & Deed)
  | { kind: "notice"; text: string; fight?: string; challenge?: string };

export const lineOf = (place: string, channel: string): string => `${place} ${channel}`;

export function writeIn(
  { db, now, origin }: Hall,
  place: Place,
  message: Pick<Message, "channel" | "news"> & Partial<Message>,
): Promise<void> {
  const ref = origin?.place === place.id ? origin.ref : undefined;
  const body: Message = { place: place.id, awaited: [], ref, ...message };
  return enqueue(db, now, {
    by: place.platform,
    line: lineOf(place.id, body.channel),
    community: place.community,
    body,
  });
}

/** Tells every channel that shows a scene, and calls the players of the awaited characters. */
export async function announce(
  hall: Hall | undefined,
  scene: string | null,
  news: News,
  awaited: string[] = [],
): Promise<void> {
  if (hall === undefined || scene === null) return;
  for (const { place: id, channel } of await hall.db.list("channels", { scene })) {
    const place = await hall.db.find("places", { id });
    if (place !== undefined) await writeIn(hall, place, { channel, scene, news, awaited });
  }
}

/** A door's own word to a channel. */
export function sayIn(call: Hall & { place: Place }, channel: string, text: string): Promise<void> {
  return writeIn(call, call.place, { channel, news: { kind: "notice", text } });
}
