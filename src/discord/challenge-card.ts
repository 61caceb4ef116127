import { ButtonStyle } from "discord.js";
import { isoTime } from "../basics/calendar.ts";
import { Refusal } from "../basics/refusal.ts";
import { listOf } from "../basics/wording.ts";
import { admit, partOf } from "../community/fights/admission.ts";
import type { Challenge } from "../community/rows.ts";
import type { ShownChallenge } from "../community/scenes/challenges.ts";
import type { Reads } from "../community/storage.ts";
import type { Hall } from "../community/visit.ts";
import { addressOf, button, COLOURS, type Message, rowsOf } from "./message.ts";
import { asMany, bold, clip, moment, plain } from "./text.ts";
import { makeKeys } from "./typed-keys.ts";

/** An open challenge: all that is to be agreed to, and the buttons that answer it. */
export async function challengeCard(hall: Hall<Reads>, challenge: Challenge): Promise<Message> {
  const { id, revision, type, terms, fighters, official, agreed, binding, answerBy } = challenge;
  const title = await admit(hall, challenge).then(
    ({ verdict }) => verdict.title,
    (error: unknown) => {
      if (error instanceof Refusal) return `${type}, which could not start now: ${error.message}`;
      throw error;
    },
  );
  const party = (name: string, part: string): string =>
    `${agreed.includes(name) ? "✅" : "⬜"} ${bold(clip(name, 40))}${part && ` · ${plain(clip(part, 60))}`}`;
  const parties = [
    ...fighters.map((fighter) => party(fighter.name, makeKeys(partOf(hall, fighter)))),
    ...(official === null ? [] : [party(official, hall.rulebook.official ?? "")]),
  ];
  const lines = [
    bold(clip(title, 200)),
    ...(Object.keys(terms).length === 0 ? [] : [clip(plain(`Terms: ${makeKeys(terms)}`), 600)]),
    asMany(parties, 2400),
    ...(binding === null ? [] : [clip(plain(binding), 400)]),
    `Answer by ${moment(isoTime(answerBy))}.`,
  ];
  const to = (handler: string): string => addressOf(handler, id, revision);
  const chosen = hall.rulebook.upkeep?.chosen ?? [];
  return {
    embeds: [{ description: lines.join("\n"), color: COLOURS.open }],
    rows: rowsOf([
      button("Accept", to("accept"), ButtonStyle.Success),
      ...(chosen.length === 0 ? [] : [button(`Accept + ${chosen.join(", ")}`, to("bring"))]),
      button("Decline", to("decline"), ButtonStyle.Danger),
      button("Offer other terms", to("amend")),
      ...(hall.community.hideOdds ? [] : [button("Odds", to("odds"))]),
    ]),
  };
}

/** One line on where a challenge has got to. */
export function closingOf({ fighters, status, type, revision }: ShownChallenge): string {
  const [challenger = "", ...others] = fighters.map(({ name }) => name);
  const [from, to] = [bold(challenger), plain(clip(listOf(others), 300))];
  if (status === "open") return `${from} challenges ${to} (${plain(type)})${revision > 1 ? ", on new terms" : ""}.`;
  return `${from}'s challenge to ${to} ${status === "lapsed" ? "has" : "is"} ${status}.`;
}
