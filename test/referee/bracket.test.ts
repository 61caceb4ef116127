import { describe, expect, test } from "vitest";
import {
  answerRematchOffer,
  beginMatch,
  beginNextRound,
  championOf,
  currentRound,
  disputeResult,
  drawBracket,
  giveWalkover,
  matchUnderway,
  pairingOf,
  recordResult,
  reviewDispute,
  roundsInAll,
} from "../../src/referee/bracket.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const meetings = (bracket) => currentRound(bracket).map(({ fighters }) => fighters.join("v"));
const refusal = (code) => expect.objectContaining({ code });

function beat(bracket, winner, loser, disputed = false) {
  const begun = beginMatch(bracket, winner, loser);
  return recordResult(begun, matchUnderway(begun, winner, loser), winner, disputed);
}

describe("the draw", () => {
  test("keeps the best seeds apart", () => {
    expect(meetings(drawBracket(seeds(8)))).toEqual(["1v8", "4v5", "2v7", "3v6"]);
  });

  test("gives the byes to the best seeds", () => {
    expect(meetings(drawBracket(seeds(5)))).toEqual(["1", "4v5", "2", "3"]);
  });

  test("refuses too few entrants, too many, and one entered twice", () => {
    expect(() => drawBracket(["Ash"])).toThrow(refusal("wrong-entrants"));
    expect(() => drawBracket(seeds(1025))).toThrow(refusal("wrong-entrants"));
    expect(() => drawBracket(["Ash", "Bex", "ASH"])).toThrow(refusal("same-name"));
  });

  test.each([2, 3, 4, 5, 6, 7, 9, 16, 17, 31, 33, 100])(
    "%i entrants lose one each match, and the top two meet last",
    (count) => {
      let bracket = drawBracket(seeds(count));
      let fought = 0;
      while (championOf(bracket) === undefined) {
        if (fought > 0) bracket = beginNextRound(bracket);
        for (const { fighters } of currentRound(bracket).filter(({ stage }) => stage === "waiting")) {
          const [better, worse] = fighters.toSorted((a, b) => a - b);
          bracket = JSON.parse(JSON.stringify(beat(bracket, better, worse)));
          fought++;
        }
      }
      expect([fought, championOf(bracket), meetings(bracket)]).toEqual([count - 1, "1", ["1v2"]]);
      expect(bracket.rounds).toHaveLength(roundsInAll(bracket));
      expect(
        bracket.rounds
          .slice(1)
          .flat()
          .filter(({ wonBy }) => wonBy === "bye"),
      ).toEqual([]);
    },
  );
});

describe("a round", () => {
  const drawn = drawBracket(seeds(4));
  const half = beat(drawn, "1", "4");
  const whole = beat(half, "3", "2");

  test("leaves the bracket that it was given as it was", () => {
    expect(drawn).toEqual(drawBracket(seeds(4)));
  });

  test("ends before the next begins, and says what it waits for", () => {
    expect(() => beginNextRound(half)).toThrow("2 v 3 has not been fought");
    expect(meetings(beginNextRound(whole))).toEqual(["1v3"]);
  });

  test("begins with its first match", () => {
    expect(championOf(beat(whole, "3", "1"))).toBe("3");
  });

  test("has only the matches that were drawn, once each", () => {
    expect(() => beginMatch(drawn, "1", "2")).toThrow(refusal("not-paired"));
    expect(() => beginMatch(drawn, "1", "9")).toThrow("9 did not enter");
    expect(() => beginMatch(half, "1", "4")).toThrow(refusal("no-match-due"));
    expect(() => beginMatch(beginMatch(drawn, "1", "4"), "4", "1")).toThrow(refusal("no-match-due"));
    expect(() => beginMatch(beginNextRound(whole), "1", "4")).toThrow("4 is out of");
  });

  test("takes a match with no winner as not fought", () => {
    const begun = beginMatch(drawn, "1", "4");
    expect(recordResult(begun, matchUnderway(begun, "1", "4"), undefined)).toEqual(drawn);
  });

  test("takes a walkover, which ends a match that is being fought and cannot be disputed", () => {
    const walked = giveWalkover(beginMatch(half, "2", "3"), "3");
    expect(matchUnderway(walked, "2", "3")).toBeUndefined();
    expect(meetings(beginNextRound(walked))).toEqual(["1v3"]);
    expect(() => disputeResult(walked, "2")).toThrow(refusal("nothing-to-dispute"));
    expect(() => giveWalkover(walked, "2")).toThrow(refusal("already-decided"));
  });

  test("waits for a dispute, whose result stands if no mistake is found", () => {
    const disputed = disputeResult(whole, "4");
    expect(() => beginNextRound(disputed)).toThrow(refusal("round-not-over"));
    expect(reviewDispute(disputed, "1", false)).toEqual(whole);
    expect(answerRematchOffer(reviewDispute(disputed, "1", true), "4", false)).toEqual(whole);
  });

  test("has its rematches after its matches, and their winners go on", () => {
    const asked = answerRematchOffer(reviewDispute(beat(drawn, "1", "4", true), "4", true), "4", true);
    expect(() => beginMatch(asked, "4", "1")).toThrow(refusal("round-not-over"));
    const rematched = beat(beat(asked, "2", "3"), "4", "1");
    expect(pairingOf(rematched, "1")).toMatchObject({ winner: "4", wonBy: "rematch" });
    expect(meetings(beginNextRound(rematched))).toEqual(["4v2"]);
  });

  test("crowns nobody while the final is disputed", () => {
    expect(championOf(beat(whole, "3", "1", true))).toBeUndefined();
  });
});
