import { MINUTE } from "../../basics/calendar.ts";
import { printable } from "../../reports/page.ts";
import type { Letter } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import type { Hall } from "../visit.ts";

const MAX_TRIES = 6;
const AT_A_TIME = 20;

/** A letter is written in the transaction that calls for it, and sent afterwards. */
export async function writeTo(
  { db, service, community, now }: Hall,
  account: string | null,
  subject: string,
  text: string,
): Promise<void> {
  if (account === null || service.sendMail === undefined) return;
  if (!(await db.find("members", { community: community.id, account, banned: false }))) return;
  await db.insert("letters", {
    id: newId(),
    account,
    subject: printable(`[${community.name}] ${subject}`),
    text,
    tries: 0,
    sendAt: now,
  });
}

/** Sends what is due, and gives the failures. Each letter is claimed first, so that only one server sends it. */
export async function sendLetters(service: Service): Promise<unknown[]> {
  const { storage, sendMail } = service;
  if (sendMail === undefined) return [];
  const failures: unknown[] = [];
  for (const letter of await storage.list(
    "letters",
    { sendAt: { is: "<=", than: service.now() } },
    { limit: AT_A_TIME },
  )) {
    if (!(await claim(service, letter))) continue;
    const { id, subject, text, tries } = letter;
    const to = (await storage.find("accounts", { id: letter.account }))?.email;
    try {
      if (to) await sendMail({ id, to, subject, text });
    } catch (error) {
      failures.push(error);
      if (tries + 1 < MAX_TRIES) continue;
    }
    await storage.write((db) => db.remove("letters", { id }));
  }
  return failures;
}

/** The claim is also the next try: 5 minutes on, then 10, and so on. */
async function claim(service: Service, { id, tries }: Letter): Promise<boolean> {
  const next = { tries: tries + 1, sendAt: service.now() + 5 * MINUTE * 2 ** tries };
  return (await service.storage.write((db) => db.update("letters", { id, tries }, next))) === 1;
}
