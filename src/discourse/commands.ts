import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf, nearest } from "../basics/wording.ts";
import { Cast } from "../community/keeping/characters.ts";
import { challengesIn, sceneIn } from "../community/outside/channels.ts";
import { sayIn } from "../community/outside/news.ts";
import type { Call } from "../community/outside/people.ts";
import { proceduresOf } from "../community/scenes/leave.ts";
import { runProcedure } from "../community/scenes/scenes.ts";
import { findStep, stepsOf } from "../referee/action.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { acceptFrom, challengeFrom, declineFrom } from "./challenges.ts";
import { approve, character } from "./characters.ts";
import { clock, fightsMeant, move, standing } from "./fights.ts";
import { checkKeys, checkNoLead, ownCharacter, type Said } from "./said.ts";
import { fieldsOf } from "./values.ts";

type Deed = (call: Call, said: Said) => Promise<void>;

const OURS: Record<string, Deed> = {
  challenge: challengeFrom,
  accept: acceptFrom,
  decline: declineFrom,
  standing,
  character,
  approve,
  clock,
  help,
};

const namesIn = (rulebook: Rulebook): string[] => [
  ...Object.keys(OURS),
  "link",
  ...Object.keys(stepsOf(rulebook)),
  ...Object.keys(proceduresOf(rulebook)),
];

/** Forums have other bots and other exclamations, so a strange word is ours only if it looks like a slip. */
export function isMeantForUs(rulebook: Rulebook, name: string): boolean {
  return nearest(name, namesIn(rulebook)) !== undefined;
}

/** A rulebook may use one word for a step, a procedure and one of ours. What the poster is in the middle of decides. */
export async function obey(call: Call, said: Said): Promise<void> {
  const { rulebook } = call;
  const { name, topic } = said;
  const ours = Object.hasOwn(OURS, name) ? OURS[name] : undefined;
  const procedure = Object.hasOwn(proceduresOf(rulebook), name);
  const fights = await fightsMeant(call, said);
  const going = fights.own.filter(({ status }) => status === "unfinished");
  const offered = going.some(({ state }) => rulebook.prompt(state).some((offer) => offer.do === name));
  if (ours !== undefined && !offered) {
    const isProcedure = procedure && said.keys.size > 0 && (await challengesIn(call, topic)).length === 0;
    return (isProcedure ? perform : ours)(call, said);
  }
  const step = Object.hasOwn(stepsOf(rulebook), name) || fights.all.some((row) => row.summary.rulebook !== rulebook.id);
  if (procedure && !(step && going.length > 0)) return perform(call, said);
  if (step) return move(call, said);
  refuse("unknown-step", `There is no !${excerpt(name)}; did you mean !${nearest(name, namesIn(rulebook))}?`);
}

async function perform(call: Call, said: Said): Promise<void> {
  const { name, keys, prose: text, nonce, topic, title } = said;
  const { by = "fighter", fields } = findStep(proceduresOf(call.rulebook), name);
  checkNoLead(said, fields?.() ?? {});
  const as = by === "fighter" ? ownCharacter(call, await Cast.of(call), said.as) : said.as;
  const step = fieldsOf(keys, fields?.() ?? {});
  checkKeys(name, step, [...new Set([...Object.keys(fields?.() ?? {}), "reason"])]);
  const request = { ...step, do: name, as, text, nonce };
  await runProcedure(call, await sceneIn(call, topic, title), request, undefined);
}

function help(call: Call, { lead, topic }: Said): Promise<void> {
  const { rulebook } = call;
  const keysOf = (shape: object): string => listOf(Object.keys(shape)) || "none";
  const about = [stepsOf(rulebook), proceduresOf(rulebook)].flatMap((table) =>
    Object.entries(table).filter(([name]) => name === lead.replace("!", "").toLowerCase()),
  );
  const lines = about.map(([name, { summary, fields }]) => `!${name}: ${summary} Keys: ${keysOf(fields?.() ?? {})}.`);
  const general = [
    "Write a command on a line of its own. The rest of your post is your prose.",
    `!character NAME key=value makes a character. Keys: ${keysOf(rulebook.sheet())}.`,
    `!challenge TYPE NAME key=value begins a fight. Types: ${keysOf(rulebook.types)}. Terms: ${keysOf(rulebook.terms())}.`,
    "!accept and !decline answer one. !standing shows a fight and its moves. With several characters, add as=NAME.",
    `Outside a fight: ${Object.keys(proceduresOf(rulebook))
      .map((name) => `!${name}`)
      .join(", ")}. !help WORD explains one.`,
  ];
  return sayIn(call, topic, (lines.length > 0 ? lines : general).join("\n"));
}
