import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { emptyStore } from "../support/stores.ts";

test("the server answers others while its thread works out a long fight's odds", async () => {
  const server = await startServer(await emptyStore("sqlite"));
  const fighters = ["Ash", "Bex", "Cid"].map((name) => ({ name, dice: "1d10" }));
  const { body: fight } = await server.call("POST", "/fights", {
    body: { rulebook: "proctor", type: "mass-spar", fighters },
  });
  let answered = 0;
  let odds;
  const asked = server.call("GET", `/fights/${fight.id}/odds?chart=false`).then(({ body }) => {
    odds = body;
  });
  while (odds === undefined) answered += (await server.call("GET", `/fights/${fight.id}`)).status === 200 ? 1 : 0;
  await asked;
  // No d10 ever scores.
  expect(odds.now).toMatchObject({ method: "simulated", other: { endless: 1 } });
  expect(answered).toBeGreaterThan(3);
});
