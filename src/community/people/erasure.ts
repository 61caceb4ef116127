import { keepBans } from "../outside/bans.ts";
import type { Account, Member } from "../rows.ts";
import type { Service } from "../service.ts";
import type { Writes } from "../storage.ts";
import { changeAccount, checkOwnPassword } from "./accounts.ts";
import { checkOtherOwner } from "./communities.ts";

/**
 * Erases an account and all that it wrote. Its characters and their fights stay, and their records still verify.
 * What it did as staff stays in the log, under no name.
 */
export async function eraseAccount(
  service: Service,
  account: Account,
  password: string | undefined,
  client: string,
): Promise<void> {
  await checkOwnPassword(service, account, password, client);
  const { id } = account;
  await changeAccount(service, account, async (db) => {
    for (const member of await db.list("members", { account: id }, { by: ["community"] }))
      await checkMayLeave(db, member);
    await keepBans(db, await db.list("identities", { account: id }));
    for (const submission of await db.list("submissions", { account: id }, { only: ["id"] }))
      await db.remove("tasks", { kind: "transcript", about: submission.id });
    for (const table of [
      "members",
      "tokens",
      "links",
      "texts",
      "letters",
      "submissions",
      "identities",
      "memos",
    ] as const)
      await db.remove(table, { account: id });
    await db.remove("links", { issuer: id });
    await db.update("characters", { owner: id }, { owner: null });
    await db.update("tasks", { account: id }, { text: "(erased by its author)", account: null });
    await db.remove("accounts", { id });
  });
}

/** A last owner may go only when nobody is left behind. */
async function checkMayLeave(db: Writes, { id, community }: Member): Promise<void> {
  await db.lock(community);
  // Read again under the lock: they may have been made the last owner meanwhile.
  const member = await db.find("members", { id });
  const others = await db.find("members", { community, banned: false, id: { is: "!=", than: id } });
  if (member !== undefined && others !== undefined) await checkOtherOwner(db, member);
}
