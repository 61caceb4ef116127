// A store with something in every table, as this version writes it.
import { readFileSync } from "node:fs";
import { showSceneIn } from "../../src/community/outside/channels.ts";
import { once } from "../../src/community/outside/memos.ts";
import { changeFrom } from "../../src/community/outside/people.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { TABLE } from "../service/routes-table.ts";
import { buildWorld } from "../service/routes-world.ts";
import { addCommunity } from "../support/people.ts";
import { chanceOf } from "../support/random-play.ts";
import { playOn } from "./playing.ts";

/** A short fight of each rulebook. */
export const FIGHTS = {
  proctor: { type: "spar", sheet: { dice: "4d50" } },
  pride: { type: "minor-maim", sheet: { dice: "5-3-5" } },
  clans: { type: "duel", sheet: { moons: 30, rank: "guard", str: 3, dex: 2, bot: 2, per: 2 } },
  isles: { type: "duel", sheet: { dice: { combat: "2d38" } } },
  sins: { type: "sudden-death", sheet: {} },
};

/** These answer from the rules or the server's settings, and not from what is stored; or they never end. */
const NOT_STORED = /(?:healthz|openapi\.json|v1\/rulebooks|rules|odds|events|log-ins|callback)$/;

/** Gives the world, its `fights`, and the `asks` that show what it holds: a path, and who may see it. */
export async function fullWorld(cleanUp) {
  const world = await buildWorld("sqlite", cleanUp);
  const { people, ids } = world;
  const asks = Object.entries(TABLE)
    .filter(([route]) => route.startsWith("GET") && !NOT_STORED.test(route))
    .map(([route, { may }]) => ({
      path: route.replace("GET /api/v1", "").replace(/\{(\w+)\}/g, (_, key) => ids[key]),
      who: people[route.includes("/account") || !may.includes("owner") ? "player" : "owner"],
      community: /\{(?:community|id)\}/.test(route) ? ids.community : undefined,
    }));
  await showOnForum(world);

  const fights = [];
  const chance = chanceOf(1);
  async function fight(name, path, players, steps, own = {}) {
    const { status } = await playOn(world, { path, players }, chance, steps);
    const { who = world.as(), community } = own;
    fights.push({ name, path, players, status, community });
    asks.push({ path, who, community }, { path: `${path}/record`, who, community });
  }

  for (const { id: rulebook } of shelf) {
    const { type, sheet } = FIGHTS[rulebook];
    const fighters = ["Ash", "Bex"].map((name) => ({ name, ...sheet }));
    for (const [stage, steps] of [["finished"], ["open", 2]]) {
      const { id, seats } = await world.as().post("/fights", { rulebook, type, fighters });
      await fight(`${rulebook}-${stage}`, `/fights/${id}`, seats, steps);
    }
  }

  const communities = { proctor: ids.community };
  const secretMoves = readFileSync("templates/move-matrix.yaml", "utf8");
  for (const [name, settings, type] of [
    ["pride", { rulebook: "pride", options: { tie: "defender" }, sheet: FIGHTS.pride.sheet }, "minor-maim"],
    ["own", { rules: secretMoves, sheet: {} }, "fight"],
  ]) {
    const names = { name, owner: `${name} owner`, players: [`${name} ann`, `${name} bob`] };
    const { id, path, owner, ann, bob, characters, startFight } = await addCommunity(world, { ...settings, ...names });
    const [players, own] = [
      { Asha: ann.token, Boro: bob.token },
      { who: ann, community: id },
    ];
    await fight(`${name}-settled`, await startFight({ type }), players, undefined, own);
    // A round of secret moves has been revealed, and one move of the next is held.
    if (name === "own") await fight("own-secret", await startFight({ type }), players, 3, own);
    const parts = [
      "",
      "/rulebook",
      "/books",
      "/postings",
      "/log",
      ...characters.map((each) => `/characters/${each.id}`),
    ];
    asks.push(...parts.map((part) => ({ path: path + part, who: owner, community: id })));
    asks.push({ path, who: bob, community: id });
    communities[name] = id;
  }
  return { ...world, asks, fights, communities };
}

async function showOnForum({ service, store, ids }) {
  const { address } = await store.find("places", { id: ids.place });
  await changeFrom(service, { platform: "discourse", place: address, user: "7", name: "ann" }, (call) =>
    once(call, "post 1", () => showSceneIn(call, ids.scene, "2")),
  );
}
