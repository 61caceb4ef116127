import { ButtonStyle } from "discord.js";
import { DAY } from "../basics/calendar.ts";
import { makePlace, Refusal, refuse } from "../basics/refusal.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { newId } from "../community/secrets.ts";
import { look } from "./calls.ts";
import { addressOf, button, type Modal, rowsOf } from "./message.ts";
import type { Handler, Press } from "./press.ts";
import { plain } from "./text.ts";

export function reasonFor({ message, place }: Refusal): string {
  return plain(place === undefined ? message : `${message} (${makePlace(place)})`);
}

/** Discord forgets a form once it is sent. One that is refused is kept, with a button that opens it as it was filled. */
export function mendable(handler: Handler, asFilled: (press: Press) => Modal): Handler {
  return (press) =>
    handler(press).catch(async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const { service, account, now } = await look(press);
      const [id, owners] = [newId(), { account: account.id, expiresAt: now + DAY }];
      await service.storage.write((db) => keepMemo(db, `discord form ${account.id} ${id}`, asFilled(press), owners));
      const rows = rowsOf([button("Mend it", addressOf("mend", id), ButtonStyle.Primary)]);
      return { tell: { content: reasonFor(error), rows } };
    });
}

export const pressMend: Handler = async (press) => {
  const { db, account } = await look(press);
  const modal = await readMemo<Modal>(db, `discord form ${account.id} ${press.address[0]}`);
  return { modal: modal ?? refuse("not-found", "A form is kept for a day, and this one is gone. Begin again.") };
};
