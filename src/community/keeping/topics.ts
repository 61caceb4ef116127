import { listOf } from "../../basics/wording.ts";
import { usernames } from "../people/communities.ts";
import type { Reads } from "../storage.ts";
import type { Hall, Paged } from "../visit.ts";

/** What an id in the queue, the log or the postings stands for, so that a page can name it and link to it. */
export interface Topic {
  kind: "fight" | "scene" | "character" | "challenge" | "tournament" | "transcript" | "member" | "posting" | "deed";
  name: string;
}

async function topicsOf({ db, community }: Hall<Reads>, ids: readonly string[]): Promise<Map<string, Topic>> {
  const where = { community: community.id, id: { is: "in", than: [...new Set(ids)] } } as const;
  const topics = new Map<string, Topic>();
  const add = <Row extends { id: string }>(kind: Topic["kind"], rows: Row[], nameOf: (row: Row) => string): void => {
    for (const row of rows) topics.set(row.id, { kind, name: nameOf(row) });
  };
  const namesIn = (fighters: { name: string }[]): string => listOf(fighters.map(({ name }) => name));
  const named = { only: ["id", "name"] } as const;
  const members = await db.list("members", where);
  const username = await usernames(
    db,
    members.map(({ account }) => account),
  );
  add("member", members, ({ account }) => username(account) ?? "An erased account");
  add("fight", await db.list("fights", where, { only: ["id", "cast"] }), ({ cast }) => `The fight of ${namesIn(cast)}`);
  add("scene", await db.list("scenes", where, named), ({ name }) => name);
  add("character", await db.list("characters", where, named), ({ name }) => name);
  add("tournament", await db.list("tournaments", where, named), ({ name }) => name);
  add("challenge", await db.list("challenges", where), ({ fighters }) => `The challenge of ${namesIn(fighters)}`);
  add("transcript", await db.list("submissions", where, { only: ["id"] }), () => "A transcript");
  add("posting", await db.list("postings", where, { only: ["id"] }), () => "An entry in the books");
  add("deed", await db.list("log", where, { only: ["id", "reason"] }), ({ reason }) => reason);
  return topics;
}

export async function withTopics<Item>(
  hall: Hall<Reads>,
  { items, next }: Paged<Item>,
  idOf: (item: Item) => string,
): Promise<Paged<Item & { topic?: Topic | undefined }>> {
  const topics = await topicsOf(hall, items.map(idOf));
  return { items: items.map((item) => ({ ...item, topic: topics.get(idOf(item)) })), next };
}
