import { isoTime } from "../../basics/calendar.ts";
import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { act } from "../../community/fights/act.ts";
import { dispute } from "../../community/fights/disputes.ts";
import { Cast, plays } from "../../community/keeping/characters.ts";
import { checkMayMove, showSceneIn } from "../../community/outside/channels.ts";
import { sayIn, writeIn } from "../../community/outside/news.ts";
import { type Call, ringsideOf } from "../../community/outside/people.ts";
import type { FightRow } from "../../community/rows.ts";
import { partiesTo } from "../../community/scenes/proposals.ts";
import type { Reads } from "../../community/storage.ts";
import type { Rulebook } from "../../referee/rulebook.ts";
import type { KeyFacts } from "../../reports/reference.ts";
import {
  AS,
  activeNames,
  change,
  currentCharacter,
  FIGHT,
  fightMeant,
  look,
  NONCE,
  nameOfFight,
  suggestFights,
  webLink,
} from "../calls.ts";
import { cardOf } from "../fight/card.ts";
import { doneWith } from "../fight/moves.ts";
import { handOf } from "../fight/offers.ts";
import { COLOURS, MOST } from "../message.ts";
import { matching, option } from "../options.ts";
import type { Command, Press } from "../press.ts";
import { asMany, bold, clip, moment, plain } from "../text.ts";
import { keysFor, LONGEST_REASON, parseKeys, suggestKeys, typedReason } from "../typed-keys.ts";

export const fightCommand: Command = {
  name: "fight",
  description: "Show how a fight stands, with its buttons",
  options: [FIGHT, option("here", "Go on with the fight in this channel from now on", { kind: "flag" })],
  async run(press) {
    if (!press.flag("here")) {
      const call = await look(press);
      return { tell: cardOf(await ringsideOf(call, (await fightMeant(press, call)).id)) };
    }
    return change(press, async (call) => {
      const row = await fightMeant(press, call);
      await checkMayMove(call, row, press.channel);
      await showFightIn(call, row, press.channel, `${nameOfFight(row)} goes on here.`);
      return { done: "The fight is now told in this channel." };
    });
  },
  suggest: async (press, _, typed) => suggestFights(press, await look(press), typed),
};

/** From now on the fight is told in this channel, beginning with its card. */
export async function showFightIn(call: Call, row: FightRow, channel: string, text: string): Promise<void> {
  const scene = row.scene ?? refuse("invalid-value", "This fight was tallied from a transcript, and is over.");
  await showSceneIn(call, scene, channel);
  const news = { kind: "notice", text, fight: row.id } as const;
  await writeIn(call, call.place, { channel, scene, news, awaited: row.summary.waitingFor });
}

export const moveCommand: Command = {
  name: "move",
  description: "Type a move: to join a fight, or to send prose with any move",
  options: [
    option("step", "What you do", { required: true, suggested: true }),
    option("details", "Keys and values, with commas between", { suggested: true }),
    option("post", "What you write"),
    AS,
    FIGHT,
    NONCE,
  ],
  run: (press) =>
    change(press, async (call) => {
      const side = await ringsideOf(call, (await fightMeant(press, call)).id);
      const step = press.needed("step");
      const outside = (await handOf(side, call)).fighters.length === 0;
      const as = press.text("as") ?? (outside ? (await currentCharacter(call, await Cast.of(call)))?.name : undefined);
      const details = parseKeys(press.text("details"), keysOfStep(side.rulebook, press));
      const request = { ...details, do: step, as, text: press.text("post"), nonce: press.text("nonce") };
      return doneWith(await act(side, request, undefined));
    }),
  async suggest(press, name, typed) {
    const call = await look(press);
    const { steps } = call.rulebook;
    if (name === "fight") return suggestFights(press, call, typed);
    if (name === "as") return matching(await activeNames(call, "own"), typed);
    const choices = Object.entries(steps).map(([value, { summary }]) => ({ value, label: `${value}: ${summary}` }));
    if (name === "step") return matching(choices, typed);
    return suggestKeys(keysOfStep(call.rulebook, press), typed);
  },
};

function keysOfStep({ steps }: Rulebook, press: Press): KeyFacts[] {
  return keysFor(Object.entries(steps).find(([step]) => step === press.text("step"))?.[1]);
}

export const disputeCommand: Command = {
  name: "dispute",
  description: "Ask staff to look at a fight of yours",
  options: [option("reason", "What is wrong", { required: true, length: LONGEST_REASON }), FIGHT],
  run: (press) =>
    change(press, async (call) => {
      const side = await ringsideOf(call, (await fightMeant(press, call)).id);
      await dispute(side, typedReason(press.needed("reason")));
      const { staffChannel } = call.place;
      if (staffChannel !== null)
        await sayIn(call, staffChannel, `${nameOfFight(side.row)} is disputed: see /staff queue.`);
      return { tell: { content: "Your dispute is with staff." } };
    }),
  suggest: async (press, _, typed) => suggestFights(press, await look(press), typed),
};

export const turnsCommand: Command = {
  name: "turns",
  description: "What waits for you",
  async run(press) {
    const lines = await turnsOf(await look(press));
    if (lines.length === 0) return { tell: { content: "Nothing waits for you." } };
    return { tell: { embeds: [{ description: asMany(lines, MOST.description), color: COLOURS.open }] } };
  },
};

/** The most urgent first. */
async function turnsOf(call: Call<Reads>): Promise<string[]> {
  const { db, community, place, service } = call;
  const cast = await Cast.of(call);
  const own = cast.all.filter((row) => plays(call, row)).map(({ name }) => name);
  const fights = await db.list(
    "fights",
    { community: community.id, status: "unfinished" },
    { only: ["id", "scene", "summary", "clock"] },
  );
  const challenges = await db.list("challenges", { community: community.id, status: "open" });
  const turns = [
    ...fights.map((row) => ({
      names: row.summary.waitingFor,
      what: nameOfFight(row),
      scene: row.scene,
      by: row.clock.pausedAt === undefined ? row.clock.deadline : undefined,
      path: `/fights/${row.id}`,
    })),
    ...challenges.map((open) => ({
      names: partiesTo(call, open, cast).flatMap(({ name }) => (open.agreed.includes(name) ? [] : name)),
      what: `${open.fighters[0]?.name}'s challenge (${open.type})`,
      scene: open.scene,
      by: open.answerBy,
      path: "/turns",
    })),
  ];
  const lines: string[] = [];
  for (const { names, what, scene, by, path } of turns.toSorted((a, b) => (a.by ?? 9e15) - (b.by ?? 9e15))) {
    const mine = names.filter((name) => own.includes(name));
    if (mine.length === 0) continue;
    const shown = await db.find("channels", { scene: scene ?? "", place: place.id });
    const where =
      shown === undefined ? (webLink(service, "the web app", path)[0] ?? "the web app") : `<#${shown.channel}>`;
    const when = by === undefined ? "" : `, by ${moment(isoTime(by))}`;
    lines.push(`${bold(clip(listOf(mine), 100))}: ${plain(what)} in ${where}${when}`);
  }
  return lines;
}
