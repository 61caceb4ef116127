import * as z from "zod";
import { ROLES } from "../community/rows.ts";
import { OUTCOMES } from "../referee/verdict.ts";

// What the routes answer. The compiler holds each use case to its route's schema. More fields may come.

const [text, number, truth] = [z.string(), z.number(), z.boolean()];
const maybe = z.optional;
const fields = z.record(text, z.unknown());
const names = z.array(text);
const place = { line: maybe(number), file: maybe(text), post: maybe(number) };

export const refusal = z.object({ code: text, message: text, line: maybe(number) });
export const pageOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), next: text.nullable() });

const remarks = z.array(z.object({ code: text, message: text, fighter: maybe(text), rule: maybe(text), ...place }));
const working = z.array(z.object({ round: maybe(number), text, rule: maybe(text), ...place }));
const rolls = z.array(z.object({ label: maybe(text), sides: number, faces: z.array(number).readonly() }));
const fighter = z.object({
  name: text,
  side: maybe(text),
  score: maybe(number),
  health: maybe(number),
  mana: maybe(number),
  xp: maybe(number),
  dice: maybe(text),
  condition: maybe(text),
});

const summary = z.object({
  rulebook: text,
  type: text,
  title: text,
  terms: fields,
  status: z.enum(["finished", "unfinished", "needs-answer"]),
  outcome: maybe(z.enum(OUTCOMES)),
  winners: names,
  reason: maybe(text),
  rule: maybe(text),
  fighters: z.array(fighter),
  waitingFor: names,
  deadline: maybe(text),
});

const verdict = summary.extend({
  findings: remarks,
  notes: remarks,
  questions: z.array(z.object({ id: text, ask: text, choices: names, ...place })),
  assumptions: z.array(z.object({ option: text, value: z.unknown(), meaning: text })),
  working,
});

export const ruling = z.object({
  fights: z.array(verdict),
  format: maybe(text),
  thread: maybe(z.object({ kind: text, message: text })),
  notes: maybe(remarks),
});

const live = { id: text, actions: number, clock: maybe(z.enum(["paused", "overdue"])) };
const offer = z.object({
  by: maybe(text),
  do: text,
  label: text,
  optional: maybe(truth),
  secret: maybe(truth),
  fixed: maybe(fields),
  fields: maybe(z.array(z.unknown())),
});

export const standing = summary.extend(live);
const belongsTo = z.object({ id: text, name: text });
const viewer = z.object({
  plays: names,
  referees: truth,
  overrules: truth,
  hidesText: truth,
  disputes: truth,
  joins: z.array(z.object({ do: text, summary: text, names, keys: z.array(z.unknown()) })),
});
export const fight = verdict.extend({
  ...live,
  offers: z.array(offer),
  you: viewer,
  secrets: maybe(z.array(z.object({ fighter: text, move: maybe(text) }))),
  source: maybe(text),
  receipt: text,
  expiresAt: maybe(text),
  community: maybe(belongsTo),
  scene: maybe(text),
  tournament: maybe(text),
  tallied: maybe(truth),
});
export const move = standing.extend({ receipt: text, rolls, working, findings: remarks, notes: remarks });
export const listedFight = standing.extend({ scene: text.nullable(), startedAt: text });
export const quickFight = z.object({
  id: text,
  seats: z.record(text, text),
  links: z.record(text, text),
  refereeSeat: maybe(text),
  refereeLink: maybe(text),
  expiresAt: text,
});
export const seat = z.object({ fighter: text, seat: text, link: text });
export const record = z.object({
  format: text,
  head: text,
  entries: z.array(z.object({ index: number, at: number, kind: text, previous: text.nullable(), hash: text })),
  texts: z.array(z.object({ index: number, salt: text, text })),
});

