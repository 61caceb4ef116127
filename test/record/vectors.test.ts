// A second verifier, written from the numbered rules in docs/record.md with nothing but node:crypto.
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playerOf } from "../support/server.ts";
import { startService } from "../support/service.ts";

const doc = readFileSync(new URL("../../docs/record.md", import.meta.url), "utf8");
const vectors = JSON.parse(doc.split("```json")[1].split("```")[0]);

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hashOfKey = (key) => sha256(Buffer.from(key, "hex"));
const hashOfEntry = ({ hash: _, ...entry }) => sha256(canonical(entry));
const hashOfProse = ({ salt, text }) => sha256(canonical([salt, text]));
const receiptOf = ({ index, hash }) => `${index}-${hash.slice(0, 24)}`;

function* numbersOf({ key, index, nonce }, opening) {
  for (let n = 0; ; n++) {
    const message = canonical(["dicewarden-record/1", opening, index, nonce, n]);
    const block = createHmac("sha256", Buffer.from(key, "hex")).update(message).digest();
    for (let at = 0; at < block.length; at += 4) yield block.readUInt32BE(at);
  }
}

function checkDice(entry, opening) {
  const numbers = numbersOf(entry, opening);
  for (const { sides, faces } of entry.rolls) {
    const due = [];
    while (due.length < faces.length) {
      const number = numbers.next().value;
      if (number < 2 ** 32 - (2 ** 32 % sides)) due.push((number % sides) + 1);
    }
    expect(faces).toEqual(due);
  }
}

function checkKeysAndDice(entries) {
  let promised;
  for (const entry of entries) {
    if (entry.key !== undefined) {
      expect(hashOfKey(entry.key)).toBe(promised);
      checkDice(entry, entries[0].hash);
    }
    promised = entry.commitment ?? entry.key ?? promised;
  }
}

test("the vectors follow from the doc's rules", () => {
  const { entry, draws, prose } = vectors;
  expect(canonical(vectors.canonical.value)).toBe(vectors.canonical.text);
  expect(hashOfEntry(entry)).toBe(entry.hash);
  expect(receiptOf(entry)).toBe(vectors.receipt);
  expect(hashOfProse(prose)).toBe(prose.hash);
  expect(Array(16).fill().reduce(hashOfKey, vectors.seed)).toBe(entry.commitment);
  expect(draws).toHaveLength(2);
  checkKeysAndDice([entry, ...draws]);
});

test("so does a record from the server", async () => {
  const { get, post, startSpar, attack } = playerOf((await startService("sqlite")).call);
  const fight = await startSpar({
    fighters: ["Zoë", "Bex"].map((name) => ({ name, dice: "4d90" })),
    withReferee: true,
  });
  await post(`/fights/${fight.id}/seats`, { fighter: "Cid", reason: "A notice." }, fight.refereeSeat);
  await attack(fight);
  for (let n = 0; n < 32; n++) await attack(fight, { nonce: `ñ${n}`, text: `Blow ${n}\n🦁` });

  const { entries, texts, head } = await get(`/fights/${fight.id}/record`);
  for (const [index, entry] of entries.entries())
    expect(entry).toMatchObject({ index, hash: hashOfEntry(entry), previous: entries[index - 1]?.hash ?? null });
  expect(head).toBe(entries.at(-1).hash);
  expect((await get(`/fights/${fight.id}`)).receipt).toBe(receiptOf(entries.at(-1)));
  expect(texts.map(hashOfProse)).toEqual(entries.slice(-32).map(({ prose }) => prose));
  checkKeysAndDice(entries);
});
