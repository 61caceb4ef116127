import { readFileSync } from "node:fs";
import { linkIdentity } from "../../src/community/outside/identities.ts";
import { sayIn } from "../../src/community/outside/news.ts";
import { deliver, Undeliverable } from "../../src/community/outside/outbox.ts";
import { changeFrom } from "../../src/community/outside/people.ts";
import { discordLogIn } from "../../src/server/discord-log-in.ts";
import { addCommunity, addPerson } from "../support/people.ts";
import { startService } from "../support/service.ts";

export const SPAR_LOG = readFileSync(new URL("../../examples/spar.log", import.meta.url), "utf8");
export const SHEET = { dice: "4d41" };
export const reason = "By the rules.";
export const forum = (n) => ({ url: `http://127.0.0.1/forum${n}`, username: "referee", apiKey: "a-long-key" });
export const SPAR = { type: "spar", fighters: ["Asha", "Boro"] };

/** A community with two or more of everything, one of each kind of person, and another community beside it. */
export async function buildWorld(dialect, cleanUp) {
  const world = await startService(dialect, { cleanUp });
  const plains = await addCommunity(world, { rulebook: "proctor", sheet: SHEET });
  const { path, owner, ann, bob, join, addCharacter, startFight } = plains;
  const other = await addCommunity(world, { rulebook: "proctor", owner: "otto", players: ["x", "y"] });
  // The same names, so that only an id stands between the two communities.
  for (const name of ["Asha", "Boro", "Quill", "Thornwick"]) await other.addCharacter(name, other.owner, SHEET);
  for (const name of ["Quill", "Thornwick"]) await addCharacter(name, bob);
  const people = {
    owner,
    staff: await join("sam", "staff"),
    referee: await join("rae", "referee"),
    player: ann,
    bystander: await join("cy"),
    banned: await join("ben", "owner"),
    nobody: world.as(),
    outsider: other.owner,
  };
  await owner.patch(`${path}/members/${people.banned.member}`, { banned: true, reason });
  // Each has an heir, and so is free to go.
  await join("heir", "owner");
  await other.join("other heir", "owner");

  const twice = async (make) => (await make()) && make();
  const fight = await twice(startFight);
  await bob.post(`${fight}/actions`, { do: "initiative", text: "Rude words." });
  await ann.post(`${path}/characters`, { name: "Dara", sheet: SHEET });
  await twice(() =>
    owner.post(`${path}/postings`, {
      effects: ["Asha", "Boro"].map((character) => ({ on: { character }, count: "xp", by: 1 })),
      reason,
    }),
  );
  await twice(() => ann.post("/account/tokens", { name: "A bot" }));
  const scene = await ann.post(`${path}/scenes`, { name: "The inn" });
  await owner.post(`${path}/scenes/${scene.id}/procedures`, {
    do: "certify",
    character: "Quill",
    text: "Rude words.",
    reason,
  });
  const ids = {
    community: plains.id,
    id: fight.split("/").at(-1),
    member: bob.member,
    character: plains.characters[0].id,
    scene: scene.id,
    invitation: (await twice(() => owner.post(`${path}/invitations`))).id,
    task: (await bob.post(`${fight}/disputes`, { text: "Unfair." })).id,
    posting: (await owner.get(`${path}/postings`)).items.findLast(({ effects }) => effects[0]?.count === "xp").id,
    challenge: (await bob.post(`${path}/challenges`, { ...SPAR, fighters: ["Boro", "Asha"] })).id,
    transcript: (await twice(() => ann.post(`${path}/transcripts`, { text: SPAR_LOG }))).id,
    token: (await ann.post("/account/tokens", { name: "Another bot" })).id,
    code: (await owner.post("/founder-links")).link.split("/").at(-1),
    secret: (await ann.post("/account/calendar")).link.split("/").at(-1),
    ...(await tournamentsIn(plains)),
    ...(await forumsOf(world, plains)),
  };
  const fighters = SPAR.fighters.map((name) => ({ name, ...SHEET }));
  const script = { rulebook: "proctor", type: "spar", fighters };
  await addPerson(world, "visitor");
  return { ...world, people, ids, script, otherId: other.id };
}

/** One tournament at each stage that a route needs. */
async function tournamentsIn({ path, owner, ann }) {
  const draw = async (entrants) =>
    (await owner.post(`${path}/tournaments`, { name: "The Cup", type: "spar", entrants })).id;
  async function disputed() {
    const id = await draw(SPAR.fighters);
    const { bouts } = await owner.post(`${path}/tournaments/${id}/matches`, { fighters: SPAR.fighters });
    await owner.post(`/fights/${bouts[0].fight}/actions`, {
      do: "rule",
      ruling: "disqualify",
      fighter: "Asha",
      reason,
    });
    await ann.post(`/fights/${bouts[0].fight}/disputes`, { text: "Unfair." });
    return id;
  }
  const ids = {
    tournament: await draw(SPAR.fighters),
    roundOver: await draw(["Quill", ...SPAR.fighters]),
    disputed: await disputed(),
    reviewed: await disputed(),
  };
  await owner.post(`${path}/tournaments/${ids.roundOver}/walkovers`, { to: "Asha", reason });
  await owner.post(`${path}/tournaments/${ids.reviewed}/reviews`, { fighter: "Asha", mistake: true, reason });
  return ids;
}

/** Two forums, on which the player is known, and two messages that one did not take. Nothing calls them. */
async function forumsOf({ service, store }, { path, owner, ann }) {
  service.forums = [0, 1, 2].map((n) => forum(n).url);
  service.discordLogIn = discordLogIn({
    DISCORD_CLIENT_ID: "1",
    DISCORD_CLIENT_SECRET: "2",
    DISCORD_API_URL: "http://127.0.0.1/api",
  });
  const places = [await owner.post(`${path}/forums`, forum(0)), await owner.post(`${path}/forums`, forum(1))];
  const person = { user: "7", name: "ann" };
  for (const { id } of places) await store.write((db) => linkIdentity(db, ann.id, { realm: id, ...person }));
  await changeFrom(service, { platform: "discourse", place: places[0].address, ...person }, async (call) => {
    for (const text of ["One.", "Two."]) await sayIn(call, "1", text);
  });
  await deliver(service, "discourse", () => Promise.reject(new Undeliverable("The topic is closed.")));
  const first = async (who, list) => (await who.get(list)).items[0].id;
  return {
    place: places[0].id,
    identity: await first(ann, "/account/identities"),
    message: await first(owner, `${path}/undelivered`),
  };
}
