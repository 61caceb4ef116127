import { describe, expect, test } from "vitest";
import { DAY } from "../../src/basics/calendar.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test("an unanswered post defaults, and the books follow an overruling", async () => {
    const { foundCommunity, pass } = await startService(dialect);
    const { path, owner, join } = await foundCommunity({ rulebook: "pride", timezone: "America/New_York" });
    const [ann, bob] = [await join("ann"), await join("bob")];
    await owner.post(`${path}/roster`, { csv: "Name;Player;Dice\nAsha;ann;5-3-5\nBoro;bob;4-4-5\n" });
    const { id } = await ann.post(`${path}/challenges`, { type: "minor-maim", fighters: ["Asha", "Boro"] });
    const { fight } = await bob.post(`${path}/challenges/${id}/accept`);
    await ann.post(`/fights/${fight}/actions`, { do: "post", text: "word ".repeat(100) });
    await pass(4 * DAY);
    expect(await bob.get(`/fights/${fight}`)).toMatchObject({ outcome: "default", winners: ["Asha"] });
    await owner.post(`/fights/${fight}/actions`, {
      do: "overrule",
      outcome: "win",
      winners: ["Boro"],
      reason: "Why not.",
    });
    const { items } = await ann.get(`${path}/characters`);
    expect(items.map(({ marks }) => Object.keys(marks))).toEqual([["wounded"], []]);
    expect(await owner.post(`${path}/books/audit`)).toEqual({ agree: true, differing: [] });
  });
});
