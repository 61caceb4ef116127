import { refuse } from "../basics/refusal.ts";
import { act } from "../community/fights/act.ts";
import { actorOf, castOf } from "../community/fights/actors.ts";
import { offersTo } from "../community/fights/offered.ts";
import { orderClock } from "../community/fights/officiating.ts";
import { Cast, plays } from "../community/keeping/characters.ts";
import { checkMayMove, fightsIn, showSceneIn } from "../community/outside/channels.ts";
import { writeIn } from "../community/outside/news.ts";
import { type Call, ringsideOf } from "../community/outside/people.ts";
import type { FightRow } from "../community/rows.ts";
import { fetchOwn, hasRole } from "../community/visit.ts";
import { findStep, stepsOf } from "../referee/action.ts";
import { stepFrom } from "./offers.ts";
import { unquoted } from "./reading.ts";
import { checkKeys, checkNoLead, ownCharacter, type Said } from "./said.ts";

/** The topic's fights, narrowed by `fight=NAME`, and those of them that the poster plays in. */
export async function fightsMeant(call: Call, { topic, keys }: Said): Promise<{ all: FightRow[]; own: FightRow[] }> {
  const named = keys.has("fight") ? (await Cast.of(call)).active(unquoted(keys.get("fight") ?? "")).id : undefined;
  const all = (await fightsIn(call, topic)).filter(
    ({ cast }) => named === undefined || cast.some((each) => each.character === named),
  );
  const own: FightRow[] = [];
  for (const row of all) if ((await castOf({ db: call.db, row })).some((each) => plays(call, each))) own.push(row);
  return { all, own };
}

async function fightMeant(call: Call, said: Said, asStaff: boolean): Promise<FightRow> {
  const { all, own } = await fightsMeant(call, said);
  const going = (rows: FightRow[]): FightRow[] => rows.filter(({ status }) => status === "unfinished");
  const mine = going(own).filter(({ cast }) => said.as === undefined || cast.some(({ name }) => name === said.as));
  const [only, other] =
    said.name === "overrule"
      ? all.filter((row) => row.status === "finished").slice(0, 1)
      : !asStaff && mine.length > 0
        ? mine
        : going(all);
  if (other !== undefined)
    refuse("which-fight", "This topic has several fights. Add fight=NAME, with a fighter of the one that you mean.");
  return only ?? all[0] ?? refuse("not-found", "This topic has no fight. Begin one with !challenge, or see !help.");
}

export async function move(call: Call, said: Said): Promise<void> {
  const { name, prose: text, nonce } = said;
  const row = await fightMeant(call, said, stepsOf(call.rulebook)[name]?.by === "staff");
  const side = await ringsideOf(call, row.id);
  const kind = findStep(stepsOf(side.rulebook), name);
  const cast = await Cast.of(call);
  const parts = [...(await castOf(side)), cast.find(row.setup.official ?? "")];
  const joins = kind.by === "anyone" && !hasRole(call, "referee") && !parts.some((each) => each && plays(call, each));
  const as = said.as ?? (joins ? ownCharacter(call, cast, undefined) : undefined);
  const offers = offersTo(side, await actorOf(side, name, kind, as)).filter((offer) => offer.do === name);
  const keys = new Map([...said.keys].filter(([key]) => key !== "fight"));
  const step = stepFrom(offers, { lead: said.lead, keys }, kind.fields?.() ?? {});
  if (offers.length === 0 && said.lead !== "" && kind.by === "staff") checkNoLead(said, kind.fields?.() ?? {});
  checkKeys(name, step, Object.keys(kind.fields?.() ?? {}));
  await act(side, { ...step, do: name, as, text, nonce }, undefined);
}

/** With a fight's link or id, it brings a fight from the web app or from another topic. */
export async function standing(call: Call, said: Said): Promise<void> {
  const id = /\b[a-z\d]{30}\b/.exec(said.lead.split("/fights/").at(-1) ?? "")?.[0];
  const row = id === undefined ? await fightMeant(call, said, false) : await fetchOwn(call, "fights", id, "fight");
  if (id !== undefined && row.scene !== null) {
    await checkMayMove(call, row, said.topic);
    await showSceneIn(call, row.scene, said.topic);
  }
  await writeIn(call, call.place, { channel: said.topic, news: { kind: "notice", text: "", fight: row.id } });
}

export async function clock(call: Call, said: Said): Promise<void> {
  const order = (["pause", "resume", "extend", "default"] as const).find((each) => each === said.lead.toLowerCase());
  const [reason, typed] = [unquoted(said.keys.get("reason") ?? "").slice(0, 1000), said.keys.get("hours")];
  const hours = typed === undefined ? undefined : Number(typed);
  if (order === undefined || reason === "" || (hours !== undefined && !(hours > 0 && hours <= 24 * 366)))
    refuse("invalid-value", "Write !clock and pause, resume, default or extend hours=…, and then reason=…");
  await orderClock(await ringsideOf(call, (await fightMeant(call, said, true)).id), { do: order, hours, reason });
}
