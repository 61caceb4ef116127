import { InteractionType } from "discord.js";
import { Refusal, refuse } from "../../basics/refusal.ts";
import { Cast, plays } from "../../community/keeping/characters.ts";
import { sceneIn } from "../../community/outside/channels.ts";
import type { Call } from "../../community/outside/people.ts";
import type { Entrant } from "../../community/rows.ts";
import { accept, amend, challenge, decline, type ShownChallenge } from "../../community/scenes/challenges.ts";
import type { Reads } from "../../community/storage.ts";
import { fetchOwn } from "../../community/visit.ts";
import type { Fields } from "../../referee/schema.ts";
import { type KeyFacts, keysOf } from "../../reports/reference.ts";
import { AS, activeNames, change, currentCharacter, look, ownName } from "../calls.ts";
import { modal } from "../message.ts";
import { explained, matching, matchingLast, option } from "../options.ts";
import type { Command, Handler, Press, Reply } from "../press.ts";
import { blankOf, makeKeys, parseKeys, parseNames, suggestKeys } from "../typed-keys.ts";

export const challengeCommand: Command = {
  name: "challenge",
  description: "Challenge someone to a fight in this channel",
  options: [
    option("opponent", "A character or its player, or several with commas between", {
      required: true,
      suggested: true,
    }),
    option("type", "The type of fight", { suggested: true }),
    option("terms", "Keys and values, with commas between", { suggested: true }),
    option("allies", "Who is on your side, with commas between", { suggested: true }),
    option("together", "Your opponents are one side, though you have no allies", { kind: "flag" }),
    option("official", "The character who runs the fight, where the rules have one", { suggested: true }),
    option("bring", "What you choose for this fight, where the rules let you", { suggested: true }),
    option("parts", "Where each fighter stands, such as Ash: {side: red}, Bex: {side: blue}"),
    AS,
  ],
  run: (press) =>
    change(press, async (call) => {
      const cast = await Cast.of(call);
      const official = press.text("official");
      const made = await challenge(call, {
        type: press.text("type") ?? Object.keys(call.rulebook.types)[0] ?? "",
        terms: parseKeys(press.text("terms"), keysOf(call.rulebook.terms)),
        fighters: await entrantsOf(press, call, cast),
        official: official === undefined ? null : (await namesIn(call, cast, official))[0],
        scene: await sceneIn(call, press.channel, press.channelName),
      }).catch((error: unknown) => Promise.reject(press.text("type") === undefined ? withTypes(error, call) : error));
      return answered(made, "Your challenge is made.");
    }),
  async suggest(press, name, typed) {
    const call = await look(press);
    if (name === "type") return matching(explained(call.rulebook.types), typed);
    if (name === "terms") return suggestKeys(keysOf(call.rulebook.terms), typed);
    if (name === "bring") return suggestKeys(chosenKeys(call), typed);
    return matchingLast(await activeNames(call, name === "as" ? "own" : "anyone's"), typed);
  },
};

/** Whoever gave no type may not know that there is a choice. */
function withTypes(error: unknown, { rulebook }: Call): unknown {
  const others = Object.keys(rulebook.types).slice(1);
  if (!(error instanceof Refusal) || !others.some((type) => error.message.includes(type))) return error;
  return new Refusal(error.code, `${error.message} Choose that in the option "type".`);
}

function chosenKeys({ rulebook }: Call<Reads>): KeyFacts[] {
  return keysOf(rulebook.sheet).filter(({ name }) => rulebook.upkeep?.chosen?.includes(name));
}

/** A player who is mentioned stands for their current character. */
export async function namesIn(call: Call<Reads>, cast: Cast, typed: string | undefined): Promise<string[]> {
  if (typed?.includes(",") && cast.find(typed)?.name.includes(",")) return [cast.active(typed).name];
  const names: string[] = [];
  for (const name of parseNames(typed?.replace(/<@!?\d+>/g, ",$&,"))) {
    const user = /^<@!?(\d+)>$/.exec(name)?.[1];
    const identity = user && (await call.db.find("identities", { realm: "discord", user }));
    const theirs = identity ? await currentCharacter(call, cast, identity.account) : undefined;
    if (user && theirs === undefined) refuse("no-character", "A player whom you named has no character here yet.");
    names.push(cast.active(theirs?.name ?? name).name);
  }
  return names;
}

