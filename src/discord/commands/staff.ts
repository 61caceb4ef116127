import * as z from "zod";
import { refuse } from "../../basics/refusal.ts";
import { counted, excerpt } from "../../basics/wording.ts";
import { act } from "../../community/fights/act.ts";
import { closeTask } from "../../community/fights/disputes.ts";
import { orderClock } from "../../community/fights/officiating.ts";
import { sheetAt } from "../../community/keeping/books.ts";
import { Cast, type CharacterChange, changeCharacter } from "../../community/keeping/characters.ts";
import { challengesIn, sceneIn } from "../../community/outside/channels.ts";
import { sayIn } from "../../community/outside/news.ts";
import { type Call, ringsideOf } from "../../community/outside/people.ts";
import { sendAgain } from "../../community/outside/undelivered.ts";
import type { CharacterRow, Task } from "../../community/rows.ts";
import { ruleOnChallenge } from "../../community/scenes/unanswered.ts";
import type { Reads } from "../../community/storage.ts";
import { need } from "../../community/visit.ts";
import { type Fields, fit } from "../../referee/schema.ts";
import { OUTCOMES } from "../../referee/verdict.ts";
import { change, characterNamed, FIGHT, fightMeant, look, nameOfFight, suggestFights } from "../calls.ts";
import { doneWith } from "../fight/moves.ts";
import { COLOURS, MOST } from "../message.ts";
import { matching, matchingLast, option, subcommand } from "../options.ts";
import type { Command, Handler, Press } from "../press.ts";
import { asMany, bold, clip, plain } from "../text.ts";
import { LONGEST_REASON, parseKeys, parseNames, suggestKeys, typedName, typedReason } from "../typed-keys.ts";
import { sheetKeys, tellOfChange } from "./character.ts";

const ORDERS = ["pause", "resume", "extend", "default"] as const;
const ON_CHALLENGES = ["default", "call-off"] as const;
const REASON = option("reason", "Why. Everyone can read it", { required: true, length: LONGEST_REASON });
const CHARACTER = option("character", "Its name", { required: true, suggested: true });

const reasonIn = (press: Press): string => typedReason(press.needed("reason"));

const ruling =
  (stepOf: (press: Press) => Fields & { do: string }): Handler =>
  (press) =>
    change(press, async (call) => {
      const side = await ringsideOf(call, (await fightMeant(press, call)).id);
      return doneWith(await act(side, { ...stepOf(press), reason: reasonIn(press) }, undefined));
    });

const keeping =
  (did: string, changeOf: (press: Press, call: Call, row: CharacterRow) => CharacterChange): Handler =>
  (press) =>
    change(press, async (call) => {
      need(call, "staff");
      const row = characterNamed(await Cast.of(call), press.needed("character"));
      await changeCharacter(call, row.id, changeOf(press, call, row));
      await tellOfChange(call, row, press.channel, `Staff have ${did} ${row.name}.`);
      return { done: "It is in the books." };
    });

function tasksOf(call: Call<Reads>): Promise<Task[]> {
  need(call, "referee");
  return call.db.list("tasks", { community: call.community.id, open: true }, { limit: 200 });
}

