import { scryptSync } from "node:crypto";
import { expect } from "vitest";
import { foldName } from "../../src/basics/names.ts";
import { issueToken } from "../../src/community/people/accounts.ts";
import { newId } from "../../src/community/secrets.ts";
import { verify } from "../../src/record/verify.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { TABLES } from "../../src/store/columns.ts";
import { PASSWORD } from "./service.ts";

/** A stored hash names its own cost, so these accounts' passwords are checked in no time. */
const QUICK_HASH = `scrypt$16$8$1$salt$${scryptSync(PASSWORD, "salt", 32, { N: 16, r: 8, p: 1 }).toString("hex")}`;

export const PROSE = "word ".repeat(100);

/** An account made straight in the store, with a token that never runs out. */
export async function addPerson({ store, clock, as }, username, more = {}) {
  const account = {
    id: newId(),
    username,
    folded: foldName(username),
    email: null,
    password: QUICK_HASH,
    calendar: null,
    founder: false,
    ...more,
  };
  const { id, token } = await store.write(async (db) => {
    await db.insert("accounts", account);
    return issueToken(db, account, clock.now, "tests");
  });
  return { ...as(token), id: account.id, tokenId: id, username };
}

/** A community of such accounts: an owner, and ann and bob, who play Asha and Boro if there is a `sheet`. */
export async function addCommunity(world, { sheet, owner: ownerName = "olga", players = ["ann", "bob"], ...settings }) {
  const owner = await addPerson(world, ownerName, { founder: true });
  const { id } = await owner.post("/communities", { name: "The Plains", ...settings });
  const path = `/communities/${id}`;
  owner.member = (await owner.get(`${path}/members`)).items[0].id;

  async function join(username, role = "player", more = {}) {
    const person = await addPerson(world, username, more);
    const member = { id: newId(), community: id, account: person.id, role, banned: false };
    await world.store.write((db) => db.insert("members", member));
    return { ...person, member: member.id };
  }

  const addCharacter = (name, player, own = sheet) =>
    owner.post(`${path}/characters`, { name, sheet: own, player: player?.member ?? null });

  const [ann, bob] = [
    await join(players[0], "player", { email: `${players[0]}@example.org` }),
    await join(players[1], "player", { email: `${players[1]}@example.org` }),
  ];
  const characters = sheet === undefined ? [] : [await addCharacter("Asha", ann), await addCharacter("Boro", bob)];

  /** Ann challenges, and the others accept. Gives the fight's path. */
  async function startFight(proposal = {}, others = [bob]) {
    let challenge = await ann.post(`${path}/challenges`, { type: "spar", fighters: ["Asha", "Boro"], ...proposal });
    for (const other of others) challenge = await other.post(`${path}/challenges/${challenge.id}/accept`);
    return `/fights/${challenge.fight}`;
  }

  return { id, path, owner, ann, bob, characters, join, addCharacter, startFight };
}

export const LIONS = { rulebook: "pride", sheet: { dice: "5-3-5" } };

/** The status and the code of a request that should be refused, such as "403 forbidden". */
export async function refusal(who, method, path, body) {
  const answer = await who.try(method, path, body);
  return `${answer.status} ${answer.body?.code}`;
}

/** Every row of every table, but for the counters of log-ins and of the server's own running. */
export async function everything(store, tables = TABLES.filter((table) => table !== "counters")) {
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await store.list(table, {})])));
}

export async function expectVerified(who, fight) {
  expect(verify(await who.get(`${fight}/record`), shelf).problems).toEqual([]);
}

/** What a fight's stream sends first: all that has happened so far. */
export async function streamed({ app }, who, fight) {
  const hangUp = new AbortController();
  const response = await app.inject({
    url: `/api/v1${fight}/events`,
    headers: who.token ? { authorization: `Bearer ${who.token}` } : {},
    payloadAsStream: true,
    signal: hangUp.signal,
  });
  const stream = response.stream().on("error", () => {});
  const text = String(await new Promise((resolve) => stream.once("data", resolve)));
  hangUp.abort();
  return { status: response.statusCode, text };
}
