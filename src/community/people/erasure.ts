import type { Account } from "../rows.ts";
import type { Service } from "../service.ts";
import { checkPassword } from "./accounts.ts";
import { checkOtherOwner } from "./communities.ts";

/** Erases an account and all that it wrote. Its characters and their fights stay, and their records still verify. */
export async function eraseAccount(
  service: Service,
  account: Account,
  password: string,
  client: string,
): Promise<void> {
  await checkPassword(service, { account, username: account.username ?? "", password }, client);
  const { id } = account;
  await service.storage.write(async (db) => {
    for (const member of await db.list("members", { account: id }, { by: ["community"] })) {
      await db.lock(member.community);
      const others = await db.find("members", {
        community: member.community,
        banned: false,
        account: { is: "!=", than: id },
      });
      if (others !== undefined) await checkOtherOwner(db, member);
    }
    for (const table of ["members", "tokens", "links", "texts", "letters"] as const)
      await db.remove(table, { account: id });
    await db.remove("links", { issuer: id });
    await db.update("characters", { owner: id }, { owner: null });
    await db.update("submissions", { account: id }, { transcript: null });
    await db.update("tasks", { account: id }, { text: "(erased by its author)", account: null });
    const nobody = { username: null, folded: null, email: null, password: null, calendar: null, founder: false };
    await db.update("accounts", { id }, nobody);
  });
}
