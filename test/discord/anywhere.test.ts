import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { labelsOf, rawTextOf } from "./stand-in/user.ts";
import { startBot, startCommunity } from "./table.ts";

const example = (name) => ({ name, bytes: readFileSync(new URL(`../../examples/${name}`, import.meta.url)) });

test("/roll works before any set-up, and in a direct message", async () => {
  const { ann, discord } = await startBot();
  const rolled = await ann.command("roll", { dice: "4d6+2 at @everyone" });
  const [, total, faces] = /^🎲 (\d+) at @everyone\n4d6 \[(.*)\] \+ 2 = \1$/u.exec(rolled.text);
  expect(faces.split(", ").reduce((sum, face) => sum + Number(face), 2)).toBe(Number(total));
  expect([rolled.isPrivate, rolled.message.content.includes("@everyone")]).toEqual([false, false]);

  const many = await ann.command("roll", { dice: "5000d1000" });
  expect(discord.textOf(many.message.attachments[0]).split(",")).toHaveLength(5000);
  expect(await ann.command("roll", { dice: "4d" })).toMatchObject({ isPrivate: true });
  expect((await ann.command("roll", { dice: "99999d6" })).text).toContain("10,000");

  const alone = ann.with({ channel: discord.addChannel(undefined, { type: 1 }) });
  expect((await alone.command("roll", { dice: "1d1" })).text).toBe("🎲 1\n1d1 [1] = 1");
  expect((await ann.command("turns")).text).toMatch(/has not been set up here yet.*\/setup/);
});

test("/tally takes a file, a pasted log and a message", async () => {
  const { ann, discord } = await startBot();
  const log = example("spar.log");
  const fromFile = await ann.command("tally", { file: log });
  expect(fromFile).toMatchObject({
    isPrivate: false,
    text: expect.stringMatching(/^Quill wins[\s\S]*Quill: score 30, 60 XP/),
  });
  const lines = log.bytes.toString().split("\n");
  const pasted = { "log-1": lines.slice(0, 9).join("\n"), "log-2": lines.slice(9).join("\n") };
  expect((await ann.submit(await ann.command("tally"), pasted)).text).toBe(fromFile.text);
  expect((await ann.onMessage("Tally this", { content: `\`\`\`\n${log.bytes}\`\`\`` })).text).toBe(fromFile.text);
  expect((await ann.onMessage("Tally this", { content: "Look!", files: [log] })).text).toBe(fromFile.text);

  const twelve = await ann.command("tally", {
    file: { name: "all.log", bytes: Buffer.concat(Array(12).fill(log.bytes)) },
  });
  expect(discord.textOf(twelve.message.attachments[0])).toContain("Fight 12 of 12: Quill wins");
});

test("/tally says privately what it cannot read, and fetches from Discord alone", async () => {
  const { ann, discord, server } = await startBot();
  const refusal = async (file) => {
    const { isPrivate, text } = await ann.command("tally", { file });
    expect(isPrivate).toBe(true);
    return text;
  };
  expect(await refusal({ name: "log.png", bytes: Buffer.from("\x89PNG\r\n", "latin1") })).toContain("an image");
  expect(await refusal({ name: "chat.txt", bytes: Buffer.from("<Ash> hello\n<Bex> hi\n") })).toContain("No fight");
  const attached = discord.attach(example("spar.log"));
  expect(await refusal({ ...attached, size: 20_000_000 })).toContain("over 10 MB");
  expect(await refusal({ ...attached, url: `${server.url}/healthz` })).toContain("is not kept by Discord");
});

test("a tally's question is buttons for whoever asked, which outlast a restart", async () => {
  const table = await startCommunity("pride", {});
  const { ann, bob } = table;
  const asked = await ann.command("tally", { file: example("last-blow.log") });
  expect(asked.text).toMatch(/^line 17: [\s\S]*No ruling yet/);
  expect(labelsOf(asked.message).toSorted()).toEqual(["Corwin", "Sable"]);
  await table.server.stop();
  await table.start();
  expect(await bob.press(asked.message, "Sable")).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/^Only whoever/),
  });
  const ruled = await ann.press(asked.message, "Sable");
  expect(ruled.message).toBe(asked.message);
  expect(rawTextOf(ruled.message)).toMatch(/Answers given: Sable\n\*\*Corwin wins/);
  expect(labelsOf(ruled.message)).toEqual([]);
});

test("a command with only the fields that we read is answered, and the connection outlasts it", async () => {
  const { ann, discord } = await startBot();
  const data = { name: "roll", options: [{ name: "dice", value: "1d1" }] };
  const answer = await new Promise((settle) => {
    discord.interactions.set("bare", { id: "5", type: 2, at: Date.now(), settle });
    discord.gateway.dispatch("INTERACTION_CREATE", { id: "5", application_id: "1", type: 2, token: "bare", data });
  });
  expect(answer.message.content).toContain("1d1 [1] = 1");
  await ann.command("roll", { dice: "1d1" });
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 0 });
});

test("an answer whose file Discord will not take is sent without it", async () => {
  const { ann, discord } = await startBot();
  discord.mishaps.push({ when: ({ body }) => (body?.data ?? body)?.attachments?.length > 0, status: 413, times: 9 });
  const { text, message } = await ann.command("roll", { dice: "5000d1" });
  expect([text, message.attachments]).toEqual([expect.stringMatching(/^🎲 5000\n[\s\S]*file could not be/u), []]);
});

test("a log that is kept for its questions goes when its account is erased", async () => {
  const { ann, server, logIn } = await startBot();
  const asked = await ann.command("tally", { file: example("last-blow.log") });
  expect((await server.call("POST", "/account/erasure", { token: await logIn(ann), body: {} })).status).toBeLessThan(
    300,
  );
  expect((await ann.press(asked.message, "Sable")).text).toContain("no longer kept");
});
