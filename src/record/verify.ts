import { attempt, Refusal } from "../basics/refusal.ts";
import { counted, excerpt } from "../basics/wording.ts";
import type { Shelf } from "../referee/rulebook.ts";
import { rulebookFrom } from "../rulebooks/files.ts";
import { audit } from "./audit.ts";
import { digest } from "./canonical.ts";
import { type Drawn, proseHash, type RecordEntry, type RecordFile, receiptOf, type Score, seal } from "./entries.ts";
import { checkableDice, hashedBack } from "./keys.ts";
import { entryShape } from "./parse.ts";
import { brokenSeals, stillSealed, unsealed } from "./secrets.ts";

interface Problem {
  code:
    | "altered"
    | "missing"
    | "out-of-order"
    | "cut-short"
    | "wrong-key"
    | "wrong-face"
    | "wrong-reveal"
    | "wrong-ruling"
    | "wrong-receipt";
  entry: number;
  message: string;
}

export interface Verification {
  /** Nothing was tampered with. */
  ok: boolean;
  entries: number;
  /** How many dice were drawn again. */
  dice: number;
  problems: Problem[];
  /** Set when today's rules, of a later version, decide an entry otherwise. That is no tampering. */
  rulesChanged?: string;
  /** What this record cannot prove. */
  notes: string[];
  /** The result on record, when it holds. */
  result?: Score | undefined;
}

export function verify(record: RecordFile, shelf: Shelf, receipts: readonly string[] = []): Verification {
  const { entries } = record;
  const chain = chainProblems(record);
  const shape = entryShape();
  const misshapen = entries.filter((entry) => !shape.safeParse(entry).success);
  const problems = [
    ...chain,
    ...(chain.length > 0 ? [] : misshapen.map(({ index }) => problem("altered", index, "is not a whole entry"))),
    ...(misshapen.length > 0 || !inPlace(entries) ? [] : [...diceProblems(entries), ...sealProblems(entries)]),
    ...(chain.length > 0 ? [] : textProblems(record)),
    ...receipts.flatMap((receipt) => receiptProblem(entries, receipt) ?? []),
  ];
  if (problems.length > 0) return { ok: false, entries: entries.length, dice: 0, problems, notes: [] };
  const dice = entries.flatMap((entry) => (isDrawn(entry) ? entry.rolls.flatMap(({ faces }) => faces) : [])).length;
  const [sealed] = stillSealed(entries);
  const known = unsealed(entries).slice(0, sealed);
  const rulings = checkRulings(known, shelf);
  if (sealed !== undefined)
    rulings.notes.push(
      `Entry ${sealed} is a secret move: the rulings from there on can be checked once it is revealed.`,
    );
  const ok = rulings.problems.length === 0;
  const result = ok ? known.findLast((entry) => "score" in entry)?.score : undefined;
  return { ok, entries: entries.length, dice, ...rulings, notes: [...rulings.notes, ...limitsOf(entries)], result };
}

const problem = (code: Problem["code"], entry: number, what: string): Problem => ({
  code,
  entry,
  message: `Entry ${entry} ${what}.`,
});
const isDrawn = (entry: RecordEntry): entry is RecordEntry & Drawn =>
  entry.kind === "action" || entry.kind === "procedure";
const inPlace = (entries: readonly RecordEntry[]): boolean => entries.every(({ index }, at) => index === at);

function chainProblems({ entries, head }: RecordFile): Problem[] {
  const altered = entries.filter(({ hash, ...entry }) => seal(entry).hash !== hash);
  if (altered.length > 0)
    return altered.map(({ index }) => problem("altered", index, "was changed: it no longer matches its hash"));
  const at = entries.findIndex(({ index }, place) => index !== place);
  if (at >= 0) {
    const stands = entries[at]?.index ?? 0;
    if (stands < at) return [problem("out-of-order", stands, "stands twice")];
    if (!entries.some(({ index }) => index === at)) return [problem("missing", at, "is missing")];
    return [problem("out-of-order", at, `is out of order: entry ${stands} stands in its place`)];
  }
  const broken = entries.findIndex(({ previous }, place) => previous !== (entries[place - 1]?.hash ?? null));
  if (broken >= 0)
    return [problem("altered", Math.max(0, broken - 1), "is not the one that the next entry was chained to")];
  if (entries.at(-1)?.hash === head) return [];
  return [
    problem(
      "cut-short",
      entries.length,
      "is missing, or the last entry was replaced: the record does not end at its head",
    ),
  ];
}

