import { isoTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { usernames } from "../people/communities.ts";
import type { LogRow, Task } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { type Hall, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";

export async function addTask(
  { db, community, now }: Hall,
  kind: Task["kind"],
  about: string,
  text: string,
  account: string | null = null,
): Promise<string> {
  const id = newId();
  await db.insert("tasks", { id, community: community.id, kind, about, text, account, at: now, open: true });
  return id;
}

export async function closeTasks({ db }: Hall, kind: Task["kind"], about: string): Promise<void> {
  await db.update("tasks", { kind, about, open: true }, { open: false });
}

const HOW_TO_SETTLE: Partial<Record<Task["kind"], string>> = {
  default: "confirm the default, or extend the deadline",
  transcript: "approve or reject the transcript",
  character: "make the character active, or retire it",
  owed: "run the procedure that it names",
};

/** Some tasks end only when the thing itself is decided. */
export function checkClosable({ kind, open }: Task): void {
  if (!open) refuse("already-decided", "This has been dealt with.");
  if (HOW_TO_SETTLE[kind] !== undefined) refuse("undecided", `To take this off the queue, ${HOW_TO_SETTLE[kind]}.`);
}

type Shown<Row> = Omit<Row, "community" | "account" | "at"> & { by: string | null; at: string };

async function signed<Row extends Task | LogRow>(db: Reads, page: Paged<Row>): Promise<Paged<Shown<Row>>> {
  const nameOf = await usernames(
    db,
    page.items.map(({ account }) => account),
  );
  return mapPage(page, ({ community: _, account, at, ...row }) => ({ ...row, by: nameOf(account), at: isoTime(at) }));
}

export async function listQueue(visit: Visit<Reads>, paging: Paging): Promise<Paged<Shown<Task>>> {
  need(visit, "referee");
  return signed(visit.db, await pageOwn(visit, "tasks", paging, { open: true }));
}

/** Every member may read what staff did. */
export async function listLog(visit: Visit<Reads>, paging: Paging): Promise<Paged<Shown<LogRow>>> {
  return signed(visit.db, await pageOwn(visit, "log", paging));
}
