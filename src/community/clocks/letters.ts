import { MINUTE } from "../../basics/calendar.ts";
import { printable } from "../../reports/page.ts";
import { enqueue, sendDue } from "../outside/lines.ts";
import type { Service } from "../service.ts";
import type { Hall } from "../visit.ts";

const MAX_TRIES = 6;

export async function writeTo(
  { db, service, community, now }: Hall,
  account: string | null,
  subject: string,
  text: string,
): Promise<void> {
  if (account === null || service.sendMail === undefined) return;
  if (!(await db.find("members", { community: community.id, account, banned: false }))) return;
  const body = { subject: printable(`[${community.name}] ${subject}`), text };
  await enqueue(db, now, { by: "mail", account, body });
}

/** Sends the email that is due, and gives the failures. One that fails is tried 5 minutes on, then 10, and so on. */
export async function sendLetters(service: Service): Promise<unknown[]> {
  const { storage, sendMail, now } = service;
  if (sendMail === undefined) return [];
  return sendDue<{ subject: string; text: string }>(service, "mail", async ({ id, account, body, tries }) => {
    const to = (await storage.find("accounts", { id: account ?? "" }))?.email;
    const failures: unknown[] = [];
    if (to) await sendMail({ id, to, ...body }).catch((error: unknown) => failures.push(error));
    await storage.write((db) =>
      failures.length > 0 && tries + 1 < MAX_TRIES
        ? db.update("letters", { id }, { sendAt: now() + 5 * MINUTE * 2 ** tries })
        : db.remove("letters", { id }),
    );
    return failures;
  });
}
