import { refuse } from "../../basics/refusal.ts";
import { Cast, plays } from "../keeping/characters.ts";
import type { Challenge, FightRow } from "../rows.ts";
import { openScene } from "../scenes/scenes.ts";
import { newId } from "../secrets.ts";
import type { Reads } from "../storage.ts";
import { fetchOwn, hasRole } from "../visit.ts";
import { lineOf } from "./news.ts";
import type { Call } from "./people.ts";
import { requeue } from "./undelivered.ts";

type Here = Pick<Call<Reads>, "db" | "community" | "place">;

const LONGEST_NAME = 100;
/** How far back a long-lived channel's scenes are looked at. */
const RECENT = 200;

/** Newest first. */
async function scenesIn({ db, place }: Here, channel: string): Promise<string[]> {
  const shown = await db.list("channels", { place: place.id, channel }, { descending: true, limit: RECENT });
  return shown.map(({ scene }) => scene);
}

/** The scene that a channel is in. It gets a new one if it has none, or if a `fresh` one is wanted. */
export async function sceneIn(call: Call, channel: string, name: string, fresh = false): Promise<string> {
  const [current] = fresh ? [] : await scenesIn(call, channel);
  if (current !== undefined) return current;
  const { id } = await openScene(call, name.slice(0, LONGEST_NAME));
  await showSceneIn(call, id, channel);
  return id;
}

/** From now on this place is told of a scene in this channel. What has not reached the old one follows it. */
export async function showSceneIn(call: Call, scene: string, channel: string): Promise<void> {
  const { db, place } = call;
  await fetchOwn(call, "scenes", scene, "scene");
  const old = await db.find("channels", { scene, place: place.id });
  await db.remove("channels", { scene, place: place.id });
  await db.insert("channels", { id: newId(), community: place.community, place: place.id, channel, scene });
  if (old === undefined) return;
  const letters = await db.list("letters", { line: lineOf(place.id, old.channel) });
  const stranded = letters.filter(({ body, givenUp }) => body.scene === scene && (givenUp || old.channel !== channel));
  await requeue(call, stranded, channel);
}

/** A fight moves with its whole scene, so a player may move it only if nothing of other people's goes on there. */
export async function checkMayMove(call: Call, row: FightRow, channel: string): Promise<void> {
  if (hasRole(call, "referee")) return;
  const { db, community, place } = call;
  const own = (await Cast.of(call)).all.filter((each) => plays(call, each));
  const isOwn = ({ cast }: FightRow): boolean => cast.some(({ character }) => own.some(({ id }) => id === character));
  if (!isOwn(row)) refuse("forbidden", "Only its fighters' players and staff may move a fight.");
  const there = { community: community.id, scene: row.scene ?? "" };
  if (await db.find("channels", { scene: there.scene, place: place.id, channel })) return;
  const fights = await db.list("fights", { ...there, status: "unfinished" });
  const challenges = await db.list("challenges", { ...there, status: "open" });
  const names = own.map(({ name }) => name);
  if (!fights.every(isOwn) || !challenges.every(({ fighters }) => fighters.some(({ name }) => names.includes(name))))
    refuse("forbidden", "Other people's fights or challenges would move with it, so ask staff to move it.");
}

/** Newest first, and unfinished before finished. */
export async function fightsIn(call: Here, channel: string): Promise<FightRow[]> {
  const here = { community: call.community.id, scene: { is: "in", than: await scenesIn(call, channel) } } as const;
  const list = (status: FightRow["status"], limit: number): Promise<FightRow[]> =>
    call.db.list("fights", { ...here, status }, { descending: true, limit });
  return [...(await list("unfinished", 100)), ...(await list("finished", 10))];
}

/** Those that are open, newest first. */
export async function challengesIn(call: Call<Reads>, channel: string): Promise<Challenge[]> {
  const scene = { is: "in", than: await scenesIn(call, channel) } as const;
  return call.db.list("challenges", { community: call.community.id, scene, status: "open" }, { descending: true });
}
