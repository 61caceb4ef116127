import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/basics/calendar.ts";
import { everything, PROSE, refusal } from "../support/people.ts";
import { DIALECTS } from "../support/stores.ts";
import { REFEREE, startForum } from "./stand-in.ts";
import { forumWorld } from "./world.ts";

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a short post rolls nothing, quotes do not lengthen it, and once it is mended it rolls once", async () => {
    const { forum, say, after, startFight, actions, POST } = await forumWorld(dialect);
    const fight = await startFight();
    expect(await say("ann", `[quote=bob]\n${PROSE}\n[/quote]\nAsh bites.\n!post`)).toMatch(/was not played.* 2 words/);
    const post = forum.posts.findLast(({ username }) => username === "ann");
    expect([await actions(fight), forum.posts.at(-1).reply_to_post_number]).toEqual([0, post.post_number]);
    expect(await after(() => forum.edit(post, POST))).toEqual([expect.stringContaining("Receipt `1-")]);
    await say("bob", POST);
    expect(await after(() => forum.edit(post, `Better words. ${POST}`))).toEqual([]);
    expect(await actions(fight)).toBe(2);
  });

  test("an old post that was out of turn does not move when its typo is put right", async () => {
    const { forum, say, after, startFight, actions, POST } = await forumWorld(dialect);
    const fight = await startFight();
    await say("ann", POST);
    expect(await say("ann", `Again. ${POST}`)).toContain("was not played");
    const hasty = forum.posts.at(-2);
    await say("bob", POST);
    expect(await after(() => forum.edit(hasty, `Again! ${POST}`))).toEqual([]);
    expect(await after(() => forum.notify(hasty))).toEqual([]);
    expect(await actions(fight)).toBe(2);
  });

  test("dice stand when a later line of their post is refused", async () => {
    const { forum, say, after, startFight, actions, POST } = await forumWorld(dialect);
    const fight = await startFight();
    expect(await say("ann", `${POST}\n!post`)).toMatch(/Receipt `1-.*The lines before it stand/s);
    await after(() => forum.edit(forum.posts.at(-3), POST));
    expect(await actions(fight)).toBe(1);
  });

  test("a post whose webhook was lost is played before the one that answers it", async () => {
    const { forum, say, startFight, actions, POST } = await forumWorld(dialect);
    const fight = await startFight();
    forum.add("ann", POST);
    expect(await say("bob", POST)).toMatch(/Ash: post.*Bex: post/s);
    expect(await actions(fight)).toBe(2);
  });

  test("if the forum cannot be read just then, the answer waits its turn", async () => {
    const { forum, referee, clock, say, after, startFight, POST } = await forumWorld(dialect);
    await startFight();
    await say("ann", POST);
    forum.add("bob", POST);
    forum.down = true;
    await say("ann", POST);
    forum.down = false;
    clock.now += MINUTE;
    const replies = await after(() => referee.read());
    expect(replies.map((reply) => reply.split("\n")[0])).toEqual(["**Bex: post**", "**Ash: post**"]);
  });

  test("whispers, messages, wikis, old posts, other bots' commands and the banned get no answer", async () => {
    const { say, owner, path } = await forumWorld(dialect);
    const kinds = [
      { post_type: 4 },
      { topic_archetype: "private_message" },
      { wiki: true },
      { created_at: "2020-01-01T00:00:00Z" },
    ];
    for (const kind of kinds) expect(await say("ann", "!help", kind)).toBe("");
    expect(await say("ann", "!weather Paris")).toBe("");
    expect(await say("ann", "!chalenge spar Bex")).toContain("did you mean !challenge?");
    const { id } = (await owner.get(`${path}/members`)).items.find(({ username }) => username === "ann");
    await owner.patch(`${path}/members/${id}`, { banned: true, reason: "Spam." });
    expect(await say("ann", "!help")).toBe("");
  });

  test("the forum's staff rule, for as long as they are staff there", async () => {
    const { say, startFight } = await forumWorld(dialect);
    await startFight();
    const ruling = "!rule ruling=disqualify fighter=Bex reason=Godmoding, twice.";
    expect(await say("cy", ruling)).toContain("Only referees and staff");
    expect(await say("mod", ruling, { staff: false })).toContain("Only referees and staff");
    expect(await say("mod", "!clock pause reason=Holidays.")).toContain("pauses the clock");
    expect(await say("mod", ruling)).toContain("## Ash wins");
    expect(await say("mod", "!overrule outcome=win winners=Bex reason=I misread.")).toContain("## Bex wins");
  });

  test("a reminder and a default come to the topic, and a fourth reply in a row joins the third", async () => {
    const { forum, referee, say, after, pass, startFight, POST } = await forumWorld(dialect);
    await startFight();
    await say("ann", `!help\n${POST}`);
    const [reminder] = await after(() => pass(60 * HOUR));
    expect([reminder, forum.mentionsIn(reminder)]).toEqual([expect.stringContaining("waits for Bex until"), ["@bob"]]);
    await pass(12 * HOUR + MINUTE);
    await referee.read();
    expect(await after(() => pass(MINUTE))).toEqual([expect.stringContaining("## Ash wins by default")]);
    expect(forum.refused).toEqual([expect.stringContaining("consecutive")]);
  });

  test.each([
    ["just after the deadline", MINUTE, []],
    ["long after the deadline", HOUR, [expect.stringContaining("the forum cannot be read")]],
  ])("a post that was in time, but is read %s, is no default", async (_, delay, tasks) => {
    const { forum, referee, say, pass, startFight, owner, path, POST } = await forumWorld(dialect);
    const fight = await startFight();
    const queue = async () => (await owner.get(`${path}/queue`)).items.map(({ text }) => text);
    await say("ann", POST);
    await pass(72 * HOUR - MINUTE);
    forum.add("bob", POST);
    await pass(MINUTE + delay);
    expect(await queue()).toEqual(tasks);
    await referee.read();
    expect([await owner.get(fight), await queue()]).toMatchObject([{ status: "unfinished", waitingFor: ["Ash"] }, []]);
  });

  test("a forum that hides its latest posts is read by topic, so a post that no webhook brought is no default", async () => {
    const { forum, referee, say, after, pass, startFight, owner, actions, POST } = await forumWorld(dialect);
    forum.bare = true;
    const fight = await startFight();
    forum.add("ann", POST);
    expect(await say("bob", POST)).toMatch(/Ash: post.*Bex: post/s);
    forum.trouble.push("lost");
    expect(await after(() => forum.write("ann", POST).then(() => referee.replying))).toHaveLength(1);
    expect(await after(() => pass(MINUTE))).toEqual([]);
    await pass(72 * HOUR - 2 * MINUTE);
    forum.add("bob", POST);
    for (let chatter = 0; chatter < 45; chatter++) forum.add("cy", `Other talk, number ${chatter}.`);
    await pass(2 * MINUTE);
    expect(await referee.read()).toEqual([]);
    expect([await actions(fight), (await owner.get(fight)).outcome]).toEqual([4, undefined]);
    await pass(60 * HOUR);
    await pass(12 * HOUR + MINUTE);
    await referee.read();
    expect((await after(() => pass(MINUTE))).at(-1)).toContain("## Bex wins by default");
  });

  test("a fourth reply in a row that cannot join the third follows the next post", async () => {
    const { forum, say, owner, path } = await forumWorld(dialect);
    forum.bare = true;
    expect(await say("ann", "!help\n!help\n!help\n!help post")).not.toContain("!post:");
    expect(await say("bob", "That is a lot of help.")).toContain("!post:");
    expect((await owner.get(`${path}/queue`)).items).toEqual([]);
  });

  test("a late post cannot be made early by an edit", async () => {
    const { forum, say, after, pass, startFight, POST } = await forumWorld(dialect);
    await startFight();
    await say("ann", POST);
    const placeholder = await forum.write("bob", "I will write this later.");
    await pass(72 * HOUR + MINUTE);
    expect((await after(() => forum.edit(placeholder, POST))).at(-1)).toContain("The deadline passed");
  });

  test("a closed topic loses no move: staff are told, and send it again", async () => {
    const { forum, after, startFight, owner, path, POST } = await forumWorld(dialect);
    await startFight();
    forum.add("ann", POST);
    forum.closed.add(7);
    expect(await after(() => forum.write("bob", POST))).toEqual([]);
    expect((await owner.get(`${path}/queue`)).items.map(({ text }) => text)).toEqual([
      expect.stringContaining("This topic is closed."),
    ]);
    forum.closed.clear();
    const replies = await after(() => owner.post(`${path}/undelivered/retries`));
    expect(replies.map((reply) => reply.split("\n")[0])).toEqual(["**Ash: post**", "**Bex: post**"]);
    expect((await owner.get(`${path}/queue`)).items).toEqual([]);
  });

  test("a linked player plays one fight from the web and the forum, and their words stay text", async () => {
    const names = ["@everyone **x", "<b>[Bex](http://evil.example)"];
    const { forum, say, after, startFight, ann, path, place, store, POST } = await forumWorld(dialect, { names });
    const fight = await startFight();
    const { line } = await ann.post(`${path}/places/${place.id}/links`, { username: "Ann" });
    expect(await say("bob", line)).toContain("for another user");
    expect(await say("ann", line)).toContain("now linked");
    const text = `# @mod :smile: <img src=x> [quote]\n!forfeit\n${PROSE.repeat(60)}`;
    const [reply] = await after(() => ann.post(`${fight}/actions`, { do: "post", text }));
    expect(reply.replaceAll("\u200b", "")).toContain(String.raw`> \# @mod :smile: \<img src=x\> \[quote\]`);
    expect(reply.replaceAll("\u200b", "")).toContain(String.raw`**@everyone \*\*x: post**`);
    expect([forum.mentionsIn(reply), forum.refused]).toEqual([["@bob"], []]);
    expect(reply).not.toMatch(/:smile:|http:\/\/evil|(?<!\\)<b>/);
    expect(await say("bob", POST)).not.toContain("word word");
    expect(await store.find("accounts", { username: "ann" })).toBeUndefined();
  });

  test("terms, sides, a procedure and a declined challenge are lines too", async () => {
    const { say } = await forumWorld(dialect, { rulebook: "proctor", sheet: "dice=4d60" });
    await say("mod", "!character Old Tom dice=4d60\n!character Dot dice=4d60\n!character Eve dice=4d60");
    const reply = await say("ann", "!challenge Team-Spar Ash, Dot vs Bex, old tom selfies=no proctor=Eve");
    expect(reply).toMatch(/Dot, side: Ash.*Old Tom, side: Bex.*selfies: (no|false)/s);
    expect(await say("bob", "!decline")).toContain("is declined");
    expect(await say("mod", "!certify character=Ash reason=Passed the test.")).toMatch(/Staff: certify.*Receipt/s);
    expect(await say("ann", "!challenge spar Bex targt=30")).toContain('did you mean "target"');
  });

  test("only the first owner gives the server a new address, and no redirect is followed", async () => {
    const { forum, service, owner, path, say, store } = await forumWorld(dialect);
    const elsewhere = await startForum();
    expect(await refusal(owner, "POST", `${path}/forums`, { url: elsewhere.url, ...REFEREE })).toBe("403 forbidden");
    for (const url of ["ftp://127.0.0.1", `${forum.url}/?a=`, forum.url.replace("//", "//me:pw@"), "forum"])
      expect(await refusal(owner, "POST", `${path}/forums`, { url, ...REFEREE })).toBe("400 invalid-value");
    forum.movedTo = elsewhere.url;
    await say("ann", "!help");
    expect((await owner.get(`${path}/undelivered`)).items).toMatchObject([
      { failure: expect.stringContaining("redirects") },
    ]);
    expect([elsewhere.requests, service.forums]).toEqual([[], [forum.url]]);
    const shown = JSON.stringify([await owner.get(`${path}/places`), await everything(store, ["log", "tasks"])]);
    expect(shown).not.toMatch(new RegExp(`${REFEREE.apiKey}|${forum.hook.secret}`));
  });

  test("a disconnected forum is not heard", async () => {
    const { forum, owner, path, place } = await forumWorld(dialect);
    await owner.try("DELETE", `${path}/places/${place.id}`);
    expect(await forum.notify(forum.add("ann", "!help"))).toBe(404);
  });
});
