import { DAY } from "../../basics/calendar.ts";
import { keepMemo, readMemo } from "../../community/outside/memos.ts";
import type { Call } from "../../community/outside/people.ts";
import type { Reads } from "../../community/storage.ts";
import type { Input } from "../message.ts";
import type { Press } from "../press.ts";

// Discord forgets a form once it is sent. A post that is refused is kept, and is in the form when it is next opened.

const PARTS = ["post-1", "post-2", "post-3"];

const idOf = ({ account }: Call<Reads>, about: string): string => `discord draft ${account.id} ${about}`;

/** One input holds 4,000 characters, so a post has as many as the form has room for. */
export async function proseInputs(call: Call<Reads>, about: string, room: number, minWords?: number): Promise<Input[]> {
  const draft = (await readMemo<string[]>(call.db, idOf(call, about))) ?? [];
  return PARTS.slice(0, Math.max(0, room)).map((name, at) => ({
    name,
    label:
      at === 0
        ? `Your post${minWords ? ` (${minWords} words or more)` : ""}`
        : "More of your post, if it did not fit above",
    long: true,
    optional: at > 0,
    value: draft[at],
  }));
}

const partsIn = (press: Press): string[] => PARTS.flatMap((name) => press.text(name) ?? []);

export function proseIn(press: Press): string | undefined {
  return partsIn(press).join("\n\n") || undefined;
}

export function keepDraft(call: Call<Reads>, about: string, press: Press): Promise<void> {
  const { service, account, now } = call;
  const owners = { account: account.id, expiresAt: now + 7 * DAY };
  return service.storage.write((db) => keepMemo(db, idOf(call, about), partsIn(press), owners));
}

export async function dropDraft(call: Call, about: string): Promise<void> {
  await call.db.remove("memos", { id: idOf(call, about) });
}
