import { ButtonStyle } from "discord.js";
import { Refusal } from "../../basics/refusal.ts";
import { officialOf } from "../../community/fights/actors.ts";
import { offersTo } from "../../community/fights/offered.ts";
import type { Ring, Ringside } from "../../community/fights/ring.ts";
import { Cast, plays } from "../../community/keeping/characters.ts";
import type { FightRow } from "../../community/rows.ts";
import { hashOf } from "../../community/secrets.ts";
import type { Reads } from "../../community/storage.ts";
import type { Visit } from "../../community/visit.ts";
import { canonical } from "../../record/canonical.ts";
import type { Offer } from "../../referee/offer.ts";
import { addressOf, type Button, button } from "../message.ts";

/** All that a move's button, menu or form must remember. */
export interface Ticket {
  fight: string;
  /** How many entries the record had when it was shown. */
  since: number;
  key: string;
  /** The fighter's place in the fight. On a card, which is for everyone, it is blank. */
  who: string;
  /** `quick` leaves the optional fields out, and `sure` does not ask again. */
  way: "quick" | "full" | "sure";
  page: number;
  picks: string;
}

const WAYS = ["quick", "full", "sure"] as const;

export function makeTicket({ fight, since, key, who, way, page, picks }: Ticket): string {
  return addressOf("m", fight, since, key, who, WAYS.indexOf(way), page, picks);
}

export function parseTicket([fight = "", since, key = "", who = "", way, page, picks = ""]: string[]): Ticket {
  return {
    fight,
    since: Number(since) || 0,
    key,
    who,
    way: WAYS[Number(way)] ?? "quick",
    page: Number(page) || 0,
    picks,
  };
}

const digest = (value: unknown): string => hashOf(canonical(value)).slice(0, 8);

/** The same for every fighter who has this move, whomever they aim it at, so that one button serves them all. */
export const buttonKey = ({ do: step, label }: Offer): string => digest([step, label]);

/** Picks are places in lists of choices, so they hold only while those lists do. */
export const exactKey = (offer: Offer): string => digest(offer);

export function placeOf({ summary }: FightRow, { by }: Offer): string {
  return by === undefined ? "s" : String(summary.fighters.findIndex(({ name }) => name === by));
}

export const isOpen = ({ imposed, fingerprint }: FightRow): boolean => imposed === null && fingerprint === null;

/** What the fight waits for first, then what else its awaited fighters may do. */
function inOrder({ summary }: FightRow, offers: readonly Offer[]): Offer[] {
  const rank = ({ by, optional }: Offer): number => (optional ? (summary.waitingFor.includes(by ?? "") ? 1 : 2) : 0);
  return offers.toSorted((a, b) => rank(a) - rank(b));
}

/** What the fighters may do, as anyone may see it. */
export function publicOffers({ rulebook, row }: Ring<Reads>): Offer[] {
  const offers = isOpen(row) ? rulebook.prompt(row.state) : [];
  return inOrder(
    row,
    offers.filter(({ by }) => by !== undefined),
  );
}

export interface Hand {
  /** The fighters that this member plays. */
  fighters: string[];
  /** Their moves, and staff's if the member may rule here. */
  offers: Offer[];
}

export async function handOf(side: Ringside<Reads>, visit: Visit<Reads>): Promise<Hand> {
  const cast = await Cast.of(visit);
  const official = await officialOf(side).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  const fighters = side.row.summary.fighters.flatMap(({ name }) => {
    const character = cast.find(name);
    // Whoever runs a fight plays those in it who are not characters.
    return (character === undefined ? official !== undefined : plays(visit, character)) ? name : [];
  });
  const actors = [
    ...fighters.map((name) => ({ name, official: false })),
    ...(official === undefined ? [] : [{ name: official, official: true }]),
  ];
  const offers = isOpen(side.row) ? actors.flatMap((actor) => offersTo(side, actor)) : [];
  return { fighters, offers: inOrder(side.row, offers) };
}

/** A button for an offer, and a second where it has fields that most leave out. `whose` makes it one fighter's. */
export function buttonsOf(row: FightRow, offer: Offer, whose?: { named: boolean }): Button[] {
  const who = whose === undefined ? "" : placeOf(row, offer);
  const ticket = {
    fight: row.id,
    since: row.length,
    key: (whose ? exactKey : buttonKey)(offer),
    who,
    page: 0,
    picks: "",
  };
  const text = whose?.named ? `${offer.label} (${offer.by ?? "staff"})` : offer.label;
  const style = offer.optional ? ButtonStyle.Secondary : ButtonStyle.Primary;
  const extras = (offer.fields ?? []).filter(({ optional }) => optional).map(({ label }) => label.toLowerCase());
  return [
    button(text, makeTicket({ ...ticket, way: "quick" }), style),
    ...(extras.length === 0 ? [] : [button(`${text} + ${extras.join(", ")}`, makeTicket({ ...ticket, way: "full" }))]),
  ];
}

/** The first button at each address. */
export function distinct(buttons: readonly Button[]): Button[] {
  const seen = new Set<string>();
  return buttons.filter(({ custom_id }) => !seen.has(custom_id) && seen.add(custom_id));
}