function diceProblems(entries: readonly RecordEntry[]): Problem[] {
  const opening = entries[0]?.hash ?? "";
  const problems: Problem[] = [];
  let promised: string | undefined;
  for (const entry of entries) {
    if (isDrawn(entry)) {
      if (hashedBack(entry.key) !== promised)
        problems.push(problem("wrong-key", entry.index, "has a key that was never promised"));
      const dice = checkableDice({ ...entry, opening });
      for (const { faces, sides } of entry.rolls) {
        const due = dice.roll("", faces.length, sides).join(" ");
        if (due !== faces.join(" "))
          problems.push(
            problem("wrong-face", entry.index, `shows ${excerpt(faces.join(" "))}, but its key rolls ${excerpt(due)}`),
          );
      }
      promised = entry.key;
    }
    promised = entry.commitment ?? promised;
  }
  return problems;
}

function sealProblems(entries: readonly RecordEntry[]): Problem[] {
  return brokenSeals(entries).map(({ entry, fault }) => problem("wrong-reveal", entry, fault));
}

function textProblems({ entries, texts }: RecordFile): Problem[] {
  const promised = new Map(entries.map((entry) => [entry.index, isDrawn(entry) ? entry.prose : undefined]));
  const changed = texts.filter((prose) => promised.get(prose.index) !== proseHash(prose));
  return changed.map(({ index }) => problem("altered", index, "has other words than its author wrote"));
}

/** An entry's number, and the start of its hash. */
const RECEIPT = /^(\d{1,9})-[0-9a-f]{24}$/;

function receiptProblem(entries: readonly RecordEntry[], typed: string): Problem | undefined {
  const receipt = typed.trim().toLowerCase();
  const index = Number(RECEIPT.exec(receipt)?.[1] ?? -1);
  if (index < 0)
    return {
      code: "wrong-receipt",
      entry: 0,
      message: `"${excerpt(typed)}" is not a receipt: one is a number, a dash and 24 characters.`,
    };
  const entry = entries.find((each) => each.index === index);
  if (entry === undefined)
    return problem("cut-short", index, `is not in the record, though the receipt ${receipt} is for it`);
  return receiptOf(entry) === receipt
    ? undefined
    : problem("wrong-receipt", index, `is not the one that the receipt ${receipt} is for`);
}

function checkRulings(
  entries: readonly RecordEntry[],
  shelf: Shelf,
): Pick<Verification, "problems" | "rulesChanged" | "notes"> {
  const [opening] = entries;
  if (opening?.kind !== "fight")
    return { problems: [], notes: ["This is a scene: its rulings lean on the books, and were not decided again."] };
  const { source } = opening;
  const rulebook =
    source === undefined ? shelf.find(({ id }) => id === opening.rulebook) : attempt(() => rulebookFrom(source));
  if (rulebook instanceof Refusal)
    return {
      problems: [
        { code: "wrong-ruling", entry: 0, message: `Entry 0 has a rulebook that does not load: ${rulebook.message}` },
      ],
      notes: [],
    };
  if (rulebook === undefined)
    return {
      problems: [
        problem("wrong-ruling", 0, `names the rulebook "${excerpt(opening.rulebook)}", which is not known here`),
      ],
      notes: [],
    };
  const notes = opening.tallied
    ? ["This fight was tallied from a transcript: its dice were not ours, and cannot be checked."]
    : [];
  if (source !== undefined)
    notes.push(
      `The rules are the record's own copy of "${excerpt(rulebook.name)}". Compare its hash with your community's: ${digest(source)}.`,
    );
  const { difference, reworded } = audit(opening, entries, rulebook);
  if (reworded.length > 0) {
    const which = excerpt(reworded.join(", "));
    notes.push(`This Dicewarden words entry ${which} otherwise than the record does: go by the faces and the score.`);
  }
  if (difference === undefined) return { problems: [], notes };
  const message = `At entry ${difference.entry}, ${difference.message}`;
  if (opening.version === rulebook.version)
    return { problems: [{ code: "wrong-ruling", entry: difference.entry, message }], notes };
  const rulesChanged = `The rules have changed: this was fought under version ${opening.version}, and this is version ${rulebook.version}. ${message}`;
  return { problems: [], rulesChanged, notes };
}

function limitsOf(entries: readonly RecordEntry[]): string[] {
  const bare = entries.filter((entry) => isDrawn(entry) && entry.nonce === null && entry.rolls.length > 0);
  const restarts = entries.filter((entry) => entry.kind === "notice" && entry.commitment !== undefined);
  const which = excerpt(bare.map(({ index }) => index).join(", "));
  const lapses = entries.flatMap((entry) => (entry.kind === "notice" ? (entry.lapses ?? []) : []));
  return [
    ...lapses.map((index) => `The secret move of entry ${index} was never revealed, and did not count.`),
    ...(bare.length === 0
      ? []
      : [
          `${counted(bare.length, "roll")} had no player's nonce, so the host could have picked the faces (entry ${which}).`,
        ]),
    ...restarts.map(
      ({ index }) =>
        `The host started a new chain at entry ${index}. The next roll is proven only to a player who saw that entry before acting.`,
    ),
  ];
}
