import { expect } from "vitest";
import { addCommunity, PROSE } from "./people.ts";
import { chanceOf, fillOffer } from "./random-play.ts";
import { startService } from "./service.ts";

const MOST_STEPS = 600;

/** A community with an owner, and the players ann, bob and cy. `roster` is CSV with a Player column. */
export async function keepBooks(dialect, { roster, start, ...settings }) {
  const world = await startService(dialect, { start });
  const { path, owner, ann, bob, join } = await addCommunity(world, settings);
  const players = { ann, bob, cy: await join("cy") };
  if (roster !== undefined) {
    const report = await owner.post(`${path}/roster`, { csv: roster });
    expect(report.rows.filter(({ error }) => error)).toEqual([]);
  }
  const scenes = [];

  const list = async (what) => (await owner.get(`${path}/${what}${what.includes("?") ? "&" : "?"}limit=200`)).items;
  const character = async (name) => (await list("characters")).find((each) => each.name === name);
  const known = new Map();
  const playerOf = async (name) => {
    if (!known.has(name)) known.set(name, players[(await character(name))?.player] ?? owner);
    return known.get(name);
  };
  const nameOf = (entrant) => entrant.name ?? entrant;

  /** Gives "code: message" of a request that must be refused. */
  async function refused(who, to, body, method = "POST") {
    const answer = await who.try(method, to, body);
    expect(answer.status, JSON.stringify(answer.body)).toBeGreaterThanOrEqual(400);
    expect(answer.status).toBeLessThan(500);
    for (const id of scenes) expect(answer.body.message).not.toContain(id);
    return `${answer.body.code}: ${answer.body.message}`;
  }

  /** `run` takes a procedure as a character, or with null as staff. No sentence may show the scene's id. */
  async function openScene() {
    const { id } = await owner.post(`${path}/scenes`, { name: "By the river" });
    scenes.push(id);
    const to = `${path}/scenes/${id}/procedures`;
    const request = async (as, step, fields) =>
      as === null
        ? [owner, { do: step, reason: "So ruled.", ...fields }]
        : [await playerOf(as), { do: step, as, ...fields }];
    return {
      id,
      to,
      async run(...given) {
        const [who, body] = await request(...given);
        const answer = await who.post(to, body);
        expect(answer.working).not.toContain(id);
        return answer;
      },
      async refused(...given) {
        const [who, body] = await request(...given);
        return refused(who, to, body);
      },
    };
  }

  const challenge = async (type, fighters, more) =>
    (await playerOf(nameOf(fighters[0]))).post(`${path}/challenges`, { type, fighters, ...more });
  const notAllowed = async (type, fighters, more) =>
    refused(await playerOf(nameOf(fighters[0])), `${path}/challenges`, { type, fighters, ...more });

  /** The fight that a challenge has started. */
  function fightAt(id) {
    const to = `/fights/${id}`;
    const look = () => owner.get(to);
    const act = async (as, step, fields) =>
      (await playerOf(as)).post(`${to}/actions`, { do: step, as, text: PROSE, ...fields });
    const rule = (step, fields) => owner.post(`${to}/actions`, { do: step, reason: "So ruled.", ...fields });
    /** Takes offers at random until the fight ends. */
    async function playOut(allow = () => true) {
      const chance = chanceOf("keeping");
      for (let steps = 0; steps < MOST_STEPS; steps++) {
        const fight = await look();
        if (fight.status === "finished") return fight;
        const offers = fight.offers.filter((offer) => offer.by !== undefined && !offer.optional);
        const liked = offers.filter(allow);
        const { by, do: step, ...fields } = fillOffer(chance.pick(liked.length > 0 ? liked : offers), chance);
        await act(by, step, fields);
      }
      throw new Error("The fight did not end.");
    }
    return { id, to, look, act, rule, playOut, out: (fighter) => rule("rule", { ruling: "disqualify", fighter }) };
  }

  /** A challenge that everyone accepts. `also` names parties who neither fight nor run it. */
  async function fight(type, fighters, { also = [], ...more } = {}) {
    let made = await challenge(type, fighters, more);
    for (const name of [...fighters.map(nameOf), more.official ?? [], also].flat()) {
      if (!made.agreed.includes(name)) made = await (await playerOf(name)).post(`${path}/challenges/${made.id}/accept`);
    }
    return { ...fightAt(made.fight), scene: made.scene };
  }

  /** The page of the books on exactly this subject. */
  async function page(on) {
    const pages = (await list("books")).filter(({ counts: _, marks: __, ...subject }) => {
      const keys = Object.keys({ ...subject, ...on });
      return keys.every((key) => subject[key] === on[key]);
    });
    return pages[0] ?? { counts: {}, marks: {} };
  }

  const passTo = (time) => world.pass(Date.parse(time) - world.clock.now);
  const expectAudited = async () =>
    expect(await owner.post(`${path}/books/audit`)).toEqual({ agree: true, differing: [] });

  return {
    ...world,
    ...players,
    world,
    path,
    owner,
    join,
    list,
    character,
    page,
    refused,
    openScene,
    challenge,
    notAllowed,
    fight,
    fightAt,
    passTo,
    expectAudited,
  };
}
