import { HOUR, later, makeTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect, Mark } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import {
  allied,
  arrivals,
  here,
  isLeader,
  namesIn,
  openedAt,
  type PrideBooks,
  type Profile,
  prideOf,
  procedure,
  same,
  textIn,
  thread,
  timeIn,
  untilWhen,
} from "./marks.ts";
import { ofThisThread } from "./results.ts";

const RAIDING_PARTY = 5;
const ALLIES_HOURS = 24;

function raidIn(books: PrideBooks): Mark {
  return books.mark(thread(books), "raid") ?? refuse("no-raid", "No raid is going on in this thread.");
}

/** The pride that a lion fights for in the thread's raid: its own, or the one that it came to help. */
export function campOf(books: PrideBooks, raid: Mark, lion: Pick<Profile, "name" | "pride">): string | undefined {
  const pride = textIn(books.mark(here(books, lion.name), "ally"), "pride") ?? prideOf(books, lion);
  return [textIn(raid, "raiders"), textIn(raid, "raided")].find((camp) => same(camp, pride));
}

export const declareRaid = procedure({
  summary:
    "Declares the thread a raid, once five marked members of the raiding pride have posted, one a leader or the Lead Fighter.",
  by: "staff",
  fields: () => ({
    raiders: nameSchema("group").describe("The raiding pride."),
    raided: nameSchema("group").describe("The pride whose land it is."),
  }),
  decide({ raiders, raided }, books, desk) {
    if (same(raiders, raided)) refuse("invalid-sides", "A pride cannot raid itself.");
    if (books.mark(thread(books), "raid")) refuse("already-declared", "This thread is already a raid.");
    const on = { group: raided };
    if (books.mark(on, "under-raid")) refuse("already-raided", `${raided} is being raided in another thread.`);
    const cooldown = books.mark(on, "raid-cooldown");
    if (cooldown !== undefined) refuse("cooldown", `${raided} cannot be raided again ${untilWhen(cooldown, books)}.`);
    const party = books
      .characters()
      .filter(
        (lion) => lion.marked && same(prideOf(books, lion), raiders) && books.mark(here(books, lion.name), "present"),
      );
    if (party.length < RAIDING_PARTY) {
      refuse(
        "party-too-small",
        `A raid needs posts from ${RAIDING_PARTY} marked members of ${raiders}; there are ${party.length}.`,
      );
    }
    if (!party.some((lion) => same(lion.rank, "lead fighter") || isLeader(lion, desk))) {
      refuse("no-raid-leader", "A raiding party needs a leader of the pride or its Lead Fighter.");
    }
    return {
      working: `This thread is officially a raid by ${raiders} on ${raided}. Allies have ${ALLIES_HOURS} hours to post.`,
      result: { status: "raid", party: party.map(({ name }) => name) },
      effects: [
        { on: thread(books), mark: "raid", detail: { raiders, raided } },
        { on, mark: "under-raid" },
      ],
    };
  },
});

export const joinRaid = procedure({
  summary:
    "An ally comes to help one side, within 24 hours of the raid's announcement. The pact must be older than the thread.",
  fields: () => ({ pride: nameSchema("group").describe("The pride that it helps.") }),
  decide({ by, pride }, books) {
    const raid = raidIn(books);
    const camp = [textIn(raid, "raiders"), textIn(raid, "raided")].find((each) => same(each, pride));
    if (camp === undefined) refuse("invalid-sides", `${pride} is not in this raid.`);
    if (!allied(books, prideOf(books, books.character(by)), camp)) {
      refuse("not-allied", `${by}'s pride had no pact with ${camp} before this thread began.`);
    }
    const closes = raid.since + ALLIES_HOURS * HOUR;
    if (books.now > closes)
      refuse("too-late", `Allies had until ${makeTime(closes, books.timezone)} to join this raid.`);
    const ally: Effect = { on: here(books, by), mark: "ally", detail: { pride: camp } };
    return {
      working: `${by} joins the raid for ${camp}.`,
      result: { pride: camp },
      effects: [...arrivals(books, [by]), ally],
    };
  },
});

export const endRaid = procedure({
  summary:
    "Ends the raid. A pride that lost half or more of the first week's fights loses a tier; either way it cannot be raided for two months.",
  by: "staff",
  decide(_, books, desk) {
    const raid = raidIn(books);
    const raided = textIn(raid, "raided") ?? "";
    const weekEnds = later(openedAt(books), { weeks: 1 }, books.timezone);
    const pending = ofThisThread(books, "fighting").find(({ since }) => since <= weekEnds);
    if (pending !== undefined)
      refuse("in-a-fight", `${pending.on.character}'s fight counts towards the raid, and has not finished.`);
    const camp = (name: string): string | undefined =>
      campOf(books, raid, { name, pride: books.characters().find((lion) => same(lion.name, name))?.pride });
    const fights = ofThisThread(books, "fought").filter(
      (fight) => (timeIn(fight, "startedAt") ?? fight.since) <= weekEnds,
    );
    const victors = fights.map((fight) => namesIn(fight, "winners").map(camp)[0]);
    const lost = victors.filter((each) => each !== undefined && each !== raided).length;
    const decided = victors.filter((each) => each !== undefined).length;
    const total = decided < fights.length && desk.assume("undecidedRaidFights") === "held" ? fights.length : decided;
    const fell = lost > 0 && lost * 2 >= total;
    const on = { group: raided };
    return {
      working: `${raided} lost ${lost} of the first week's ${total} fights, and ${fell ? "loses the raid and one tier" : "wins the raid"}.`,
      result: { winner: fell ? textIn(raid, "raiders") : raided, lost, fights: total },
      effects: [
        { on: thread(books), clear: "raid" },
        { on, clear: "under-raid" },
        { on, mark: "raid-cooldown", until: later(books.now, { months: 2 }, books.timezone) },
        ...(fell ? [{ on, count: "tiers-lost", by: 1 }] : []),
      ],
    };
  },
});
