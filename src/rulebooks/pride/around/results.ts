import { makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import { counted, listOf } from "../../../basics/wording.ts";
import type { Effect, Mark, Subject } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { here, namesIn, type PrideBooks, procedure, same, textIn, untilWhen } from "./marks.ts";
import { exitValidAt } from "./threads.ts";
import { inflict, type Severity } from "./wounds.ts";

const WINNER_WOUNDED_ON = 3;

/** The marks of one kind that this thread's fights have left, one a fight. */
export function ofThisThread(books: PrideBooks, mark: string): (Mark & { on: Subject })[] {
  return books.marked(mark).filter(({ on }) => same(on.scene, books.scene));
}

export function unofficialFights(books: PrideBooks, name: string): (Mark & { on: Subject })[] {
  return ofThisThread(books, "unofficial").filter((mark) => namesIn(mark, "lions").some((lion) => same(lion, name)));
}

/** After a fight that wounds, the thread cannot go on until its results are posted. */
export function resultsOwed(books: PrideBooks): { on: Subject; text: string }[] {
  const wounding = books.marked("unofficial").filter((fight) => textIn(fight, "severity") !== undefined);
  return wounding.map((fight) => ({
    on: fight.on,
    text: `Post results: ${listOf(namesIn(fight, "lions"))} cannot go on in their thread until then.`,
  }));
}

export const postResults = procedure({
  summary:
    "Makes a lion's finished fights in the thread official. After a maim, pride challenge or death match it rolls 1d5 for the winner, who is wounded on 3 or more.",
  by: "staff",
  fields: () => ({ lion: nameSchema("character").describe("Any lion that fought.") }),
  decide({ by, lion }, books, desk) {
    const { name } = books.character(lion);
    const fights = unofficialFights(books, name);
    if (fights.length === 0)
      refuse("no-result", `${name} has no finished fight that waits for its results in this thread.`);
    if (fights.some((fight) => namesIn(fight, "lions").some((each) => same(each, by)))) {
      refuse("own-fight", `${by} fought, and nobody rules on a fight of their own.`);
    }
    const effects: Effect[] = fights.map(({ on }) => ({ on, clear: "unofficial" }));
    const lines = [`${by} posts the results of ${counted(fights.length, "fight")}.`];
    const wounded: string[] = [];
    for (const fight of fights) {
      for (const winner of namesIn(fight, "woundRolls")) {
        const [face = 0] = desk.roll("wound", 1, 5);
        const hurt = face >= WINNER_WOUNDED_ON;
        lines.push(`${winner}'s wounded roll is ${face}: ${hurt ? "wounded" : "not wounded"}.`);
        if (!hurt) continue;
        wounded.push(winner);
        effects.push(...woundHere(books, winner, inflict(books, winner, textIn(fight, "severity") as Severity, desk)));
      }
    }
    return { working: lines.join(" "), result: { official: fights.length, wounded }, effects };
  },
});

/** A wound taken in this thread counts here even if the thread is exempt from others. */
export function woundHere(books: PrideBooks, name: string, wound: readonly Effect[]): Effect[] {
  return [...wound, { on: here(books, name), mark: "wounded-here" }];
}

function handOver(spoils: Mark): Effect[] {
  const [character, pride, type] = ["lion", "pride", "type"].map((key) => textIn(spoils, key));
  if (character === undefined) return [];
  const on = { character };
  if (type === "freedom") return [{ on, clear: "prisoner" }];
  return [{ on, mark: type === "imprisonment" ? "prisoner" : "member", detail: { pride } }];
}

export const collect = procedure({
  summary:
    "Takes the rewards of a lion's wins, and whoever it won, once the results are official and its exit is valid.",
  decide({ by }, books) {
    const on = here(books, by);
    const wins = books.count(on, "rewards");
    const spoils = ofThisThread(books, "spoils").filter((mark) => same(mark.on.character, by));
    if (wins + spoils.length === 0) refuse("no-reward", `${by} has nothing to collect in this thread.`);
    if (unofficialFights(books, by).length > 0)
      refuse("not-official", `${by} must wait for staff to post the results.`);
    const validAt = exitValidAt(books, by) ?? refuse("not-exited", `${by} must exit the thread first.`);
    if (books.now < validAt)
      refuse("not-exited", `${by}'s exit is not valid until ${makeTime(validAt, books.timezone)}.`);
    return {
      working: `${by} collects the rewards of ${counted(wins, "win")}.`,
      result: { wins, lions: spoils.map((mark) => textIn(mark, "lion")) },
      effects: [
        { on, count: "rewards", by: -wins },
        { on: { character: by }, count: "wins", by: wins },
        ...spoils.flatMap((mark) => [{ on: mark.on, clear: "spoils" }, ...handOver(mark)]),
      ],
    };
  },
});

export const leavePrison = procedure({
  summary: "Records that a prisoner has got out, which it cannot do during its cooldown.",
  decide({ by }, books) {
    const on = { character: by };
    if (!books.mark(on, "prisoner")) refuse("not-a-prisoner", `${by} is nobody's prisoner.`);
    const cooldown = books.mark(on, "cooldown");
    if (cooldown !== undefined) refuse("cooldown", `${by} cannot escape ${untilWhen(cooldown, books)}.`);
    return { working: `${by} is free.`, result: { free: true }, effects: [{ on, clear: "prisoner" }] };
  },
});
