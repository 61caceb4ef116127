import type { Dialect } from "../store.ts";

const HEAD = "length integer, head text, opening text, chain text?";

/** Each column's name and type; a ? allows null. A table is keyed by `id`, or else by its first two columns. */
const TABLES = {
  accounts: "id text, username text?, folded text?, email text?, password text?, calendar text?, founder integer",
  tokens: "id text, hash text, account text, name text?, createdAt bigint, expiresAt bigint?",
  links: "id text, hash text, purpose text, community text?, role text?, account text?, issuer text?, expiresAt bigint",
  communities:
    "id text, name text, rulebook text, rulebookHash text?, options text, transcripts text, timezone text, defaultsWaitForStaff integer, hideOdds integer",
  rulebooks: "id text, community text, source text",
  members: "id text, community text, account text, role text, banned integer",
  characters: "id text, community text, name text, aliases text, owner text?, sheets text, standing text",
  scenes: `id text, community text, ${HEAD}, name text`,
  fights: `id text, community text?, ${HEAD}, scene text?, cast text, setup text, state text, imposed text?, summary text,
    status text, actions integer, revision integer, fingerprint text?, tournament text?, clock text, wakeAt bigint?,
    startedAt bigint, expiresAt bigint?, held text?, source text?`,
  seats: "id text, fight text, fighter text?",
  entries: "record text, index integer, community text?, hash text, text text, repeatKey text?, repeat text?",
  texts: "record text, index integer, community text?, account text?, prose text, hidden integer",
  postings:
    "id text, community text, position integer, source text, revision integer, at bigint, effects text, reversed integer",
  pages: "id text, community text, subject text, counts text, marks text",
  challenges: `id text, community text, scene text, type text, terms text, fighters text, official text?, agreed text,
    revision integer, status text, binding text?, answerBy bigint, wakeAt bigint?, fight text?`,
  submissions:
    "id text, community text, account text, scene text?, transcript text?, ruling text, fights text, status text",
  tasks: "id text, community text, kind text, about text, text text, account text?, at bigint, open integer",
  log: "id text, community text, account text?, did text, about text, reason text, detail text, at bigint",
  tournaments: "id text, community text, name text, type text?, terms text, bracket text, bouts text",
  places: "id text, community text, platform text, address text, staffRole text?, staffChannel text?, keys text?",
  identities: "id text, realm text, user text, name text, account text",
  channels: "id text, community text, place text, channel text, scene text",
  memos: "id text, community text?, account text?, value text, expiresAt bigint?",
  letters: `id text, by text, line text, position integer, community text?, account text?, body text, writtenAt bigint,
    tries integer, sendAt bigint?, failure text?, givenUp integer`,
  counters: "id text, value bigint, expiresAt bigint?",
};

const INDEXES = [
  "unique index accounts_folded on accounts (folded)",
  "unique index accounts_calendar on accounts (calendar)",
  "unique index tokens_hash on tokens (hash)",
  "index tokens_account on tokens (account)",
  "unique index links_hash on links (hash)",
  "unique index members_once on members (community, account)",
  "index members_account on members (account)",
  ...["rulebooks", "characters", "scenes", "pages", "challenges", "submissions", "tasks", "log", "tournaments"].map(
    (table) => `index ${table}_community on ${table} (community, id)`,
  ),
  "index fights_community on fights (community, id) where community is not null",
  "unique index fights_once on fights (community, fingerprint) where fingerprint is not null",
  'index fights_wake on fights ("wakeAt") where "wakeAt" is not null',
  'index fights_expiry on fights ("expiresAt") where "expiresAt" is not null',
  'index challenges_wake on challenges ("wakeAt") where "wakeAt" is not null',
  "index seats_fight on seats (fight)",
  'unique index entries_repeat on entries (record, "repeatKey") where "repeatKey" is not null',
  "index texts_account on texts (account) where account is not null",
  "index postings_order on postings (community, position)",
  "index postings_source on postings (source)",
  "index tasks_about on tasks (about)",
  "unique index places_once on places (platform, address)",
  'unique index identities_once on identities (realm, "user")',
  "index identities_account on identities (account)",
  "unique index channels_scene on channels (scene, place)",
  "index channels_place on channels (place, channel)",
  'index memos_expiry on memos ("expiresAt") where "expiresAt" is not null',
  "index letters_line on letters (line, position)",
  'index letters_due on letters ("sendAt") where "sendAt" is not null',
];

export function firstTables(dialect: Dialect): string[] {
  const tables = Object.entries(TABLES).map(([table, columns]) => createTable(table, columns));
  return [...tables, ...INDEXES.map((index) => `create ${index}`), ...guards(dialect)];
}

function createTable(table: string, described: string): string {
  const columns = described.split(",").map((column) => column.trim().split(" "));
  const key = columns.slice(0, columns[0]?.[0] === "id" ? 1 : 2).map(([name]) => `"${name}"`);
  const lines = columns.map(
    ([name, type = ""]) => `"${name}" ${type.endsWith("?") ? type.slice(0, -1) : `${type} not null`}`,
  );
  return `create table ${table} (${lines.join(", ")}, primary key (${key.join(", ")}))`;
}

/** The database itself refuses to change the log or an entry. Only a quick fight's entries can go, after the fight has. */
function guards(dialect: Dialect): string[] {
  const complaint = "'what is written stays written'";
  const ofARecord = "old.community is not null or exists (select 1 from fights where id = old.record)";
  if (dialect === "sqlite") {
    const guard = (table: string, change: string, when = "true"): string =>
      `create trigger ${table}_no_${change} before ${change} on ${table} when ${when}
        begin select raise(abort, ${complaint}); end`;
    return [
      guard("log", "update"),
      guard("log", "delete"),
      guard("entries", "update"),
      guard("entries", "delete", ofARecord),
      // "Insert or replace" deletes without firing a trigger for it.
      guard("log", "insert", "exists (select 1 from log where id = new.id)"),
      guard("entries", "insert", 'exists (select 1 from entries where record = new.record and "index" = new."index")'),
    ];
  }
  const routine = (name: string, when: string): string =>
    `create or replace function ${name}() returns trigger language plpgsql as
      $$ begin if ${when} then raise exception ${complaint}; end if; return old; end $$`;
  return [
    routine("stays_written", "true"),
    routine("stays_with_its_fight", ofARecord),
    "create trigger log_stays before update or delete or truncate on log execute function stays_written()",
    "create trigger entries_stay before update or truncate on entries execute function stays_written()",
    "create trigger entries_no_delete before delete on entries for each row execute function stays_with_its_fight()",
  ];
}
