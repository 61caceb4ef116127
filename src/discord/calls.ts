import { refuse } from "../basics/refusal.ts";
import { excerpt, listOf, suggestion } from "../basics/wording.ts";
import { Cast, plays } from "../community/keeping/characters.ts";
import { fightsIn } from "../community/outside/channels.ts";
import { keepMemo, once, readMemo } from "../community/outside/memos.ts";
import { type Call, changeFrom, lookFrom } from "../community/outside/people.ts";
import type { CharacterRow, FightRow } from "../community/rows.ts";
import { linkTo, type Service } from "../community/service.ts";
import type { Reads } from "../community/storage.ts";
import { fetchOwn } from "../community/visit.ts";
import type { Option } from "./message.ts";
import { matching, option } from "./options.ts";
import type { Press, Reply } from "./press.ts";

// What the commands share: who is asking, as which character, and about which fight.

export function look(press: Press): Promise<Call<Reads>> {
  return lookFrom(press.service, press.outsider);
}

/** One transaction, which is made once however often the interaction arrives. */
export function change(press: Press, work: (call: Call) => Promise<Reply>): Promise<Reply> {
  return changeFrom(
    press.service,
    press.outsider,
    async (call) => (await once(call, press.id, () => work(call))).answer,
  );
}

const playing = (community: string, account: string): string => `discord playing ${community} ${account}`;

export function switchTo({ db, community, account }: Call, character: string): Promise<void> {
  return keepMemo(db, playing(community.id, account.id), character, { community: community.id, account: account.id });
}

/** The character that an account has switched to, or else its newest. */
export async function currentCharacter(
  call: Call<Reads>,
  cast: Cast,
  account = call.account.id,
): Promise<CharacterRow | undefined> {
  const chosen = await readMemo<string>(call.db, playing(call.community.id, account));
  const own = cast.all.filter((row) => (account === call.account.id ? plays(call, row) : row.owner === account));
  return (
    own.find(({ id, standing }) => id === chosen && standing !== "retired") ??
    own.findLast(({ standing, owner }) => standing === "active" && owner === account) ??
    own.findLast(({ standing }) => standing === "pending")
  );
}

export const AS = option("as", "Which of your characters, if not the current one", { suggested: true });

export const NONCE = option(
  "nonce",
  "Any random word. It goes into the dice, so that the host cannot have picked them",
  { length: 200 },
);

/** The name in the option `as`, or else the current character's. */
export async function ownName(press: Press, call: Call<Reads>, cast: Cast): Promise<string> {
  return (
    press.text("as") ??
    (await currentCharacter(call, cast))?.name ??
    refuse("no-character", "You have no character yet. Make one with /character make.")
  );
}

/** A character of any standing. */
export function characterNamed(cast: Cast, name: string): CharacterRow {
  const known = cast.all.map((row) => row.name);
  return (
    cast.find(name) ?? refuse("unknown-character", `There is no character "${excerpt(name)}"${suggestion(name, known)}`)
  );
}

export async function activeNames(call: Call<Reads>, whose: "own" | "anyone's" = "anyone's"): Promise<string[]> {
  return (await Cast.of(call)).all
    .filter((row) => row.standing === "active" && (whose !== "own" || plays(call, row)))
    .map(({ name }) => name);
}

export const FIGHT = option("fight", "Which fight, if not the one in this channel", { suggested: true });

export function nameOfFight({ summary }: Pick<FightRow, "summary">): string {
  const names = summary.fighters.map(({ name }) => name);
  return `${names.length === 2 ? names.join(" v ") : excerpt(listOf(names), 70)} (${summary.type})`;
}

/** The fight that was named, or else the channel's. Where several go on, only the caller's own is meant for sure. */
export async function fightMeant(press: Press, call: Call<Reads>): Promise<FightRow> {
  const id = press.text("fight");
  if (id !== undefined) return fetchOwn(call, "fights", id, "fight; pick one from the list");
  const here = await fightsIn(call, press.channel);
  const running = here.filter(({ status }) => status === "unfinished");
  if (running.length < 2)
    return (
      here[0] ??
      refuse("not-found", 'There is no fight in this channel. Pick one in the option "fight", or use /challenge.')
    );
  const own = await activeNames(call, "own");
  const [only, other] = running.filter(({ cast }) => cast.some(({ name }) => own.includes(name)));
  if (only !== undefined && other === undefined) return only;
  return refuse("which-fight", `${running.length} fights go on here: pick one in the option "fight".`);
}

export async function suggestFights(press: Press, call: Call<Reads>, typed: string): Promise<Option[]> {
  const recent = await call.db.list(
    "fights",
    { community: call.community.id },
    { descending: true, limit: 100, only: ["id", "summary", "status"] },
  );
  const choices = [...(await fightsIn(call, press.channel)), ...recent].map((row): [string, Option] => [
    row.id,
    { value: row.id, label: `${row.status === "finished" ? "Over: " : ""}${nameOfFight(row)}` },
  ]);
  return matching([...new Map(choices).values()], typed);
}

/** A link to the web app, unless only the host's own machine could open it. */
export function webLink(service: Service, text: string, path: string): string[] {
  const link = linkTo(service, path);
  return /^https?:\/\/(?!127\.|localhost\b|\[::1\])/.test(link) ? [`[${text}](<${link}>)`] : [];
}
