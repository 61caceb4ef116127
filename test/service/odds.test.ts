import { describe, expect, test } from "vitest";
import { HIDDEN_BLOWS } from "../odds/own-rules.ts";
import { keepBooks } from "../support/keeping.ts";
import { PROSE, refusal } from "../support/people.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const roster = "Name,Player,Dice\nAsha,ann,5-5-5\nBoro,bob,5-5-5";

describe.each(DIALECTS)("odds on %s", (dialect) => {
  async function challenged() {
    const books = await keepBooks(dialect, { rulebook: "pride", roster });
    const { id } = await books.challenge("death-match", ["Asha", "Boro"]);
    return { ...books, to: `${books.path}/challenges/${id}` };
  }

  test("before a challenge is accepted, after each move, and in the report on the dice", async () => {
    const { to, ann, bob, path } = await challenged();
    expect(await bob.get(`${to}/odds`)).toMatchObject({
      method: "exact",
      win: { Boro: expect.closeTo(0.471736014927652, 13) },
    });
    const fight = `/fights/${(await bob.post(`${to}/accept`, {})).fight}`;
    const { rolls } = await ann.post(`${fight}/actions`, { do: "post", text: PROSE });

    const { now, swings } = await bob.get(`${fight}/odds`);
    expect(swings.points.map(({ move }) => move)).toEqual([0, 1]);
    expect(swings.points[1].win).toEqual(now.win);
    expect(swings.luck.map(({ dice }) => dice)).toEqual([15, 0]);
    expect(swings.luck[0].swing).toBeCloseTo(now.win.Asha - 0.471736014927652, 12);

    const faces = rolls.flatMap((pool) => pool.faces);
    const counts = Array.from({ length: 20 }, (_, index) => faces.filter((face) => face === index + 1).length);
    expect(await bob.get(`${path}/dice`)).toMatchObject({
      rolled: 15,
      complete: true,
      verdict: expect.stringContaining("too early"),
      dice: [{ sides: 20, expected: 0.75, faces: counts }],
      rollers: [{ name: "Asha", rolled: 15 }],
    });
    const boro = (await bob.get(`${path}/characters`)).items.find(({ name }) => name === "Boro");
    expect((await bob.get(`${path}/dice?character=${boro.id}`)).rolled).toBe(0);
  });

  test("a community can hide them, from staff too, but not the report on its dice", async () => {
    const { to, bob, owner, path } = await challenged();
    expect(await owner.patch(path, { hideOdds: true })).toMatchObject({ hideOdds: true });
    expect(await refusal(owner, "GET", `${to}/odds`)).toMatch(/odds-hidden/);
    const { fight } = await bob.post(`${to}/accept`, {});
    expect(await refusal(bob, "GET", `/fights/${fight}/odds`)).toMatch(/odds-hidden/);
    expect((await bob.get(`${path}/dice`)).rolled).toBe(0);
  });

  test("a secret move changes nothing that anyone is shown until its reveal", async () => {
    const { as } = await startService(dialect);
    const { id, seats } = await as().post("/fights", {
      rules: HIDDEN_BLOWS,
      fighters: [{ name: "Ash" }, { name: "Bex" }],
    });
    const look = () => as(seats.Bex).get(`/fights/${id}/odds`);
    const before = await look();
    await as(seats.Ash).post(`/fights/${id}/actions`, { do: "fumble" });
    const during = await look();
    expect(during.now).toEqual(before.now);
    expect(during.swings.points).toEqual(before.swings.points);
    await as(seats.Bex).post(`/fights/${id}/actions`, { do: "smash" });
    const { now, swings } = await look();
    expect([now.win, swings.points.at(-1).win]).toEqual([
      { Ash: 0, Bex: 1 },
      { Ash: 0, Bex: 1 },
    ]);
  });
});