const SUBCOMMANDS: Record<string, Handler> = {
  async queue(press) {
    const call = await look(press);
    const lines: string[] = [];
    for (const { kind, about, text } of await tasksOf(call)) {
      const fight = await call.db.find("fights", { id: about });
      lines.push(`${bold(kind)}${fight ? ` in ${plain(nameOfFight(fight))}` : ""}: ${plain(clip(text, 1000))}`);
    }
    if (lines.length === 0) return { tell: { content: "Nothing waits for staff." } };
    return { tell: { embeds: [{ description: asMany(lines, MOST.description), color: COLOURS.open }] } };
  },
  close: (press) =>
    change(press, async (call) => {
      await closeTask(call, press.needed("task"), reasonIn(press));
      return { tell: { content: "It is off the queue." } };
    }),
  approve: keeping("approved", () => ({ standing: "active", reason: "The sheet is approved." })),
  retire: keeping("retired", (press) => ({ standing: "retired", reason: reasonIn(press) })),
  sheet: keeping("changed the sheet of", (press, call, row) => {
    const { name: _, ...today } = sheetAt(call, row, call.now);
    return { sheet: { ...today, ...parseKeys(press.needed("changes"), sheetKeys(call)) }, reason: reasonIn(press) };
  }),
  disqualify: ruling((press) => ({ do: "rule", ruling: "disqualify", fighter: press.needed("fighter") })),
  void: ruling(() => ({ do: "rule", ruling: "void" })),
  retract: ruling(() => ({ do: "retract" })),
  overrule: ruling((press) => ({
    do: "overrule",
    outcome: press.needed("outcome"),
    winners: parseNames(press.text("winners")),
  })),
  clock: (press) =>
    change(press, async (call) => {
      const side = await ringsideOf(call, (await fightMeant(press, call)).id);
      const typed = press.text("hours");
      await orderClock(side, {
        do: fit(z.enum(ORDERS), press.needed("order"), ["order"]),
        hours: fit(z.number().positive().max(8760).optional(), typed && Number(typed), ["hours"]),
        reason: reasonIn(press),
      });
      return { done: "It is in the fight's record." };
    }),
  challenge: (press) =>
    change(press, async (call) => {
      const [only, other] = await challengesIn(call, press.channel);
      const id =
        press.text("challenge") ??
        (other === undefined ? only?.id : undefined) ??
        refuse("not-found", 'Pick an open challenge in the option "challenge".');
      const decided = fit(z.enum(ON_CHALLENGES), press.needed("ruling"), ["ruling"]);
      return { done: `The challenge has ${(await ruleOnChallenge(call, id, decided, reasonIn(press))).status}.` };
    }),
  scene: (press) =>
    change(press, async (call) => {
      need(call, "referee");
      const name = typedName("name", press.text("name") ?? press.channelName);
      await sceneIn(call, press.channel, name, true);
      await sayIn(call, press.channel, `A new scene begins: ${name}`);
      return { done: "What the rules count within a scene starts afresh here." };
    }),
  resend: (press) =>
    change(press, async (call) => ({ done: `${counted(await sendAgain(call), "message")} will be sent again.` })),
};

export const staffCommand: Command = {
  name: "staff",
  description: "Rulings, the clock, sheets and the queue",
  options: [
    subcommand("queue", "What waits for staff"),
    subcommand(
      "close",
      "Answer a dispute or clear a flag, and let the result stand",
      option("task", "Which", { required: true, suggested: true }),
      REASON,
    ),
    subcommand("approve", "Let a character fight", CHARACTER),
    subcommand("retire", "Retire a character, or turn a new one down", CHARACTER, REASON),
    subcommand(
      "sheet",
      "Change a character's sheet",
      CHARACTER,
      option("changes", "Keys and values, with commas between", { required: true, suggested: true }),
      REASON,
    ),
    subcommand(
      "disqualify",
      "Rule a fighter out",
      option("fighter", "Who", { required: true, suggested: true }),
      REASON,
      FIGHT,
    ),
    subcommand("void", "End a fight with no result", REASON, FIGHT),
    subcommand("retract", "Take back a fight's last move", REASON, FIGHT),
    subcommand(
      "overrule",
      "Put another result in place of a finished fight's",
      option("outcome", "The new outcome", { required: true, choices: OUTCOMES }),
      REASON,
      option("winners", "With commas between", { suggested: true }),
      FIGHT,
    ),
    subcommand(
      "clock",
      "Pause a fight's clock, give more time, or confirm a default",
      option("order", "What to do", { required: true, choices: ORDERS }),
      REASON,
      option("hours", "How many more, to extend", { kind: "number" }),
      FIGHT,
    ),
    subcommand(
      "challenge",
      "Call a challenge off, or confirm its default",
      option("ruling", "Which", { required: true, choices: ON_CHALLENGES }),
      REASON,
      option("challenge", "Which, if not the one in this channel", { suggested: true }),
    ),
    subcommand("scene", "Begin a new scene in this channel", option("name", "Its name", { length: 100 })),
    subcommand("resend", "Send again the messages that could not be delivered"),
  ],
  run: (press) => press.dispatch(SUBCOMMANDS),
  async suggest(press, name, typed) {
    const call = await look(press);
    if (name === "fight") return suggestFights(press, call, typed);
    if (name === "changes") return suggestKeys(sheetKeys(call), typed);
    if (name === "task") {
      const tasks = (await tasksOf(call)).map(({ id, kind, text }) => ({
        value: id,
        label: `${kind}: ${excerpt(text)}`,
      }));
      return matching(tasks, typed);
    }
    if (name === "challenge") {
      const open = await call.db.list("challenges", { community: call.community.id, status: "open" });
      const choices = open.map(({ id, fighters }) => ({
        value: id,
        label: fighters.map((one) => one.name).join(" v "),
      }));
      return matching(choices, typed);
    }
    const rows =
      name === "character"
        ? (await Cast.of(call)).all.filter(({ standing }) => press.subcommand !== "approve" || standing !== "active")
        : (await fightMeant(press, call)).summary.fighters;
    return matchingLast(
      rows.map((row) => row.name),
      typed,
    );
  },
};
