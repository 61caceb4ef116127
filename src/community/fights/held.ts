import { type Move, proseHash } from "../../record/entries.ts";
import { type Secret, sealedAs, sealOf } from "../../record/secrets.ts";
import type { Fight } from "../../referee/fight.ts";
import type { Offer } from "../../referee/offer.ts";
import type { Action } from "../../referee/rulebook.ts";
import { plays } from "../keeping/characters.ts";
import type { FightRow, Held } from "../rows.ts";
import { newSecret } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { castOf } from "./actors.ts";
import type { Ring, Ringside } from "./ring.ts";

// A secret move is in the fight's row alone until its reveal. The record, and so all that is told from it, has its seal.

/** The fight as an onlooker knows it: as if nobody had made their secret move yet. */
export function publicState({ state, held }: Pick<FightRow, "state" | "held">): unknown {
  return held === null ? state : held.without.state;
}

/** A move as the record is to have it, and what the row is to hold back. */
interface Withheld {
  entry: Move;
  held: Held | null;
}

/** Seals a move that the others must not see yet, or opens what is held once nothing is hidden any more. */
export async function withhold(ring: Ring, fight: Fight, move: Move, words: Words): Promise<Withheld> {
  const { row, rulebook } = ring;
  const hidden = fight.ending === undefined ? (rulebook.secrets?.(fight.state) ?? []) : [];
  const { by } = move.action;
  if (move.retracts === undefined && hidden.includes(by) && !rulebook.secrets?.(row.state).includes(by))
    return seal(row, move, words);
  if (row.held === null) return { entry: move, held: null };
  // A move that was taken back stays shut for now, since its player may well choose it again.
  if (hidden.length > 0 || (move.retracts !== undefined && fight.ending === undefined))
    return { entry: move, held: row.held };
  await releaseWords(ring, row.held);
  return { entry: { ...move, opens: row.held.moves.map(({ secret }) => secret) }, held: null };
}

interface Words {
  /** The entry that they come with. */
  index: number;
  text: string | undefined;
  account: string | null;
}

/** The player's words wait with the move, which they would give away. */
function seal(row: FightRow, move: Move, { index, text, account }: Words): Withheld {
  const { action, events, rolls, working, findings, notes, assumptions } = move;
  if (rolls.length > 0) throw new Error(`The secret step "${action.do}" rolled dice, which would give it away.`);
  const told = { working, findings, notes, assumptions };
  const secret: Secret = { index, salt: newSecret(16), action, events, ...told };
  const prose = text ? { salt: newSecret(16), text } : undefined;
  const { moves = [], without = { state: row.state, summary: row.summary } } = row.held ?? {};
  return {
    entry: { ...move, ...sealedAs(action), sealed: sealOf(secret), prose: prose && proseHash(prose) },
    held: { moves: [...moves, { secret, prose, account }], without },
  };
}

async function releaseWords({ db, row: { id: record, community } }: Ring, { moves }: Held): Promise<void> {
  for (const { secret, prose, account } of moves) {
    const erased = account !== null && (await db.find("accounts", { id: account })) === undefined;
    if (prose !== undefined && !erased)
      await db.insert("texts", { record, index: secret.index, community, account, prose, hidden: false });
  }
}

export interface ShownSecret {
  fighter: string;
  /** The move in words, for its own player alone. */
  move?: string;
}

export async function secretsFor(side: Ringside<Reads>): Promise<ShownSecret[]> {
  const { row, rulebook, seat, visit } = side;
  const hidden = row.status === "finished" ? [] : (rulebook.secrets?.(row.state) ?? []);
  const played = visit && hidden.length > 0 ? (await castOf(side)).filter((character) => plays(visit, character)) : [];
  const own = [seat?.fighter, ...played.map(({ name }) => name)];
  return hidden.map((fighter) => {
    const held = row.held?.moves.findLast(({ secret }) => secret.action.by === fighter);
    if (held === undefined || !own.includes(fighter)) return { fighter };
    return { fighter, move: inWords(held.secret.action, rulebook.prompt(publicState(row), fighter)) };
  });
}

function inWords({ by, do: step, at: _at, words: _words, ...choices }: Action, offers: readonly Offer[]): string {
  const label =
    offers.find((offer) => offer.by === by && offer.do === step && offer.fixed === undefined)?.label ?? step;
  return [
    label,
    ...Object.entries(choices).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`)),
  ].join(", ");
}
