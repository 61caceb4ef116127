import { checkZone } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { parseHouseRules } from "../../referee/house-rules.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import { findRulebook, parseOptions } from "../../referee/setup.ts";
import { rulebookFrom } from "../../rulebooks/files.ts";
import { matchersFor } from "../../transcripts/rolls/matchers.ts";
import { keepRulebook } from "../keeping/rulebooks.ts";
import { byRole, mergedAs } from "../outside/identities.ts";
import type { Account, Community, Member, Role } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Reads, Writes } from "../storage.ts";
import { fetchOwn, hasRole, logDeed, mapPage, need, type Paged, type Paging, pageOwn, type Visit } from "../visit.ts";
import { changeAccount } from "./accounts.ts";

export interface Settings {
  name?: string | undefined;
  options?: Community["options"] | undefined;
  transcripts?: Record<string, unknown> | undefined;
  timezone?: string | undefined;
  defaultsWaitForStaff?: boolean | undefined;
  hideOdds?: boolean | undefined;
}

/** With the id of a rulebook that ships, or the text of a rulebook file. */
type Founding = Settings & { name: string; rulebook?: string | undefined; rules?: string | undefined };

function withSettings(own: Rulebook, community: Community, settings: Settings): Community {
  const { name, rulebook, timezone, defaultsWaitForStaff, hideOdds, ...rest } = { ...community, ...settings };
  // First by themselves, so that a refusal names the option, and not a line of a file that nobody wrote.
  parseOptions(own, rest.options);
  const rules = { extends: rulebook, options: rest.options, transcripts: rest.transcripts };
  const { options, transcripts } = parseHouseRules(JSON.stringify(rules), [own]);
  matchersFor(transcripts);
  return {
    ...community,
    name,
    options,
    transcripts,
    timezone: checkZone(timezone ?? "UTC"),
    defaultsWaitForStaff,
    hideOdds,
  } as Community;
}

export async function found(service: Service, account: Account, settings: Founding): Promise<Community> {
  if (!account.founder) refuse("forbidden", "Only a founder may start a community; ask one for a link.");
  return changeAccount(service, account, (db) => addCommunity(service, db, account, settings));
}

export async function addCommunity(
  service: Service,
  db: Writes,
  account: Account,
  { rules, rulebook: named, ...settings }: Founding,
): Promise<Community> {
  const rulebook =
    rules === undefined
      ? findRulebook(service.shelf, named ?? refuse("invalid-value", "Name a rulebook, or give its file as rules."))
      : rulebookFrom(rules);
  const blank = {
    id: newId(),
    name: "",
    rulebook: rulebook.id,
    rulebookHash: null,
    options: {},
    transcripts: {},
    timezone: "UTC",
    defaultsWaitForStaff: false,
    hideOdds: false,
  };
  const community = withSettings(
    rulebook,
    rules === undefined ? blank : await keepRulebook(db, blank, rules),
    settings,
  );
  await db.insert("communities", community);
  await db.insert("members", {
    id: newId(),
    community: community.id,
    account: account.id,
    role: "owner",
    banned: false,
  });
  return community;
}

/** Fights that have begun keep the options that they began with. */
export async function changeSettings(visit: Visit, settings: Settings): Promise<Community> {
  need(visit, "owner");
  const community = withSettings(visit.rulebook, visit.community, settings);
  await visit.db.update("communities", { id: community.id }, community);
  await logDeed(visit, "settings", community.id, "", { ...settings });
  return community;
}

/** Usernames by account. An erased account has none. */
export async function usernames(
  db: Reads,
  accounts: readonly (string | null)[],
): Promise<(account: string | null) => string | null> {
  const ids = [...new Set(accounts.filter((id) => id !== null))];
  const names = new Map(
    (await db.list("accounts", { id: { is: "in", than: ids } })).map(({ id, username }) => [id, username]),
  );
  for (const id of ids.filter((each) => !names.has(each))) {
    const heir = (await db.find("memos", { id: mergedAs(id) }))?.account;
    const account = heir ? await db.find("accounts", { id: heir }) : undefined;
    if (account !== undefined) names.set(id, account.username);
  }
  return (account) => names.get(account ?? "") ?? null;
}

export interface ShownMember extends Pick<Member, "id" | "role" | "banned"> {
  username: string | null;
}

/** Only staff see who is banned, since a username can be the abuse. */
export async function listMembers(visit: Visit<Reads>, paging: Paging): Promise<Paged<ShownMember>> {
  const page = await pageOwn(visit, "members", paging, { banned: hasRole(visit, "staff") ? undefined : false });
  const nameOf = await usernames(
    visit.db,
    page.items.map(({ account }) => account),
  );
  return mapPage(page, ({ id, account, role, banned }) => ({ id, username: nameOf(account), role, banned }));
}

export async function checkOtherOwner(db: Reads, { id, community, role }: Member): Promise<void> {
  if (role !== "owner" || (await db.find("members", { community, role, banned: false, id: { is: "!=", than: id } })))
    return;
  refuse("last-owner", "A community needs an owner: make another member an owner first.");
}

export async function changeMember(
  visit: Visit,
  id: string,
  change: { role?: Role | undefined; banned?: boolean | undefined; reason: string },
): Promise<ShownMember> {
  need(visit, change.role === undefined ? "staff" : "owner");
  if (change.role === undefined && change.banned === undefined) refuse("invalid-value", "Give a role, or banned.");
  const { db } = visit;
  const member = await fetchOwn(visit, "members", id, "member");
  if (hasRole({ member }, "staff")) need(visit, "owner");
  const { role = member.role, banned = member.banned, reason } = change;
  if (role !== "owner" || banned) await checkOtherOwner(db, member);
  await db.update("members", { id }, { role, banned });
  if (change.role !== undefined) await db.remove("memos", { id: byRole(member) });
  // Someone who has lost their standing must not come back through a link of their own making.
  if (banned || !hasRole({ member: { ...member, role } }, member.role))
    await db.remove("links", { community: member.community, issuer: member.account });
  await logDeed(visit, banned === member.banned ? "role" : banned ? "ban" : "unban", id, reason, { role });
  return { id, username: (await usernames(db, [member.account]))(member.account), role, banned };
}
