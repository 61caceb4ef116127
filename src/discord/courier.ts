import { type APIMessage, DiscordAPIError, RateLimitError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { DAY } from "../basics/calendar.ts";
import { keepMemo, readMemo } from "../community/outside/memos.ts";
import { type Courier, type Delivery, Postponed, Undeliverable } from "../community/outside/outbox.ts";
import { hashOf } from "../community/secrets.ts";
import type { Service } from "../community/service.ts";
import { openHall } from "../community/visit.ts";
import { causeOf, restOf, type Settings } from "./api.ts";
import { bodyOf, type Message } from "./message.ts";
import { type LastCard, subjectOf, tell } from "./news.ts";

/** Each try begins a new part only this long, so that it ends while the outbox's claim holds. */
const TIME_FOR_PARTS = 10_000;
const CARDS_LAST = 90 * DAY;

const { UnknownChannel, InvalidActionOnArchivedThread, ThreadLocked } = RESTJSONErrorCodes;
const MOVE_IT = 'To go on in another channel, use /fight there with "here".';
const REASONS: Partial<Record<number | string, string>> = {
  [UnknownChannel]: `The channel has been deleted. ${MOVE_IT}`,
  [ThreadLocked]: `The thread is locked: unlock it, and use /staff resend. ${MOVE_IT}`,
  [InvalidActionOnArchivedThread]: `The thread is archived: reopen it, and use /staff resend. ${MOVE_IT}`,
};
const NO_LEAVE =
  "The bot may not post there: give it View Channel, Send Messages, Send Messages in Threads and Embed Links, and use /staff resend.";

/** Sends the outbox's messages. `patient` is for tidying up, which may wait out a rate limit. */
export function courierOf(service: Service, settings: Settings, patient: REST): Courier {
  const { storage } = service;
  // The outbox does the waiting and the trying again, where a restart cannot lose them.
  const rest = restOf(settings, { retries: 0, rejectOnRateLimit: () => true, globalRequestsPerSecond: 25 });
  return async (delivery) => {
    const { id, place, channel, news, tries } = delivery;
    const hall = await openHall(service, storage, place.community);
    const cardOf = (subject: string): string => `discord card ${place.id} ${subject}`;
    const subject = subjectOf(news) ?? "";
    const last = await readMemo<LastCard>(storage, cardOf(subject));
    const { messages, hasCard, actions } = await tell(hall, delivery, last);
    // Discord remembers a nonce for a few minutes only.
    const progress = `discord sent ${id} ${channel}`;
    const sent = tries === 0 ? 0 : ((await readMemo<number>(storage, progress)) ?? 0);
    for (const [part, message] of [...messages.entries()].slice(sent)) {
      if (part > sent && service.now() - hall.now > TIME_FOR_PARTS) throw new Postponed(0);
      const posted = await post(rest, delivery, message, part);
      await storage.write(async (db) => {
        await keepMemo(db, progress, part + 1, { expiresAt: hall.now + 7 * DAY });
        if (!hasCard || part < messages.length - 1) return;
        const card = {
          channel,
          message: posted.id,
          actions,
          awaited: delivery.pings.map(({ character }) => character),
        };
        await keepMemo(db, cardOf(subject), card, { expiresAt: hall.now + CARDS_LAST });
      });
    }
    if (sent >= messages.length) return;
    if (hasCard || news.kind === "challenge") retire(patient, last);
    if (news.kind === "start") retire(patient, await readMemo<LastCard>(storage, cardOf(news.challenge ?? "")));
  };
}

async function post(rest: REST, { id, channel }: Delivery, message: Message, part: number): Promise<APIMessage> {
  const body = { ...bodyOf(message), nonce: hashOf(`${id} ${channel} ${part}`).slice(0, 25), enforce_nonce: true };
  try {
    return (await rest.post(Routes.channelMessages(channel), { body })) as APIMessage;
  } catch (error) {
    if (error instanceof RateLimitError) throw new Postponed(Math.max(error.retryAfter, error.timeToReset, 500));
    if (!(error instanceof DiscordAPIError) || error.status === 401 || error.status === 408)
      throw new Error(`Discord could not be reached (${causeOf(error)}).`);
    const other = error.status === 403 ? NO_LEAVE : `Discord refused it: ${causeOf(error)}.`;
    throw new Undeliverable(REASONS[error.code] ?? other);
  }
}

/**
 * Takes an old card away and leaves its words. It comes after the new message, which reopens an archived thread.
 * If it fails nothing is lost, since an old button is checked like any other.
 */
function retire(rest: REST, card: LastCard | undefined): void {
  if (card === undefined) return;
  const body = { embeds: [], components: [], allowed_mentions: { parse: [] } };
  rest.patch(Routes.channelMessage(card.channel, card.message), { body }).catch(() => {});
}
