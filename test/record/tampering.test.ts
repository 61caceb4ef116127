import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { receiptOf } from "../../src/record/entries.ts";
import { checkableDice } from "../../src/record/keys.ts";
import { parseRecord } from "../../src/record/parse.ts";
import { verify } from "../../src/record/verify.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { dicewarden } from "../support/command.ts";
import { sealAgain } from "../support/forge.ts";
import { playerOf, saved } from "../support/server.ts";
import { startService } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const TEXT = "Zoë\u00a0swings — “hard”.\r\nA second line\u2028🦁";

/** Every list of faces under a value. */
function facesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === "faces" ? [inner] : facesIn(inner)));
}

const anotherFace = (face) => (face === 1 ? 2 : face - 1);

describe.each(DIALECTS)("a record from %s", (dialect) => {
  const cleanUps = [];
  let honest;
  let last;

  beforeAll(async () => {
    const { call } = await startService(dialect, { cleanUp: (work) => cleanUps.unshift(work) });
    const { startSpar, attack, post, verified } = playerOf(call);
    const fight = await startSpar({ withReferee: true });
    await attack(fight, { text: TEXT });
    await post(`/fights/${fight.id}/seats`, { fighter: "Cid", reason: "To watch." }, fight.refereeSeat);
    for (let n = 0; n < 16; n++) await attack(fight, { nonce: `nonce ${n}` });
    honest = await verified(fight);
    last = honest.entries.length - 1;
  });
  afterAll(async () => {
    for (const work of cleanUps) await work();
  });

  function changed(change) {
    const record = structuredClone(honest);
    change(record.entries, record);
    return record;
  }

  function problemsOf(record, receipts = [], rulebooks = shelf) {
    const { ok, problems, result } = verify(parseRecord(JSON.stringify(record)), rulebooks, receipts);
    expect([ok, result !== undefined]).toEqual([problems.length === 0, problems.length === 0]);
    for (const { entry, message } of problems) expect(message).toMatch(new RegExp(`entry ${entry}\\b`, "i"));
    return problems.map(({ code, entry }) => `${code} ${entry}`);
  }

  test("any changed face is named, wherever it stands, and also when the chain is sealed again", () => {
    const places = honest.entries.flatMap((entry) =>
      facesIn(entry).flatMap((faces, list) => faces.map((_, at) => [entry.index, list, at])),
    );
    expect(places.length, "four dice an attack, in its rolls and in its events").toBeGreaterThan(17 * 4 * 2);
    for (const [index, list, at] of places) {
      const forged = changed((entries) => {
        const faces = facesIn(entries[index])[list];
        faces[at] = anotherFace(faces[at]);
      });
      expect(problemsOf(forged)[0]).toBe(`altered ${index}`);
      expect([[`wrong-face ${index}`], [`wrong-ruling ${index}`]]).toContainEqual(problemsOf(sealAgain(forged)));
    }
  });

  test("any removed, doubled or swapped entry is named", () => {
    for (let index = 0; index <= last; index++) {
      const removed = changed((entries) => entries.splice(index, 1));
      expect(problemsOf(removed)).toEqual([`${index === last ? "cut-short" : "missing"} ${index}`]);
      if (index < last) expect(problemsOf(sealAgain(removed))).not.toEqual([]);
      expect(problemsOf(changed((entries) => entries.splice(index, 0, entries[index])))).toEqual([
        `out-of-order ${index}`,
      ]);
      for (let other = index + 1; other <= last; other++) {
        const swapped = changed((entries) => ([entries[index], entries[other]] = [entries[other], entries[index]]));
        expect(problemsOf(swapped)).toEqual([`out-of-order ${index}`]);
        if (other === index + 1) expect(problemsOf(sealAgain(swapped))).not.toEqual([]);
      }
    }
  });

  test("a key of the forger's choice is caught, though the faces follow from it", () => {
    const forged = changed((entries) => {
      const entry = Object.assign(entries[last], { key: "ab".repeat(32) });
      const dice = checkableDice({ ...entry, opening: entries[0].hash });
      for (const pool of entry.rolls) pool.faces = dice.roll("", pool.faces.length, pool.sides);
    });
    expect(problemsOf(sealAgain(forged))).toEqual([`wrong-key ${last}`]);
  });

  test.each([
    ["a winner", (entry) => Object.assign(entry.score, { outcome: "win", winners: ["Bex"] })],
    ["a score", (entry) => (entry.score.fighters[0].score += 1)],
    ["an ending by staff", (entry) => (entry.imposed = { outcome: "win", winners: ["Bex"], reason: "So." })],
    ["a retraction", (entry) => (entry.retracts = 3)],
    ["a figure in the working", (entry) => (entry.working[0].text = entry.working[0].text.replace(/\d+/, "$&1"))],
    ["who acted", ({ action }) => (action.by = action.by === "Ash" ? "Bex" : "Ash")],
    ["a die left out", (entry) => entry.rolls.at(-1).faces.pop()],
    ["a key that no step has", (entry) => (entry.action.bonus = 5)],
  ])("%s, forged and sealed again, fails the audit", (_, forge) => {
    expect(problemsOf(sealAgain(changed((entries) => forge(entries[last]))))).toEqual([`wrong-ruling ${last}`]);
  });

  test("a player's words can be taken out, but not changed or made up", () => {
    const [{ index }] = honest.texts;
    expect(problemsOf({ ...honest, texts: [] })).toEqual([]);
    expect(problemsOf(changed((_, { texts }) => (texts[0].text = "Other words.")))).toEqual([`altered ${index}`]);
    expect(problemsOf(changed((_, { texts }) => (texts[0].index = 999)))).toEqual(["altered 999"]);
  });

  test("a record that is cut short or rewritten contradicts a receipt", () => {
    const receipt = receiptOf(honest.entries[last]);
    const short = sealAgain(changed((entries) => entries.pop()));
    expect([problemsOf(short), problemsOf(short, [receipt])]).toEqual([[], [`cut-short ${last}`]]);
    const rewritten = sealAgain(changed((entries) => (entries[1].at += 1)));
    expect(problemsOf(rewritten, [receipt])).toEqual([`wrong-receipt ${last}`]);
    expect(problemsOf(honest, [` ${receipt.toUpperCase()} `])).toEqual([]);
  });

  describe("under other rules", () => {
    const proctor = shelf.find(({ id }) => id === "proctor");
    const decide = (state, action, desk) => (action.do === "attack" ? [] : proctor.decide(state, action, desk));

    test("a later version's result is no tampering", () => {
      const firstAttack = honest.entries.findIndex(({ action }) => action?.do === "attack");
      const verification = verify(honest, [{ ...proctor, decide, version: proctor.version + 1 }]);
      expect(verification).toMatchObject({ ok: true, problems: [] });
      expect(verification.rulesChanged).toMatch(new RegExp(`^The rules have changed.*At entry ${firstAttack},`));
      expect(problemsOf(honest, [], [{ ...proctor, decide }])).toEqual([`wrong-ruling ${firstAttack}`]);
      expect(verify(honest, [{ ...proctor, version: proctor.version + 1 }]).rulesChanged).toBeUndefined();
    });

    test("better words are noted, and are no change of rules", () => {
      const verification = verify(honest, [{ ...proctor, describe: () => "Something happens." }]);
      expect(verification).toMatchObject({
        ok: true,
        notes: expect.arrayContaining([expect.stringContaining("words entry 1,")]),
      });
      expect(verification.rulesChanged).toBeUndefined();
    });
  });

  test.each([
    ["as it was served", (text) => text],
    [
      "with a BOM, indents and CRLF",
      (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`,
    ],
    [
      "with escapes",
      (text) => text.replace(/[^ -~]/g, (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, "0")}`),
    ],
    ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["as big-endian UTF-16 with no BOM", (text) => Buffer.from(text, "utf16le").swap16()],
  ])("the command verifies it %s", (_, save) => {
    const run = dicewarden([
      "verify",
      saved(save(JSON.stringify(honest))),
      "--receipt",
      receiptOf(honest.entries[last]),
    ]);
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("This record holds"), stderr: "" });
  });

  test("the command names what is wrong, and exits with 1", () => {
    const run = dicewarden(["verify", saved(JSON.stringify(changed((entries) => entries.splice(4, 1))))]);
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining("Entry 4 is missing.") });
  });

  test("reads a record that was copied with a chat's code fence", () => {
    const fenced = `\`\`\`json\r\n${JSON.stringify(changed(() => {}))}\r\n\`\`\`\r\n`;
    expect(dicewarden(["verify", saved(fenced)])).toMatchObject({ status: 0, stderr: "" });
  });
});

const shell = (entries) => JSON.stringify({ format: "dicewarden-record/1", head: "", entries, texts: [] });

test.each([
  ["nothing", "", "is empty"],
  ["a comma too many", '{\n"head": "",\n}', "line 3: This is not a whole JSON file"],
  ["half a file", shell([]).slice(0, 30), "not a whole JSON file"],
  ["a page", "<html>\n<p>Log in</p>\n</html>", "not a whole JSON file"],
  ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0", "latin1"), "an image"],
  ["a verdict", '{ "fights": [] }', "not a fight's record"],
  ["a later format", '{ "format": "dicewarden-record/2" }', "update Dicewarden"],
  ["no entries", shell([]), "entries"],
  ["entries that are not", shell([null]), "entries 1"],
  ["endless nesting", shell([]).replace("[]", "[".repeat(5000) + "]".repeat(5000)), "nests"],
])("%s gets one sentence", (_, content, cause) => {
  const { status, stdout, stderr } = dicewarden(["verify", saved(content)]);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]]);
});
