// The API's stated limits, at the edge and one past it. Those of rate and of streams are in test/serve.
import { expect, test } from "vitest";
import { addPerson } from "../support/people.ts";
import { LONG_SPAR, playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";

async function start() {
  const world = await startService("sqlite");
  return { ...world, ...playerOf(world.call) };
}

const outcome = ({ status, body }) => (status < 300 ? "taken" : `${status} ${body.message}`);

test.each([
  ["text", 32_000],
  ["nonce", 200],
])("a step's %s can have %i characters, and no more", async (key, most) => {
  const { startSpar, attack } = await start();
  const fight = await startSpar();
  expect(outcome(await attack(fight, { [key]: "a".repeat(most + 1) }))).toMatch(new RegExp(`^400 ${key} .*${most}`));
  expect(outcome(await attack(fight, { [key]: "a".repeat(most) }))).toBe("taken");
});

test("a name can have 100 characters, and no more", async () => {
  const { call } = await start();
  const [one, other] = LONG_SPAR.fighters;
  const named = (length) => ({ body: { ...LONG_SPAR, fighters: [{ ...one, name: "A".repeat(length) }, other] } });
  expect(outcome(await call("POST", "/fights", named(101)))).toMatch(/^400 .*name .*100/);
  expect(outcome(await call("POST", "/fights", named(100)))).toBe("taken");
});

test("a body can have 256 KB, and no more", async () => {
  const { call } = await start();
  const headers = { "content-type": "application/json" };
  const sized = (bytes) => ({ body: JSON.stringify(LONG_SPAR).padEnd(bytes), headers });
  expect(outcome(await call("POST", "/fights", sized(256 * 1024 + 1)))).toMatch(/^413/);
  expect(outcome(await call("POST", "/fights", sized(256 * 1024)))).toBe("taken");
});

test("a fight takes its 5,000th entry and then only a ruling, whose reason can have 1,000 characters", async () => {
  const { store, call, startSpar, attack } = await start();
  const fight = await startSpar({ withReferee: true });
  // Playing them all would take long.
  await store.write((db) => db.update("fights", { id: fight.id }, { length: 4999 }));
  expect(outcome(await attack(fight))).toBe("taken");
  expect(outcome(await attack(fight))).toMatch(/at most 5000 entries/);
  const rule = (length) =>
    call("POST", `/fights/${fight.id}/actions`, {
      token: fight.refereeSeat,
      body: { do: "rule", ruling: "void", reason: "a".repeat(length) },
    });
  expect(outcome(await rule(1001))).toMatch(/^400 .*reason .*1000/);
  expect(outcome(await rule(1000))).toBe("taken");
});

test("an account can have 50 API tokens, and no more", async () => {
  const ann = await addPerson(await start(), "ann");
  // She has one already.
  for (let made = 1; made < 50; made++) await ann.post("/account/tokens", { name: `Token ${made}` });
  expect(outcome(await ann.try("POST", "/account/tokens", { name: "One more" }))).toMatch(/at most 50 tokens/);
});
