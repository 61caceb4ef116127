import type { Chain } from "../record/keys.ts";
import type { Secret } from "../record/secrets.ts";
import type { Effect } from "../referee/books.ts";
import type { Bracket } from "../referee/bracket.ts";
import type { StoredAccount } from "../referee/ledger.ts";
import type { Options, Setup } from "../referee/rulebook.ts";
import type { Fields } from "../referee/schema.ts";
import type { Ending, Ruling, Verdict } from "../referee/verdict.ts";
import type { HouseFormats } from "../transcripts/reader.ts";
import type { Channel, Identity, Letter, Memo, Place } from "./outside/rows.ts";
import type { Trace } from "./scenes/sameness.ts";

// What is kept. Times are milliseconds since 1970. Where an id is a hash, it is that of a secret that we do not keep.

export const ROLES = ["player", "referee", "staff", "owner"] as const;
export type Role = (typeof ROLES)[number];

export interface Account {
  id: string;
  username: string;
  folded: string;
  email: string | null;
  password: string | null;
  /** The hash of the calendar feed's secret. */
  calendar: string | null;
  /** May found communities, and invite others to. */
  founder: boolean;
}

interface Token {
  id: string;
  hash: string;
  account: string;
  /** Null for a log-in. */
  name: string | null;
  createdAt: number;
  expiresAt: number | null;
}

/** A link that works once. */
export interface Link {
  id: string;
  hash: string;
  purpose: "first-owner" | "founder" | "invitation" | "reset";
  community: string | null;
  role: Role | null;
  account: string | null;
  issuer: string | null;
  expiresAt: number;
}

export interface Community {
  id: string;
  name: string;
  rulebook: string;
  /** Set when the rulebook is a file of the community's own. */
  rulebookHash: string | null;
  /** As written, with no defaults filled in. */
  options: Options;
  transcripts: HouseFormats;
  timezone: string;
  defaultsWaitForStaff: boolean;
  hideOdds: boolean;
}

/** One version of a community's own rulebook. Its id is the community's and the file's hash. */
interface RulebookRow {
  id: string;
  community: string;
  source: string;
}

export interface Member {
  id: string;
  community: string;
  account: string;
  role: Role;
  banned: boolean;
}

export interface CharacterRow {
  id: string;
  community: string;
  name: string;
  aliases: string[];
  owner: string | null;
  /** Oldest first. Each holds from its day until the next, and ages by the calendar. */
  sheets: { since: number; sheet: Fields }[];
  /** A player's new character waits for staff. */
  standing: "pending" | "active" | "retired";
}

/** The end of a record, to which the next entry is added. */
export interface Head {
  id: string;
  community: string | null;
  /** How many entries there are. */
  length: number;
  head: string;
  opening: string;
  /** Null after a restore: its keys may have been shown since the backup. */
  chain: Chain | null;
}

export interface Scene extends Head {
  community: string;
  name: string;
}

/** A fight's verdict without what its entries tell. */
export type Summary = Pick<
  Verdict,
  | "rulebook"
  | "type"
  | "title"
  | "terms"
  | "status"
  | "outcome"
  | "winners"
  | "reason"
  | "rule"
  | "fighters"
  | "waitingFor"
> &
  Fields;

export interface FightRow extends Head {
  scene: string | null;
  /** The character behind each fighter. Empty in a quick fight. */
  cast: { name: string; character: string }[];
  /** The rulebook file that it began under, unless its rulebook ships. */
  source: string | null;
  setup: Setup;
  state: unknown;
  /** Set while a secret move is in `state` but only sealed in the record. Neither may then be shown to anyone. */
  held: Held | null;
  imposed: Ending | null;
  summary: Summary;
  status: "unfinished" | "finished";
  actions: number;
  /** Goes up each time that the fight gets another ending. */
  revision: number;
  /** Set for a tallied fight, from the transcript and the place in it that it was entered from. */
  fingerprint: string | null;
  tournament: string | null;
  clock: Clock;
  /** When the clock next needs looking at: a reminder, or the deadline. */
  wakeAt: number | null;
  startedAt: number;
  /** A quick fight is deleted then, unless someone acts. */
  expiresAt: number | null;
}

export interface Held {
  moves: { secret: Secret; prose?: { salt: string; text: string } | undefined; account: string | null }[];
  /** The fight as it would stand if none of them had been made. */
  without: { state: unknown; summary: Summary };
}

