import { hashOf } from "../secrets.ts";
import type { Writes } from "../storage.ts";
import { keepMemo } from "./memos.ts";
import type { Identity } from "./rows.ts";

// Anyone in a place becomes a member on first sight, so shedding an account must not shed its bans. Only a hash is kept.

type Who = Pick<Identity, "realm" | "user">;

const memoOf = (community: string, { realm, user }: Who): string => `ban ${hashOf(`${community} ${realm} ${user}`)}`;

export async function keepBans(db: Writes, identities: readonly Identity[]): Promise<void> {
  for (const identity of identities) {
    for (const { community } of await db.list("members", { account: identity.account, banned: true }))
      await keepMemo(db, memoOf(community, identity), true, { community });
  }
}

/** Whether a newcomer was banned before. From now on their membership says so, and staff can lift it. */
export async function takeBan(db: Writes, community: string, who: Who): Promise<boolean> {
  return (await db.remove("memos", { id: memoOf(community, who) })) > 0;
}
