import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { addCommunity, expectVerified, LIONS, PROSE, refusal } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const reason = "By the rules.";
const FIVE = ["Asha", "Boro", "Cato", "Dara", "Emba"];

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(settings, draw) {
    const world = await startService(dialect);
    const plains = await addCommunity(world, settings);
    const { owner, path, join, addCharacter } = plains;
    const players = { Asha: plains.ann, Boro: plains.bob };
    for (const name of [...FIVE.slice(2), "Pride"]) players[name] = await join(`${name}'s player`);
    for (const name of FIVE.slice(2)) await addCharacter(name, players[name]);
    const official = settings.rulebook === "sins" ? "Pride" : undefined;
    if (official !== undefined) {
      await addCharacter(official, players.Pride, { sin: true });
      const scene = await owner.post(`${path}/scenes`, { name: "The hall" });
      await owner.post(`${path}/scenes/${scene.id}/procedures`, { do: "approve-referee", referee: official, reason });
    }
    const cup = `${path}/tournaments/${(await owner.post(`${path}/tournaments`, { name: "The Cup", ...draw })).id}`;
    const match = async (...fighters) =>
      `/fights/${(await owner.post(`${cup}/matches`, { fighters, official })).bouts.at(-1).fight}`;
    const pairing = async (name) =>
      (await owner.get(cup)).rounds.at(-1).find(({ fighters }) => fighters.includes(name));
    const step = (fight, body) => owner.post(`${fight}/actions`, { ...body, reason });
    const lose = (fight, fighter) => step(fight, { do: "rule", ruling: "disqualify", fighter });
    const overrule = (fight, ...winners) =>
      step(fight, { do: "overrule", outcome: winners.length > 0 ? "win" : "tie", winners });
    const dispute = (fight, name) => players[name].post(`${fight}/disputes`, { text: "A miscount." });
    const review = (fighter, mistake) => owner.post(`${cup}/reviews`, { fighter, mistake, reason });
    const queue = async () => (await owner.get(`${path}/queue`)).items;
    return { ...world, ...plains, players, cup, match, pairing, step, lose, overrule, dispute, review, queue };
  }

  const SINS = { rulebook: "sins", sheet: {} };
  const spars = (count) => start(LIONS, { type: "spar", entrants: FIVE.slice(0, count) });

  test.each([
    ["sins", SINS, undefined, ["first-round", "second-round", "sudden-death", "final-round"]],
    ["pride", LIONS, "spar", ["spar", "spar", "spar", "spar"]],
  ])(
    "a %s bracket of five has byes, a dispute, a rematch and a walkover, and ends in a champion",
    async (_, settings, type, types) => {
      const { owner, players, path, cup, match, pairing, lose, dispute, review, queue } = await start(settings, {
        type,
        entrants: FIVE,
      });
      const draw = async () => (await owner.get(cup)).rounds.at(-1).map(({ fighters }) => fighters.join(" v "));
      expect(await draw()).toEqual(["Asha", "Dara v Emba", "Boro", "Cato"]);
      expect(await refusal(owner, "POST", `${cup}/matches`, { fighters: ["Asha", "Dara"] })).toBe("422 not-paired");
      const first = await match("Dara", "Emba");
      expect(await refusal(owner, "POST", `${cup}/rounds`)).toBe("422 round-not-over");
      await lose(first, "Dara");
      await owner.post(`${cup}/rounds`);
      expect(await draw()).toEqual(["Asha v Emba", "Boro v Cato"]);

      const second = await match("Asha", "Emba");
      await lose(second, "Emba");
      await dispute(second, "Emba");
      expect(await pairing("Emba")).toMatchObject({ stage: "disputed", winner: "Asha" });
      await review("Emba", true);
      expect(await queue()).toEqual([]);
      expect(await refusal(players.Asha, "POST", `${cup}/rematches`, { as: "Asha", wanted: false })).toBe(
        "403 forbidden",
      );
      await players.Emba.post(`${cup}/rematches`, { as: "Emba", wanted: true });
      expect(await refusal(owner, "POST", `${cup}/matches`, { fighters: ["Asha", "Emba"] })).toBe("422 round-not-over");
      await owner.post(`${cup}/walkovers`, { to: "Cato", reason: "Boro never came." });
      const rematch = await match("Asha", "Emba");
      await lose(rematch, "Asha");
      expect(await pairing("Emba")).toMatchObject({ stage: "decided", winner: "Emba", wonBy: "rematch" });

      const final = await match("Emba", "Cato");
      expect((await owner.get(cup)).champion).toBeNull();
      await lose(final, "Cato");
      expect((await owner.get(cup)).champion).toBe("Emba");
      expect(await refusal(owner, "POST", `${cup}/rounds`)).toBe("422 tournament-over");
      const fights = [first, second, rematch, final];
      expect(await Promise.all(fights.map(async (fight) => (await owner.get(fight)).type))).toEqual(types);
      for (const fight of fights) await expectVerified(owner, fight);
      const { items } = await owner.get(`${path}/log`);
      expect(items.filter(({ did }) => did === "walkover")).toMatchObject([{ reason: "Boro never came." }]);
    },
  );

  test("a sins bracket tells its fighters to pack, and no second bracket is offered beside it", async () => {
    const { owner, cup, path } = await start(SINS, { entrants: ["Asha", "Boro"] });
    expect((await owner.get(cup)).advice).toMatch(/up to 20 items for the Final Round/);
    const { procedures } = await owner.get(`${path}/rules`);
    expect(procedures.map(({ name }) => name)).toEqual(["approve-referee", "select-items"]);
  });

  test("a sins dispute in the match is settled by its referee, or else reviewed after it", async () => {
    const { players, match, pairing, queue } = await start(SINS, { entrants: ["Asha", "Boro"] });
    const actions = `${await match("Asha", "Boro")}/actions`;
    await players.Asha.post(actions, { do: "guess", number: 1 });
    await players.Boro.post(actions, { do: "guess", number: 2 });
    for (const step of ["time-out", "resume"]) await players.Pride.post(actions, { do: step });
    await players.Boro.post(actions, { do: "dispute", reason: "I was nearer." });
    expect(await queue()).toMatchObject([{ kind: "dispute" }]);
    await players.Pride.post(actions, { do: "recheck", settled: true });
    expect(await queue()).toEqual([]);
    await players.Boro.post(actions, { do: "dispute", reason: "I still say so." });
    await players.Boro.post(actions, { do: "forfeit" });
    expect(await pairing("Boro")).toMatchObject({ stage: "disputed", winner: "Asha" });
    await players.Pride.post(actions, { do: "recheck", settled: true });
    expect(await pairing("Boro")).toMatchObject({ stage: "decided", winner: "Asha" });
  });

  test("a tie is fought again, and the fight before it no longer counts", async () => {
    const { owner, cup, match, pairing, lose, overrule } = await spars(2);
    const tied = await match("Asha", "Boro");
    await lose(tied, "Boro");
    await overrule(tied);
    expect(await pairing("Asha")).toMatchObject({ stage: "waiting", winner: null });
    await lose(await match("Asha", "Boro"), "Asha");
    await overrule(tied, "Asha");
    expect((await owner.get(cup)).champion).toBe("Boro");
  });

  test("a rematch that tied can be overruled for the first winner", async () => {
    const { players, cup, match, pairing, step, lose, overrule, dispute, review } = await spars(2);
    const fight = await match("Asha", "Boro");
    await lose(fight, "Boro");
    await dispute(fight, "Boro");
    await review("Boro", true);
    await players.Boro.post(`${cup}/rematches`, { as: "Boro", wanted: true });
    const rematch = await match("Asha", "Boro");
    await step(rematch, { do: "rule", ruling: "void" });
    expect(await pairing("Asha")).toMatchObject({ stage: "rematch-waiting" });
    await overrule(rematch, "Asha");
    expect(await pairing("Asha")).toMatchObject({ stage: "decided", winner: "Asha", wonBy: "rematch" });
  });

  test("an overruling changes the bracket while its round lasts, and afterwards goes to staff", async () => {
    const { owner, cup, match, pairing, step, lose, overrule, queue } = await spars(3);
    const fight = await match("Boro", "Cato");
    await lose(fight, "Cato");
    await step(fight, { do: "retract" });
    expect(await pairing("Cato")).toMatchObject({ stage: "underway", winner: null });
    await lose(fight, "Cato");
    await overrule(fight, "Cato");
    const { rounds } = await owner.post(`${cup}/rounds`);
    expect([rounds[1][0].fighters, await queue()]).toEqual([["Asha", "Cato"], []]);
    await overrule(fight, "Boro");
    await overrule(fight);
    expect((await owner.get(cup)).rounds).toEqual(rounds);
    expect(await queue()).toMatchObject([{ kind: "leaned-on", text: expect.stringContaining("Boro v Cato") }]);
  });

  test("a dispute that is answered lets the result stand, and a second does not hold the round", async () => {
    const { owner, path, cup, match, pairing, lose, dispute } = await spars(3);
    const fight = await match("Boro", "Cato");
    await lose(fight, "Cato");
    const { id } = await dispute(fight, "Cato");
    expect(await refusal(owner, "POST", `${cup}/rounds`)).toBe("422 round-not-over");
    await owner.post(`${path}/queue/${id}/close`, { reason });
    await dispute(fight, "Cato");
    expect(await pairing("Cato")).toMatchObject({ stage: "decided", winner: "Boro" });
  });

  test("a rematch that nobody asks for lapses, but not by the word of the winner's player", async () => {
    const { owner, ann, path, cup, match, lose, dispute, review } = await spars(2);
    const fight = await match("Asha", "Boro");
    await lose(fight, "Boro");
    await dispute(fight, "Boro");
    await review("Boro", true);
    await owner.patch(`${path}/members/${ann.member}`, { role: "referee", reason });
    expect(await refusal(ann, "POST", `${cup}/rounds`)).toBe("403 own-fight");
    expect((await owner.post(`${cup}/rounds`)).champion).toBe("Asha");
  });

  test("a default decides a match, a walkover voids the one being fought, and nobody joins in", async () => {
    const { owner, players, pass, cup, match, pairing } = await start(LIONS, {
      type: "dominance",
      entrants: FIVE.slice(0, 4),
    });
    const [one, other] = [await match("Asha", "Dara"), await match("Boro", "Cato")];
    expect(await refusal(players.Emba, "POST", `${one}/actions`, { do: "join", as: "Emba", side: "Asha" })).toBe(
      "403 forbidden",
    );
    await players.Asha.post(`${one}/actions`, { do: "post", text: PROSE });
    await players.Boro.post(`${other}/actions`, { do: "post", text: PROSE });
    await owner.post(`${cup}/walkovers`, { to: "Cato", reason });
    await pass(4 * DAY);
    expect(await owner.get(other)).toMatchObject({ outcome: "void" });
    expect([await pairing("Asha"), await pairing("Boro")]).toMatchObject([
      { winner: "Asha", wonBy: "match" },
      { winner: "Cato", wonBy: "walkover" },
    ]);
  });
});
