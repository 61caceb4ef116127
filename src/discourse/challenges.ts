import { foldName } from "../basics/names.ts";
import { refuse } from "../basics/refusal.ts";
import { listOf, suggestion } from "../basics/wording.ts";
import { Cast, plays } from "../community/keeping/characters.ts";
import { challengesIn, sceneIn } from "../community/outside/channels.ts";
import type { Call } from "../community/outside/people.ts";
import type { Challenge, Entrant } from "../community/rows.ts";
import { accept, challenge, decline } from "../community/scenes/challenges.ts";
import { partiesTo } from "../community/scenes/proposals.ts";
import { schemaOf } from "../referee/schema.ts";
import { splitAt, unquoted } from "./reading.ts";
import { ownCharacter, type Said } from "./said.ts";
import { fieldsOf, keyAmong } from "./values.ts";

/** `!challenge TYPE Bex`, or `!challenge TYPE Ash, Cid vs Bex, Dot`, and then the terms. */
export async function challengeFrom(call: Call, { lead, keys, as, topic, title }: Said): Promise<void> {
  const { rulebook } = call;
  const [cast, types] = [await Cast.of(call), Object.keys(rulebook.types)];
  // Where there is one type, it need not be said.
  const typeless = types.length === 1 && keyAmong(lead.split(/\s/)[0] ?? "", types) !== types[0];
  const [, first = "", rest = ""] =
    /^(\S*)\s*(?:vs?\.?\s+)?(.*)$/is.exec(typeless ? `${types[0]} ${lead}` : lead) ?? [];
  const type = keyAmong(first, types);
  if (!types.includes(type))
    refuse("invalid-value", `Write !challenge, the type of fight, and whom${suggestion(first, types)}`);
  const groups = splitAt(rest, String.raw`\s(?:vs?\.?|versus)\s`).map((group) =>
    splitAt(group, ",").map((name) => cast.active(unquoted(name)).name),
  );
  if (groups.length === 0) refuse("invalid-value", `Say whom you challenge: !challenge ${type} NAME`);
  // "Bex, Cid" alone are each for themselves.
  const sides = groups.length > 1 ? groups : [[ownCharacter(call, cast, as)], ...groups.flat().map((name) => [name])];
  const sheet = schemaOf(rulebook.sheet).shape;
  const teams = sides.some((side) => side.length > 1);
  if (teams && !("side" in sheet)) refuse("invalid-value", `${rulebook.name} has no fights between sides.`);
  const fighters: Entrant[] = sides.flatMap((side) => side.map((name) => ({ name, ...(teams && { side: side[0] }) })));
  const terms: [string, string][] = [];
  let official: string | null = null;
  for (const [key, typed] of keys) {
    const [whose, own] = ownerOfKey(call, cast, key, fighters);
    if (whose !== undefined) Object.assign(whose, fieldsOf([[own, typed]], sheet));
    else if (["official", rulebook.official].includes(key.toLowerCase())) official = unquoted(typed);
    else terms.push([key, typed]);
  }
  const scene = await sceneIn(call, topic, title);
  await challenge(call, { type, fighters, official, scene, terms: fieldsOf(terms, schemaOf(rulebook.terms).shape) });
}

/** `Bex.role=…` is about Bex. A key of the sheet that is no term is about the challenger. */
function ownerOfKey({ rulebook }: Call, cast: Cast, key: string, fighters: Entrant[]): [Entrant | undefined, string] {
  const dot = key.lastIndexOf(".");
  if (dot > 0) {
    const { name } = cast.active(key.slice(0, dot));
    const fighter = fighters.find((each) => each.name === name);
    return [fighter ?? refuse("invalid-value", `${name} is not in this challenge.`), key.slice(dot + 1)];
  }
  const has = (shape: object): boolean => Object.keys(shape).some((each) => foldName(each) === foldName(key));
  return [has(schemaOf(rulebook.sheet).shape) && !has(schemaOf(rulebook.terms).shape) ? fighters[0] : undefined, key];
}

/** The topic's one open challenge that the poster has a part in. `lead` may name someone in it. */
async function challengeMeant(call: Call, { lead, topic }: Said, answering: boolean): Promise<[Challenge, string[]]> {
  const cast = await Cast.of(call);
  const named = lead === "" ? undefined : cast.active(unquoted(lead)).name;
  const theirs = (await challengesIn(call, topic)).flatMap((open): [Challenge, string[]][] => {
    const parties = partiesTo(call, open, cast);
    const own = parties.filter((party) => plays(call, party) && !(answering && open.agreed.includes(party.name)));
    const meant = named === undefined || parties.some(({ name }) => name === named);
    return own.length > 0 && meant ? [[open, own.map(({ name }) => name)]] : [];
  });
  const challengers = [...new Set(theirs.map(([{ fighters }]) => fighters[0]?.name ?? ""))];
  if (theirs.length > 1 && answering && challengers.length === 1)
    refuse("invalid-value", `${challengers[0]} has several challenges open here. !decline takes away the newest.`);
  if (challengers.length > 1 && (answering || named === undefined))
    refuse("invalid-value", `Add whose challenge you mean: ${listOf(challengers, "or")}.`);
  return theirs[0] ?? refuse("not-found", "No challenge in this topic waits for you.");
}

export async function acceptFrom(call: Call, said: Said): Promise<void> {
  const [open, own] = await challengeMeant(call, said, true);
  const { revision = 1, ...chosen } = fieldsOf(said.keys, schemaOf(call.rulebook.sheet).shape);
  if (revision !== open.revision)
    refuse("stale-version", `The terms have changed. To agree to the newest, write !accept revision=${open.revision}`);
  const name = said.as ?? own.find((each) => open.fighters.some((fighter) => fighter.name === each)) ?? own[0] ?? "";
  await accept(call, open.id, {
    revision: open.revision,
    fighters: Object.keys(chosen).length > 0 ? [{ ...chosen, name }] : [],
  });
}

export async function declineFrom(call: Call, said: Said): Promise<void> {
  await decline(call, (await challengeMeant(call, said, false))[0].id);
}