export const made = z.object({ id: text });
export const token = z.object({ token: text });
export const link = z.object({ id: text, link: text, expiresAt: text });
export const account = z.object({
  id: text,
  username: text,
  email: text.nullable(),
  founder: truth,
  hasPassword: truth,
  communities: z.array(z.object({ id: text, name: text, role: text })),
});
export const community = z.object({
  id: text,
  name: text,
  rulebook: text,
  rulebookHash: text.nullable(),
  options: fields,
  transcripts: z.unknown(),
  timezone: text,
  defaultsWaitForStaff: truth,
  hideOdds: truth,
});
export const forms = z.object({
  name: text,
  summary: text,
  official: maybe(text),
  types: z.record(text, text),
  namesRounds: truth,
  sheet: fields,
  terms: fields,
  options: fields,
  parts: fields,
  procedures: z.array(z.object({ name: text, summary: text, by: z.enum(["fighter", "staff", "anyone"]), fields })),
  rosterColumns: names,
});
export const rulebook = z.object({ id: text, name: text, hash: text.nullable(), source: text.nullable() });
export const adoption = rulebook.extend({
  sheets: z.array(z.object({ name: text, dropped: names, added: names, misfit: maybe(text) })),
  fightsGoingOn: number,
  challengesWithdrawn: number,
  tournamentsChanged: names,
});
export const member = z.object({ id: text, username: text.nullable(), role: z.enum(ROLES), banned: truth });

const balance = { counts: z.record(text, number), marks: fields };
export const subject = z.object({
  character: maybe(text),
  other: maybe(text),
  group: maybe(text),
  scene: maybe(text),
  place: maybe(text),
  period: maybe(text),
});
export const ledgerPage = subject.extend(balance);
const topic = maybe(z.object({ kind: text, name: text }).describe("What the id beside it stands for."));
export const posting = z.object({
  id: text,
  position: number,
  source: text,
  topic,
  revision: number,
  at: text,
  effects: z.array(z.unknown()),
  working: maybe(text),
  reversed: truth,
});
export const character = z.object({
  id: text,
  name: text,
  aliases: names,
  player: text.nullable(),
  mine: truth,
  standing: z.enum(["pending", "active", "retired"]),
  sheet: fields,
  sheets: z.array(z.object({ since: text, sheet: fields })),
  ...balance,
});
export const profile = character.extend({
  kept: fields,
  figures: z.array(z.object({ label: text, value: text, working: names })),
  choices: fields,
});
export const leaderboard = z.object({
  characters: z.array(
    z.object({ id: text, name: text, fights: number, won: number, lost: number, counts: balance.counts }),
  ),
});
export const roster = z.object({
  imported: truth,
  rows: z.array(
    z.object({
      line: number,
      name: text,
      player: maybe(text),
      aliases: maybe(names),
      sheet: maybe(fields),
      balances: maybe(fields),
      error: maybe(text),
    }),
  ),
  notes: names,
});

export const scene = z.object({ id: text, name: text, entries: number });
export const procedure = z.object({ working: text, result: fields, rolls, receipt: text });
export const challengeStatus = z.enum(["open", "accepted", "declined", "withdrawn", "lapsed", "defaulted"]);
export const challenge = z.object({
  id: text,
  scene: text,
  type: text,
  terms: fields,
  fighters: z.array(z.looseObject({ name: text })),
  official: text.nullable(),
  agreed: names,
  revision: number,
  status: challengeStatus,
  binding: text.nullable(),
  answerBy: text,
  fight: text.nullable(),
});
export const awaitedChallenge = challenge.extend({ waitingFor: names });
export const turns = z.object({
  turns: z.array(standing.extend({ community: belongsTo, mine: names })),
  challenges: z.array(challenge.extend({ community: belongsTo, mine: names })),
});
export const submission = z.object({
  id: text,
  status: z.enum(["waiting", "approved", "rejected"]),
  scene: text.nullable(),
  ruling,
  fights: z.array(text.nullable()),
  transcript: text.nullish(),
});

export const task = z.object({ id: text, kind: text, about: text, topic, text, by: text.nullable(), at: text });
export const deed = z.object({
  id: text,
  did: text,
  about: text,
  topic,
  reason: text,
  detail: fields,
  by: text.nullable(),
  at: text,
});

const pairing = z.object({
  round: number,
  number,
  fighters: names,
  stage: text,
  winner: text.nullable(),
  wonBy: text.nullable(),
});
export const tournament = z.object({
  id: text,
  name: text,
  type: text.nullable(),
  terms: fields,
  entrants: names,
  rounds: z.array(z.array(pairing)),
  bouts: z.array(z.object({ fight: text, round: number, match: number, rematch: truth, reviewed: maybe(truth) })),
  champion: text.nullable(),
  advice: maybe(text),
});
