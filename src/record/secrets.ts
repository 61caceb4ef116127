import type { Action, FightEvent } from "../referee/rulebook.ts";
import { canonical, digest } from "./canonical.ts";
import type { Move, RecordEntry, Told } from "./entries.ts";

/** What a sealed entry stands for. It is in the record once a later entry opens it. */
export interface Secret extends Told {
  /** The sealed entry. */
  index: number;
  /** Without it, anyone could try each possible move against the seal. */
  salt: string;
  action: Action;
  events: FightEvent[];
}

export function sealOf(secret: Secret): string {
  return digest(canonical(secret));
}

/** All that a sealed entry says of its move. */
export function sealedAs({ by, at }: Action): Told & { action: Action; events: FightEvent[] } {
  const working = [{ text: `${by} has chosen a move in secret.` }];
  return { action: { by, do: "secret", at }, events: [], working, findings: [], notes: [], assumptions: [] };
}

/** The secrets that these entries have opened, by the index of their sealed entries. */
export function openedIn(entries: readonly RecordEntry[]): Map<number, Secret> {
  const secrets = entries.flatMap((entry) => (entry.kind === "action" ? (entry.opens ?? []) : []));
  return new Map(secrets.map((secret) => [secret.index, secret]));
}

/** The sealed entries that have been neither opened nor given up. */
export function stillSealed(entries: readonly RecordEntry[]): number[] {
  const opened = openedIn(entries);
  const lapsed = new Set(entries.flatMap((entry) => (entry.kind === "notice" ? (entry.lapses ?? []) : [])));
  const sealed = entries.filter((entry) => entry.kind === "action" && entry.sealed !== undefined);
  return sealed.map(({ index }) => index).filter((index) => !opened.has(index) && !lapsed.has(index));
}

/** The entries with each known secret in the place of its seal, so that they can be followed or decided again. */
export function unsealed(entries: readonly RecordEntry[], held: readonly Secret[] = []): RecordEntry[] {
  const secrets = openedIn(entries);
  for (const secret of held) secrets.set(secret.index, secret);
  return entries.map((entry) => {
    const secret = secrets.get(entry.index);
    if (secret === undefined || entry.kind !== "action") return entry;
    const { action, events, working } = secret;
    return { ...entry, action, events, working, sealed: undefined };
  });
}

/** The sealed entries that have not been opened so far, by index. */
type Seals = Map<number, Move>;

/** Where a record opens what it never sealed, or leaves sealed what it had to open. */
export function brokenSeals(entries: readonly RecordEntry[]): { entry: number; fault: string }[] {
  const seals: Seals = new Map();
  return entries.flatMap((entry) => {
    const lapses = entry.kind === "notice" ? (entry.lapses ?? []) : [];
    const faults = [
      ...lapses.filter((index) => !seals.delete(index)).map((index) => `gives up entry ${index}, which is not sealed`),
      ...(entry.kind === "action" ? faultsOf(entry, seals) : []),
    ];
    return faults.map((fault) => ({ entry: entry.index, fault }));
  });
}

function* faultsOf(move: Move & { index: number }, seals: Seals): Generator<string> {
  for (const secret of move.opens ?? []) {
    const seal = seals.get(secret.index);
    if (seal?.sealed !== sealOf(secret) || seal.action.by !== secret.action.by)
      yield `reveals another move than the one that entry ${secret.index} sealed`;
    seals.delete(secret.index);
  }
  if (move.sealed !== undefined) {
    if (move.events.length + move.rolls.length > 0 || move.imposed !== undefined || move.retracts !== undefined)
      yield "is sealed, yet moves the fight on";
    seals.set(move.index, move);
  }
  if (move.score?.outcome !== undefined && seals.size > 0) yield "ends the fight with a move still sealed";
}
