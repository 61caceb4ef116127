import { refuse } from "../../basics/refusal.ts";
import type { Dice } from "../../dice/source.ts";
import { canonical } from "../../record/canonical.ts";
import {
  type Body,
  type Drawn,
  FORMAT,
  proseHash,
  type RecordEntry,
  type RecordFile,
  receiptOf,
  seal,
} from "../../record/entries.ts";
import { checkableDice, openChain, takeKey } from "../../record/keys.ts";
import type { Fields } from "../../referee/schema.ts";
import type { Head } from "../rows.ts";
import { hashOf, newId, newSecret } from "../secrets.ts";
import type { Reads, Writes } from "../storage.ts";

const newSeed = (): string => newSecret(32);

/** Adds entries to a record, in one transaction. Whoever uses it saves `head` in the fight's or the scene's own row. */
export class Scribe {
  head: Head;
  private readonly db: Writes;
  private readonly now: number;

  constructor(db: Writes, { id, community, length, head, opening, chain }: Head, now: number) {
    this.db = db;
    this.head = { id, community, length, head, opening, chain };
    this.now = now;
  }

  /** Starts a record. `opening` is given what every entry zero has. */
  static async open(
    db: Writes,
    community: string | null,
    now: number,
    opening: (common: { format: typeof FORMAT; id: string; commitment: string }) => Body,
  ): Promise<Scribe> {
    const [id, { chain, commitment }] = [newId(), openChain(newSeed())];
    const scribe = new Scribe(db, { id, community, length: 0, head: "", opening: "", chain }, now);
    await scribe.add(opening({ format: FORMAT, id, commitment }));
    scribe.head.opening = scribe.head.head;
    return scribe;
  }

  async add(body: Body): Promise<void> {
    await this.answer(body, undefined, () => ({}));
  }

  /** Adds an entry, and makes the answer that brings its receipt. The answer is kept if the request may be repeated. */
  async answer<A extends Fields>(
    body: Body,
    repeat: Repeat | undefined,
    answerWith: (receipt: string) => A,
  ): Promise<A> {
    const { id: record, community, length: index, head } = this.head;
    const { text, hash } = seal({ ...body, index, at: this.now, previous: index === 0 ? null : head });
    const answer = answerWith(receiptOf({ index, hash }));
    const kept = repeat === undefined ? null : { request: repeat.request, answer };
    await this.db.insert("entries", {
      record,
      index,
      community,
      hash,
      text,
      repeatKey: repeat?.key ?? null,
      repeat: kept,
    });
    this.head = { ...this.head, length: index + 1, head: hash };
    return answer;
  }

  /** After a restore, the old chain's keys may have been shown already. */
  async restartChain(): Promise<void> {
    const { chain, commitment } = openChain(newSeed());
    await this.add({
      kind: "notice",
      text: "The record was restored from a copy, so its dice come from a new chain.",
      commitment,
    });
    this.head.chain = chain;
  }

  /** The dice of the next entry, and what that entry must say about them. */
  async draw(nonce: string | null): Promise<{ dice: Dice; proof: Pick<Drawn, "key" | "nonce" | "commitment"> }> {
    if (this.head.chain === null) await this.restartChain();
    const { key, chain, commitment } = takeKey(this.head.chain as NonNullable<Head["chain"]>, newSeed);
    this.head.chain = chain;
    return {
      dice: checkableDice({ key, nonce, opening: this.head.opening, index: this.head.length }),
      proof: { key, nonce, commitment },
    };
  }

  /** Keeps a player's words for the next entry, and gives the hash that stands for them in it. */
  async keepProse(text: string | undefined, account: string | null): Promise<string | undefined> {
    if (!text) return undefined;
    const { id: record, community, length: index } = this.head;
    const prose = { salt: newSecret(16), text };
    await this.db.insert("texts", { record, index, community, account, prose, hidden: false });
    return proseHash(prose);
  }
}

/** The entries up to a head, so that they agree with it even if more have come since. */
export async function entriesOf(
  db: Reads,
  { id, length }: Pick<Head, "id" | "length">,
  from = 0,
): Promise<RecordEntry[]> {
  const rows = await db.list(
    "entries",
    { record: id, index: { is: ">=", than: from } },
    { limit: Math.max(0, length - from) },
  );
  return rows.map(({ text, hash }) => ({ ...JSON.parse(text), hash }));
}

export async function textsOf(
  db: Reads,
  { id, length }: Pick<Head, "id" | "length">,
  from = 0,
): Promise<RecordFile["texts"]> {
  const rows = await db.list("texts", { record: id, hidden: false, index: { is: ">=", than: from } });
  return rows.filter(({ index }) => index < length).map(({ index, prose }) => ({ index, ...prose }));
}

export async function recordOf(db: Reads, head: Head): Promise<RecordFile> {
  return { format: FORMAT, head: head.head, entries: await entriesOf(db, head), texts: await textsOf(db, head) };
}

/** An Idempotency-Key as one sender's, and the request that came with it, both hashed. */
export interface Repeat {
  key: string;
  request: string;
}

export function repeatOf(sender: unknown, idempotencyKey: string | undefined, request: Fields): Repeat | undefined {
  if (idempotencyKey === undefined) return undefined;
  return { key: hashOf(canonical([sender, idempotencyKey])), request: hashOf(canonical(request)) };
}

/** The first answer to a request that has been made before. */
export async function recall(db: Reads, record: string, repeat: Repeat | undefined): Promise<Fields | undefined> {
  const earlier = repeat && (await db.find("entries", { record, repeatKey: repeat.key }))?.repeat;
  if (!earlier || earlier.request === repeat?.request) return earlier?.answer;
  return refuse("key-reused", "This Idempotency-Key was used for another action; use a new one.");
}