async function entrantsOf(press: Press, call: Call, cast: Cast): Promise<Entrant[]> {
  const own = cast.active(await ownName(press, call, cast)).name;
  const allies = await namesIn(call, cast, press.text("allies"));
  const opponents = await namesIn(call, cast, press.needed("opponent"));
  const inSides = allies.length > 0 || press.flag("together");
  const sideOf = (names: string[]): Entrant[] => names.map((name) => ({ name, ...(inSides && { side: names[0] }) }));
  const entrants = [...sideOf([own, ...allies]), ...sideOf(opponents)];
  const add = (name: string, keys: unknown): void => {
    const at = entrants.findIndex((entrant) => entrant.name === name);
    if (at < 0) refuse("invalid-value", `${name} has a part, but is not in the fight.`);
    if (typeof keys !== "object" || Array.isArray(keys))
      refuse("invalid-value", `Write the part in braces, such as ${name}: {side: red}.`);
    entrants[at] = { ...entrants[at], ...(keys as Fields), name };
  };
  add(own, parseKeys(press.text("bring"), chosenKeys(call)));
  for (const [name, keys] of Object.entries(parseKeys(press.text("parts")))) add(cast.active(name).name, keys);
  return entrants;
}

function answered({ fight }: ShownChallenge, otherwise: string): Reply {
  return { done: fight === null ? otherwise : "The fight begins." };
}

const isForm = ({ raw }: Press): boolean => raw.type === InteractionType.ModalSubmit;

function agree(press: Press): Promise<Reply> {
  const [id = "", revision] = press.address;
  return change(press, async (call) => {
    const [open, cast] = [await fetchOwn(call, "challenges", id, "challenge"), await Cast.of(call)];
    const own = cast.all.filter((row) => plays(call, row)).map(({ name }) => name);
    const yetToAgree = open.fighters.filter(({ name }) => own.includes(name) && !open.agreed.includes(name));
    const brought = parseKeys(press.text("bring"), chosenKeys(call));
    const bringing = Object.keys(brought).length > 0;
    if (
      open.status === "open" &&
      !bringing &&
      yetToAgree.length === 0 &&
      own.some((name) => open.agreed.includes(name))
    )
      refuse("already-decided", "You have agreed already. It is for the others to answer.");
    const mine = yetToAgree.length > 0 ? yetToAgree : open.fighters.filter(({ name }) => own.includes(name));
    const fighters = bringing ? mine.map(({ name }) => ({ ...brought, name })) : [];
    return answered(await accept(call, id, { revision: Number(revision), fighters }), "You have agreed.");
  });
}

export const challengeHandlers: Record<string, Handler> = {
  accept: agree,
  async bring(press) {
    if (isForm(press)) return agree(press);
    const value = blankOf(chosenKeys(await look(press)));
    const inputs = [{ name: "bring", label: "What you bring: fill in after the colons", long: true, value }];
    return { modal: modal("Accept", press.data.custom_id ?? "", inputs) };
  },
  decline: (press) =>
    change(press, async (call) => ({
      done: `The challenge is ${(await decline(call, press.address[0] ?? "")).status}.`,
    })),
  async amend(press) {
    const [id = ""] = press.address;
    if (isForm(press))
      return change(press, async (call) => {
        const terms = parseKeys(press.text("terms"), keysOf(call.rulebook.terms));
        return answered(await amend(call, id, { type: press.needed("type"), terms }), "Your terms are offered.");
      });
    const { type, terms } = await fetchOwn(await look(press), "challenges", id, "challenge");
    const inputs = [
      { name: "type", label: "Type of fight", value: type },
      { name: "terms", label: "Terms: keys and values, with commas between", optional: true, value: makeKeys(terms) },
    ];
    return { modal: modal("Offer other terms", press.data.custom_id ?? "", inputs) };
  },
};
