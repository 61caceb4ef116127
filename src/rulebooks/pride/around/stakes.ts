import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import { CHALLENGES, type FightType } from "../challenges.ts";
import type { PrideMargin } from "../state.ts";
import {
  allied,
  isLeader,
  namesIn,
  type PrideBooks,
  type Profile,
  prideOf,
  same,
  statusOf,
  textIn,
  untilWhen,
} from "./marks.ts";

/** A challenge as it is made. */
export interface Match {
  type: FightType;
  challenger: Profile;
  attackers: Profile[];
  defenders: [Profile, ...Profile[]];
  /** Who is to be stolen, claimed, imprisoned or freed. */
  prize: Profile | undefined;
}

/** Unless the terms name someone, a lion fights for its own freedom, and otherwise against being taken. */
export function prizeName(
  type: FightType,
  over: string | undefined,
  challenger: string,
  defender: string,
): string | undefined {
  if (!CHALLENGES[type].overSomeone) return undefined;
  return over ?? (type === "freedom" ? challenger : defender);
}

/** Refuses a challenge that this lion may not make, or not for this prize. */
export function checkStakes(match: Match, books: PrideBooks, margin: PrideMargin): void {
  const { type, challenger, prize } = match;
  const [defender] = match.defenders;
  checkRank(match, books, margin);
  const [own, theirs] = [prideOf(books, challenger), prideOf(books, defender)];
  if (type === "rank" && own !== theirs && !same(own, theirs)) {
    refuse(
      "other-pride",
      `A rank challenge is fought within one pride, and ${defender.name} is not in ${challenger.name}'s.`,
    );
  }
  if (type === "pride-challenge" && defender.rank !== undefined && !isLeader(defender, margin)) {
    refuse("not-a-leader", `${defender.name} leads no pride that could be challenged for.`);
  }
  if (prize === undefined) return;
  const cooldown = books.mark({ character: prize.name }, "cooldown");
  if (cooldown !== undefined)
    refuse("cooldown", `${prize.name} cannot be challenged for ${untilWhen(cooldown, books)}.`);
  if (type === "theft") checkTheft(match, prize, books);
  if (type === "imprisonment") checkImprisonment(challenger, prize, books, margin);
  const captors = textIn(books.mark({ character: prize.name }, "prisoner"), "pride");
  if (type === "freedom" && captors !== undefined && !same(captors, theirs)) {
    refuse(
      "not-a-captor",
      `${prize.name} is held by ${captors}, so a lion of ${captors} must be fought for its freedom.`,
    );
  }
  if (type === "claim" && prideOf(books, prize) !== undefined && (prize.ageMonths ?? 12) >= 12) {
    refuse("not-a-rogue", `Only a rogue or a cub can be claimed; taking ${prize.name} from a pride is a theft.`);
  }
}

function checkRank({ type, challenger }: Match, books: PrideBooks, margin: PrideMargin): void {
  if (statusOf(books) === "raid" && (type === "claim" || type === "theft")) return;
  const ranks = margin.assume("challengeRanks")[type];
  if (ranks === undefined || ranks.some((rank) => same(rank, challenger.rank))) return;
  refuse(
    "wrong-rank",
    `${challenger.name} lacks the rank for this challenge: it takes ${listOf(ranks, "or") || "a rank that nobody has"}.`,
  );
}

function isHighSovereign({ rank }: Profile): boolean {
  return same(rank, "high sovereign");
}

function checkTheft({ challenger, defenders }: Match, prize: Profile, books: PrideBooks): void {
  if (isHighSovereign(prize) && /^(?:f|lioness)/i.test(prize.sex ?? "")) {
    refuse("immune", `${prize.name} is a female High Sovereign, and cannot be stolen.`);
  }
  const home = prideOf(books, prize);
  if (home === undefined) return;
  if (same(home, prideOf(books, challenger)))
    refuse("same-pride", `${prize.name} is already in ${challenger.name}'s pride.`);
  // Others may still come in on the defence: a theft can be interrupted.
  const [defender] = defenders;
  const pride = prideOf(books, defender);
  if (same(pride, home) || (statusOf(books) !== undefined && allied(books, pride, home))) return;
  refuse(
    "not-allied",
    `${defender.name} cannot defend ${prize.name}: that takes a member of ${home}, or in a skirmish, raid or war an ally from before the thread.`,
  );
}

function checkImprisonment(challenger: Profile, prize: Profile, books: PrideBooks, margin: PrideMargin): void {
  const status = statusOf(books);
  if (status !== "raid" && status !== "war")
    refuse("no-raid-or-war", "Prisoners can be taken only in a declared raid or war.");
  if (isHighSovereign(prize)) refuse("immune", `${prize.name} is a High Sovereign, and cannot be imprisoned.`);
  const captors = namesIn(books.mark({ group: prideOf(books, challenger) ?? "" }, "captors"), "captors");
  if (
    captors.some((each) => same(each, challenger.name) || same(each, challenger.rank)) ||
    isLeader(challenger, margin)
  )
    return;
  refuse("not-a-captor", `${challenger.name} is not among those whom the pride's laws let take prisoners.`);
}
