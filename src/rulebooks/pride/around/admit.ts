import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { Fields } from "../../../referee/schema.ts";
import type { FightType } from "../challenges.ts";
import { sidesOf } from "../lineup.ts";
import { lionOf } from "../lion.ts";
import { lossesAllowed } from "../sheet.ts";
import type { Lion, PrideKinds, PrideMargin, State } from "../state.ts";
import { arrivals, here, type PrideBooks, type Profile, prideOf, statusOf, textIn, thread } from "./marks.ts";
import { campOf } from "./raids.ts";
import { unofficialFights } from "./results.ts";
import { checkStakes, type Match, prizeName } from "./stakes.ts";
import { checkNotGone, detain, isTroublemaker } from "./threads.ts";

export function admit(
  challenge: Setup<PrideKinds>,
  books: PrideBooks,
  margin: PrideMargin,
): { fighters: Profile[]; effects: Effect[] } {
  const match = matchOf(challenge, books);
  const { type, challenger, attackers, defenders, prize } = match;
  const [defender] = defenders;
  const removal = type === "dominance" && isTroublemaker(books, defender.name);
  for (const lion of challenge.fighters) checkFree(lion, books, removal && lion === defender);
  if (!removal) checkProtection(defender, books, margin);
  checkStakes(match, books, margin);
  const targets = [...new Set([defender.name, ...(prize === undefined || type === "freedom" ? [] : [prize.name])])];
  const attacks = attackers.flatMap(({ name }) => targets.map((other) => ({ ...here(books, name), other })));
  const repeated =
    statusOf(books) === undefined || removal ? undefined : attacks.find((on) => books.mark(on, "attacked"));
  if (repeated !== undefined) {
    refuse(
      "second-attack",
      `${repeated.character} has already gone for ${repeated.other} in this ${statusOf(books)}, and cannot do so twice.`,
    );
  }
  const fighters = challenge.fighters.map((lion) => asItStands(lion, books, removal && lion.name === defender.name));
  // Refuses a lion that is too tired before anything is written down.
  for (const lion of fighters) lionOf(lion, 0, margin);
  const fight = books.count(thread(books), "fights") + 1;
  const effects: Effect[] = [
    ...arrivals(
      books,
      attackers.map(({ name }) => name),
    ),
    ...targets.flatMap((name) => detain(books, name)),
    { on: here(books, challenger.name), clear: "exit" },
    { on: thread(books), count: "fights", by: 1 },
    ...attacks.map((on) => ({ on, mark: "attacked" })),
    ...fighters.flatMap(({ name }) => [
      { on: here(books, name), mark: "fighting", detail: { fight } },
      { on: here(books, name), clear: "permitted" },
    ]),
  ];
  return { fighters, effects };
}

/** A lion that comes into a fight which has begun must be as free to fight as those who began it. */
export function admitJoiner(
  lion: Profile,
  state: State,
  books: PrideBooks,
  margin: PrideMargin,
): { fields: Fields; effects: Effect[] } {
  const on = here(books, lion.name);
  checkFree(lion, books, false);
  checkNotGone(books, lion.name);
  const fighter = asItStands(lion, books, false);
  lionOf(fighter, 0, margin);
  const fighting = books.mark(here(books, (state.lions[0] as Lion).name), "fighting");
  const effects: Effect[] = [
    ...arrivals(books, [lion.name]),
    { on, clear: "exit" },
    { on, clear: "permitted" },
    { on, mark: "fighting", detail: fighting?.detail },
  ];
  return { fields: { fighter }, effects };
}

function matchOf({ type: typed, terms, fighters }: Setup<PrideKinds>, books: PrideBooks): Match {
  const type = typed as FightType;
  const { sides } = sidesOf(fighters);
  const attackers = fighters.filter((_, index) => sides[index] === 0);
  const defenders = fighters.filter((_, index) => sides[index] === 1) as Match["defenders"];
  const challenger = fighters[0] as Profile;
  const name = prizeName(type, terms.over, challenger.name, defenders[0].name);
  const prize = name === undefined ? undefined : (fighters.find((lion) => lion.name === name) ?? books.character(name));
  return { type, challenger, attackers, defenders, prize };
}

function checkFree(lion: Profile, books: PrideBooks, beingRemoved: boolean): void {
  const { name } = lion;
  const on = here(books, name);
  if (books.mark(on, "fighting"))
    refuse("in-a-fight", `${name} is in another fight in this thread, which must end first.`);
  if (unofficialFights(books, name).some((fight) => textIn(fight, "severity") !== undefined)) {
    refuse("not-official", `${name}'s last fight can wound, so it must wait for staff to post the results.`);
  }
  if (books.count(on, "losses") > lossesAllowed(lion) && !beingRemoved && !books.mark(on, "permitted")) {
    refuse("barred", `${name} has lost in this thread, and is out of its fights unless the player gives permission.`);
  }
  const raid = books.mark(thread(books), "raid");
  if (raid === undefined) return;
  if (!lion.marked) refuse("not-marked", `${name} is not a marked member, and cannot take part in a raid.`);
  if (campOf(books, raid, lion) === undefined)
    refuse("not-in-raid", `${name} is in neither pride, and did not join this raid as an ally.`);
}

function checkProtection({ name }: Profile, books: PrideBooks, margin: PrideMargin): void {
  const on = here(books, name);
  const status = statusOf(books);
  const lesserWinsCount = (): boolean =>
    status === undefined || (status === "skirmish" && margin.assume("skirmishProtection") === "all");
  if (books.mark(on, "won-death-match") || (books.mark(on, "won-serious-fight") && lesserWinsCount())) {
    refuse(
      "protected",
      `${name}'s win protects it for the rest of this thread: it fights again only by its own challenge.`,
    );
  }
}

/** The standing sheet with what the books add to it: wounds, fatigue and escapes. */
export function asItStands(lion: Profile, books: PrideBooks, beingRemoved: boolean): Profile {
  const on = here(books, lion.name);
  const exempt = books.mark(thread(books), "wounds-exempt") ?? books.mark(on, "wounds-exempt");
  const hurt = lion.wounded || books.mark({ character: lion.name }, "wounded") !== undefined;
  return {
    ...lion,
    pride: prideOf(books, lion),
    wounded: hurt && (exempt === undefined || books.mark(on, "wounded-here") !== undefined),
    fightsFought: lion.fightsFought + books.count(on, "fatigue"),
    escapesTried: lion.escapesTried + books.count(on, "escapes"),
    permitted: beingRemoved,
  };
}
