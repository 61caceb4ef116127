import { describe, expect, test } from "vitest";
import { HOUR } from "../../src/basics/calendar.ts";
import { addCommunity, everything, expectVerified, LIONS, PROSE, refusal, streamed } from "../support/people.ts";
import { PASSWORD, startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";
import { reason, SHEET, SPAR_LOG } from "./routes-world.ts";

const RUDE = "You mangy cur.";

describe.each(DIALECTS)("on %s", (dialect) => {
  async function start(settings) {
    const world = await startService(dialect, { sendMail: async () => {} });
    const plains = await addCommunity(world, { players: ["ann", "bobbington"], ...settings });
    const tablesWith = async (text) =>
      Object.entries(await everything(world.store))
        .filter(([, rows]) => JSON.stringify(rows).toLowerCase().includes(text.toLowerCase()))
        .map(([table]) => table);
    const erase = (who) => who.post("/account/erasure", { password: PASSWORD });
    return { ...world, ...plains, world, tablesWith, erase };
  }

  async function startProctors() {
    const plains = await start({ rulebook: "proctor", sheet: SHEET });
    for (const name of ["Quill", "Thornwick"]) await plains.addCharacter(name, plains.ann);
    const { id } = await plains.owner.post(`${plains.path}/scenes`, { name: "The inn" });
    return { ...plains, scene: `${plains.path}/scenes/${id}` };
  }

  test("erasing a player leaves nothing of the account or its prose, and its fights verify", async () => {
    const { owner, ann, bob, path, scene, startFight, tablesWith, erase, as } = await startProctors();
    const fight = await startFight();
    await bob.try("POST", `${fight}/actions`, { do: "initiative", text: RUDE }, { "idempotency-key": "one" });
    await ann.post(`${fight}/actions`, { do: "initiative", text: "Ann's own words." });
    await bob.post(`${fight}/disputes`, { text: RUDE });
    await bob.post(`${scene}/procedures`, { do: "check-log", has: [], text: RUDE });
    const handIn = () => bob.post(`${path}/transcripts`, { text: `${SPAR_LOG}Quill:\t${RUDE}\n` });
    const { fights } = await owner.post(`${path}/transcripts/${(await handIn()).id}/approve`);
    await handIn();
    await bob.post("/account/calendar");
    await owner.post(`${path}/members/${bob.member}/reset-links`, { reason });
    expect(await tablesWith(RUDE)).toEqual(["texts", "submissions", "tasks"]);
    expect(await refusal(bob, "POST", "/account/erasure", { password: "wrong" })).toBe("401 unauthorized");
    await erase(bob);
    for (const trace of [RUDE, "bobbington", bob.id]) expect(await tablesWith(trace), trace).toEqual([]);
    expect(await refusal(bob, "GET", "/account")).toBe("401 unauthorized");
    expect((await ann.get(`${fight}/record`)).texts).toMatchObject([{ text: "Ann's own words." }]);
    for (const record of [fight, scene, `/fights/${fights[0]}`]) await expectVerified(ann, record);
    expect((await owner.get(`${path}/queue`)).items.filter(({ kind }) => kind === "dispute")).toMatchObject([
      { kind: "dispute", by: null },
    ]);
    await owner.post(`${fight}/actions`, { do: "leave", as: "Boro" });
    await as().post((await owner.post(`${path}/invitations`)).link, { username: "bobbington", password: PASSWORD });
  });

  test("a lion's sheet and the letters that wait do not keep its player's name", async () => {
    const { ann, bob, startFight, tablesWith, erase } = await start(LIONS);
    const fight = await startFight();
    await bob.post(`${fight}/actions`, { do: "post", text: PROSE });
    expect(await tablesWith(bob.id)).toContain("letters");
    await erase(bob);
    for (const trace of ["bobbington", bob.id]) expect(await tablesWith(trace), trace).toEqual([]);
    await expectVerified(ann, fight);
  });

  test("erasing staff leaves their rulings standing, under no name", async () => {
    const { ann, path, join, pass, startFight, tablesWith, erase } = await start({
      ...LIONS,
      defaultsWaitForStaff: true,
    });
    const sam = await join("samwise", "staff", { email: "samwise@example.org" });
    const fight = await startFight();
    await sam.post(`${fight}/clock`, { do: "pause", reason });
    await sam.post(`${fight}/actions`, { do: "rule", ruling: "void", reason });
    const { id, scene } = await ann.post(`${path}/challenges`, { type: "claim", fighters: ["Asha", "Boro"] });
    await sam.post(`${path}/scenes/${scene}/procedures`, { do: "exempt-thread", reason });
    await pass(73 * HOUR);
    await sam.post(`${path}/challenges/${id}/ruling`, { ruling: "default", reason });
    await sam.post(`${path}/invitations`);
    await erase(sam);
    expect([await tablesWith("samwise"), await tablesWith(sam.id)]).toEqual([[], ["log"]]);
    expect((await ann.get(`${path}/log`)).items.find(({ did }) => did === "rule")).toMatchObject({ by: null, reason });
    await expectVerified(ann, fight);
  });

  test("hidden text is gone from the record, the stream and a repeated answer, and the record verifies", async () => {
    const { world, owner, ann, bob, path, startFight } = await start(LIONS);
    const fight = await startFight();
    const post = () =>
      bob.try("POST", `${fight}/actions`, { do: "post", text: `${PROSE}${RUDE}` }, { "idempotency-key": "one" });
    const first = await post();
    const seen = async () =>
      [
        await ann.get(`${fight}/record`),
        await streamed(world, ann, fight),
        await ann.get(fight),
        (await post()).body,
      ].map((each) => JSON.stringify(each).includes(RUDE));
    expect(await seen()).toEqual([true, true, false, false]);
    await owner.post(`${fight}/hidden-texts`, { entry: 1, reason });
    expect(await seen()).toEqual([false, false, false, false]);
    expect((await post()).body).toEqual(first.body);
    expect((await streamed(world, ann, fight)).text).toContain("The text of entry 1 is hidden");
    for (const entry of [1, 9])
      expect(await refusal(owner, "POST", `${fight}/hidden-texts`, { entry, reason })).toBe("404 not-found");
    expect((await ann.get(`${path}/log`)).items.at(-1)).toMatchObject({ did: "hide-text", reason });
    await expectVerified(ann, fight);
  });

  test("a reason that a fighter gives in a step can be hidden like their other words", async () => {
    const { as } = await startService(dialect);
    const script = {
      rulebook: "sins",
      type: "first-round",
      fighters: [{ name: "Ash" }, { name: "Bex" }],
      withReferee: true,
    };
    const { id, seats, refereeSeat } = await as().post("/fights", script);
    const fight = `/fights/${id}`;
    await as(seats.Ash).post(`${fight}/actions`, { do: "guess", number: 1 });
    await as(seats.Bex).post(`${fight}/actions`, { do: "guess", number: 2 });
    expect(await refusal(as(seats.Bex), "POST", `${fight}/actions`, { do: "dispute", reason: " " })).toBe(
      "400 invalid-value",
    );
    await as(seats.Bex).post(`${fight}/actions`, { do: "dispute", reason: RUDE });
    expect((await as().get(`${fight}/record`)).texts).toMatchObject([{ index: 3, text: RUDE }]);
    await as(refereeSeat).post(`${fight}/hidden-texts`, { entry: 3, reason });
    expect(JSON.stringify([await as().get(fight), await as().get(`${fight}/record`)])).not.toContain(RUDE);
    await expectVerified(as(), fight);
  });

  test("staff remove abuse from a dispute, a transcript, a scene's name, a challenge and a new character", async () => {
    const { owner, bob, path, characters, startFight, tablesWith } = await startProctors();
    const made = {
      dispute: await bob.post(`${await startFight()}/disputes`, { text: RUDE }),
      transcript: await bob.post(`${path}/transcripts`, { text: `${SPAR_LOG}Quill:\t${RUDE}\n` }),
      scene: await bob.post(`${path}/scenes`, { name: RUDE }),
      challenge: await bob.post(`${path}/challenges`, {
        type: "spar",
        fighters: ["Boro", "Asha"],
        terms: { reason: RUDE },
      }),
      character: await bob.post(`${path}/characters`, { name: RUDE, sheet: SHEET }),
    };
    const hide = (kind, { id }) => refusal(owner, "POST", `${path}/hidden-texts`, { kind, id, reason });
    expect(await hide("challenge", made.challenge)).toBe("422 undecided");
    expect(await hide("character", characters[0])).toBe("409 already-decided");
    await owner.post(`${path}/challenges/${made.challenge.id}/ruling`, { ruling: "call-off", reason });
    for (const [kind, { id }] of Object.entries(made)) await owner.post(`${path}/hidden-texts`, { kind, id, reason });
    expect(await tablesWith(RUDE)).toEqual([]);
    const { items } = await bob.get(`${path}/log`);
    expect(items.slice(-5).map(({ did }) => did)).toEqual(Object.keys(made).map((kind) => `hide-${kind}`));
  });
});
