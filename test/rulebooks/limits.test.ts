// The refusals that no script can reach: those of a roster, a community's sheets, and a log's size.
import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { clans } from "../../src/rulebooks/registry.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { startService } from "../support/service.ts";
import { tallyText } from "../support/tally.ts";

describe("in a community, clans refuses", () => {
  const cat = { name: "Ash", moons: 40, rank: "hunter", str: 2, dex: 3, bot: 2, per: 3 };
  const { check, checkNew, leaveFor } = clans.upkeep;

  test.each([
    ["health on a cat's sheet", () => check({ ...cat, health: 20 }), "kept-in-books"],
    ["a player's predator", () => checkNew({ name: "Fox", rank: "predator" }), "forbidden"],
    ["a player's own armour", () => checkNew({ ...cat, armour: 19 }), "forbidden"],
    ["a cat that ages itself", () => leaveFor({ by: "Ash", do: "age-up", moons: 90 }), "not-yours-to-give"],
  ])("%s", (_, work, code) => {
    expect(attempt(work).code).toBe(code);
  });
});

test("a pride roster's wound cannot begin after it ends", async () => {
  const { path, owner } = await (await startService("sqlite")).foundCommunity({ rulebook: "pride" });
  const { rows } = await owner.post(`${path}/roster`, {
    csv: "Name,Wounded on,Wounded until\nAsha,2026-01-04,2026-01-02\n",
  });
  expect(rows).toMatchObject([{ line: 2, error: expect.stringContaining("cannot begin after") }]);
});

describe("a proctor log is refused with", () => {
  const miss = (name) => `OnlineHost: ${name} rolled 2 30-sided dice: 1 2\n`;

  test("over 2,000 rolls in one match", () => {
    expect(
      attempt(() => tallyText(`Keeper: Spar to 50\n${(miss("Ash") + miss("Bex")).repeat(1001)}`, shelf)).code,
    ).toBe("too-long");
  });

  test("over 40 fighters", () => {
    const names = Array.from({ length: 41 }, (_, index) => `Knight${index + 10}`);
    const initiative = names.map((name, index) => `OnlineHost: ${name} rolled 1 100-sided die: ${99 - index}\n`);
    const log = ["Keeper: Mass spar\n", ...initiative, ...names.map(miss)].join("");
    expect(attempt(() => tallyText(log, shelf)).code).toBe("too-many-fighters");
  });
});
