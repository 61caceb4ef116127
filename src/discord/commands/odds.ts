import { refuse } from "../../basics/refusal.ts";
import { challengeOdds, fightOdds } from "../../community/odds/chances.ts";
import { challengesIn, fightsIn } from "../../community/outside/channels.ts";
import { type Call, ringsideOf } from "../../community/outside/people.ts";
import type { Reads } from "../../community/storage.ts";
import { fetchOwn } from "../../community/visit.ts";
import { oddsPage } from "../../reports/odds.ts";
import { FIGHT, fightMeant, look, nameOfFight, suggestFights } from "../calls.ts";
import type { Command, Handler, Reply } from "../press.ts";
import { reportOf } from "../report.ts";

export const oddsCommand: Command = {
  name: "odds",
  description: "The chances in this channel's fight or challenge",
  options: [FIGHT],
  async run(press) {
    const call = await look(press);
    const [latest] = await fightsIn(call, press.channel);
    const [open] = await challengesIn(call, press.channel);
    if (open !== undefined && press.text("fight") === undefined && latest?.status !== "unfinished")
      return ofChallenge(call, open.id);
    const row = await fightMeant(press, call);
    if (row.status === "finished") refuse("fight-over", `${nameOfFight(row)} is over.`);
    return { tell: reportOf([oddsPage(nameOfFight(row), await fightOdds(await ringsideOf(call, row.id)))]) };
  },
  suggest: async (press, _, typed) => suggestFights(press, await look(press), typed),
};

export const pressOdds: Handler = async (press) => ofChallenge(await look(press), press.address[0] ?? "");

async function ofChallenge(call: Call<Reads>, id: string): Promise<Reply> {
  const { fighters, type } = await fetchOwn(call, "challenges", id, "challenge");
  return { tell: reportOf([oddsPage(`${fighters[0]?.name}'s challenge (${type})`, await challengeOdds(call, id))]) };
}