export interface Clock {
  /** How far the fight's own time lags behind ours, through pauses and extensions. */
  lag: number;
  /** The rules' deadline, in the fight's own time. */
  due?: number | undefined;
  /** The same in our time. */
  deadline?: number | undefined;
  pausedAt?: number | undefined;
  /** The deadline has passed, and staff have not yet said what follows. */
  overdue?: true | undefined;
}

export interface Seat {
  id: string;
  fight: string;
  /** Null for the referee's. */
  fighter: string | null;
}

interface EntryRow {
  record: string;
  index: number;
  community: string | null;
  hash: string;
  /** The canonical text, byte for byte as it was hashed. */
  text: string;
  /** The hash of the seat and its Idempotency-Key, with what was asked and answered. */
  repeatKey: string | null;
  repeat: { request: string; answer: Fields } | null;
}

interface TextRow {
  record: string;
  index: number;
  community: string | null;
  account: string | null;
  prose: { salt: string; text: string };
  hidden: boolean;
}

/** Effects that were entered in the books together. */
export interface Posting {
  id: string;
  community: string;
  /** Postings are applied in this order. One that replaces another takes its place. */
  position: number;
  /** The fight, scene or staff entry that it came from. */
  source: string;
  /** A fight's verdict revision; 0 for anything else. */
  revision: number;
  at: number;
  effects: Effect[];
  reversed: boolean;
}

/** The sum of the postings on one subject. */
export interface PageRow extends StoredAccount {
  id: string;
  community: string;
}

export interface Entrant extends Fields {
  name: string;
}

export interface Challenge {
  id: string;
  community: string;
  scene: string;
  type: string;
  terms: Fields;
  /** The challenger first. */
  fighters: Entrant[];
  official: string | null;
  /** Who has agreed to the terms as they now stand. */
  agreed: string[];
  revision: number;
  status: "open" | "accepted" | "declined" | "withdrawn" | "lapsed" | "defaulted";
  /** The rule by which it must be answered. */
  binding: string | null;
  answerBy: number;
  wakeAt: number | null;
  fight: string | null;
}

/** A transcript that was handed in. */
export interface Submission {
  id: string;
  community: string;
  account: string;
  scene: string | null;
  /** Null once its author has erased it. */
  transcript: string | null;
  ruling: Ruling;
  /** For each fight of the ruling; null for one that has not finished. */
  fights: (Tallied | null)[];
  status: "waiting" | "approved" | "rejected";
}

export interface Tallied {
  /** The hash of the community's own rulebook that it was tallied under. */
  rulebookHash?: string | null;
  setup: Setup;
  state: unknown;
  startedAt: number;
  /** When it ended. */
  foughtAt: number;
  trace: Trace;
  /** The fighters who have no character. */
  strangers: string[];
  /** The fight in the books, once there is one. */
  fight?: string | undefined;
}

/** Something that waits for staff. */
export interface Task {
  id: string;
  community: string;
  kind: "dispute" | "default" | "transcript" | "character" | "leaned-on" | "undelivered" | "one-player" | "owed";
  /** The id of the fight, challenge, submission, scene or character, or a line of messages. */
  about: string;
  text: string;
  /** Whoever wrote the text. */
  account: string | null;
  at: number;
  open: boolean;
}

export interface LogRow {
  id: string;
  community: string;
  account: string | null;
  did: string;
  about: string;
  reason: string;
  detail: Fields;
  at: number;
}

export interface Tournament {
  id: string;
  community: string;
  name: string;
  /** Null where the rulebook names each round's type itself. */
  type: string | null;
  terms: Fields;
  bracket: Bracket;
  /** The fights so far, each with its place in the bracket. */
  bouts: { fight: string; round: number; match: number; rematch: boolean; reviewed?: true }[];
}

/** One number that the servers share: when one was last running, or how often a log-in has failed. */
interface Counter {
  id: string;
  value: number;
  expiresAt: number | null;
}

export interface Tables {
  accounts: Account;
  tokens: Token;
  links: Link;
  communities: Community;
  rulebooks: RulebookRow;
  members: Member;
  characters: CharacterRow;
  scenes: Scene;
  fights: FightRow;
  seats: Seat;
  entries: EntryRow;
  texts: TextRow;
  postings: Posting;
  pages: PageRow;
  challenges: Challenge;
  submissions: Submission;
  tasks: Task;
  log: LogRow;
  tournaments: Tournament;
  places: Place;
  identities: Identity;
  channels: Channel;
  memos: Memo;
  letters: Letter;
  counters: Counter;
}
