import { refuse } from "../../basics/refusal.ts";
import { fetchOwn, logDeed, need, notFound, type Visit } from "../visit.ts";

const HIDDEN = "(hidden by staff)";

/** Each place where a member's own words are shown outside a record, and how they are taken out of it. */
const HIDERS = {
  async dispute(visit, id) {
    if ((await fetchOwn(visit, "tasks", id, "dispute")).kind !== "dispute") notFound("dispute");
    await visit.db.update("tasks", { id }, { text: HIDDEN });
  },
  async transcript(visit, id) {
    await fetchOwn(visit, "submissions", id, "transcript");
    await visit.db.update("submissions", { id }, { transcript: null });
  },
  async scene(visit, id) {
    await fetchOwn(visit, "scenes", id, "scene");
    await visit.db.update("scenes", { id }, { name: HIDDEN });
  },
  async challenge(visit, id) {
    const { status, fighters } = await fetchOwn(visit, "challenges", id, "challenge");
    if (status === "open") refuse("undecided", "This challenge is still open: call it off first.");
    await visit.db.update("challenges", { id }, { terms: {}, fighters: fighters.map(({ name }) => ({ name })) });
  },
  async character(visit, id) {
    const { standing } = await fetchOwn(visit, "characters", id, "character");
    if (standing !== "pending")
      refuse(
        "already-decided",
        "Only a character that waits for approval can be removed: the books know the others by name.",
      );
    await visit.db.remove("characters", { id });
    await visit.db.remove("tasks", { kind: "character", about: id });
  },
} satisfies Record<string, (visit: Visit, id: string) => Promise<void>>;

export type Hideable = keyof typeof HIDERS;
export const HIDEABLE = Object.keys(HIDERS) as Hideable[];

export async function hide(visit: Visit, kind: Hideable, id: string, reason: string): Promise<void> {
  need(visit, "staff");
  await HIDERS[kind](visit, id);
  await logDeed(visit, `hide-${kind}`, id, reason);
}
