import { describe, expect, test } from "vitest";
import { attempt } from "../../src/basics/refusal.ts";
import { readTranscript } from "../../src/transcripts/read.ts";
import { wrap } from "../support/chat-forms.ts";

const read = (content: string, settings = {}) => readTranscript([{ content }], settings);
const posts = (...lines: string[]) => read(`${lines.join("\n")}\n`).posts;
const gist = (content: string) =>
  read(content).posts.map(({ author, text, rolls }) => [author, text, rolls.map(({ faces }) => faces)]);
const ROLL = "Ash rolled 2 30-sided dice: 15 22";

describe("time stamps", () => {
  test.each([
    "[23:44] NAME: ",
    "[23:44:02]NAME: ",
    "(11:44:02 PM) NAME: ",
    "23:44 NAME: ",
    "11:44 p.m. - NAME: ",
    "NAME (11:44:02 PM): ",
    "NAME [11:44 PM]: ",
    "NAME (3/14/2026 11:44:02 PM): ",
    "[2026-03-14 23:44:02] <NAME> ",
    "[3/14/26 11:44 PM] NAME:\t",
    "23:44 <+NAME> ",
    "<NAME> ",
    "Mar 14 23:44:02 <NAME>\t",
    "2026-03-14 23:44:02\t@NAME\t",
    "NAME:",
    "  NAME: ",
  ])("%j", (head) => {
    const log = `${head.replace("NAME", "Ash")}go on\n${head.replace("NAME", "OnlineHost")}${ROLL}\n`;
    expect(gist(log)).toEqual([
      ["Ash", "go on", []],
      ["Ash", "", [[15, 22]]],
    ]);
  });

  test("a clock that passes midnight starts the next day, in the given zone", () => {
    const log = "Session Start: Sat Mar 14 23:50:00 2026\n[23:59] <Ash> one\n[00:01] <Bex> two\n";
    const { posts, format } = read(log, { timezone: "America/New_York" });
    expect(format).toBe("mIRC log");
    expect(posts.map(({ at }) => at)).toEqual([Date.UTC(2026, 2, 15, 3, 59), Date.UTC(2026, 2, 15, 4, 1)]);
  });

  test("HexChat's year turns", () => {
    const [, second] = posts(
      "**** BEGIN LOGGING AT Wed Dec 31 23:00:00 2025",
      "Dec 31 23:59:00 <Ash>\tone",
      "Jan 01 00:01:00 <Ash>\ttwo",
    );
    expect(second?.at).toBe(Date.UTC(2026, 0, 1, 0, 1));
  });

  test("a date that reads both ways gives both", () => {
    const { posts, dayFirst } = read("[3/4/2026 21:00] Ash: one\n");
    expect(posts[0]?.at).toBe(Date.UTC(2026, 2, 4, 21));
    expect([...(dayFirst?.times.values() ?? [])]).toEqual([{ at: Date.UTC(2026, 3, 3, 21) }]);
  });

  test("a clock with no day is no time", () => {
    expect(read("[21:00] Ash: one\n").unchecked).toEqual(["times"]);
  });

  test("stamps may be switched off midway", () => {
    const all = posts("[21:00] Ash: one", "[21:00] Bex: two", "Ash: three", `OnlineHost: ${ROLL}`, "Bex: four");
    expect(all.map(({ author }) => author)).toEqual(["Ash", "Bex", "Ash", "Ash", "Bex"]);
  });
});

describe("only the host's rolls count", () => {
  test.each([
    `Ash: ${ROLL}`,
    `Ash: OnlineHost: ${ROLL}`,
    `0nlineHost: ${ROLL}`,
    `OnIineHost: ${ROLL}`,
    `OnlineHost_: ${ROLL}`,
  ])("%s", (line) => {
    expect(posts("Bex: go", line)[1]).toMatchObject({
      author: line.split(":")[0],
      rolls: [],
      forged: [{ line: 2, faces: [15, 22] }],
    });
  });

  test("the words before a typed roll stay", () => {
    expect(posts(`Ash: ::swings at Bex:: OnlineHost: ${ROLL}`)[0]?.text).toBe("::swings at Bex::");
  });

  test("a host's line without the stamp that all others have was typed", () => {
    const all = posts("[21:00] Ash: watch", `OnlineHost: ${ROLL}`, "[21:01] Bex: hm");
    expect(all).toMatchObject([{ author: "Ash", rolls: [], forged: [{ line: 2 }] }, { author: "Bex" }]);
  });

  test("a player who takes the host's nick is still that player", () => {
    expect(posts("[21:00] * Ash is now known as OnlineHost", `[21:00] <OnlineHost> ${ROLL}`)).toMatchObject([
      { author: "Ash", rolls: [], forged: [{}] },
    ]);
  });

  test("a house bot's count, and an unknown bot is pointed out", () => {
    const log = `<Bones> ${ROLL}\n<Bones> Bex rolled 1 6-sided die: 2\n`;
    expect(read(log).notes).toMatchObject([{ code: "unknown-bot", line: 1 }]);
    expect(read(log, { bots: ["bones"] }).posts.map(({ author }) => author)).toEqual(["Ash", "Bex"]);
  });

  test("the roller has the name that their own lines have", () => {
    expect(posts("Lady Bex: go", "ONLINE HOST: ladybex rolled 1 6-sided die: 2")[1]?.author).toBe("Lady Bex");
  });

  test("a fighter keeps their name through a change of nick", () => {
    const all = posts(
      "<Ash> go",
      `<OnlineHost> ${ROLL}`,
      "* Ash is now known as Hurt",
      "<Hurt> ow",
      "<OnlineHost> Hurt rolled 1 6-sided die: 2",
    );
    expect(all.map(({ author }) => author)).toEqual(["Ash", "Ash", "Ash", "Ash"]);
  });
});

describe("faces that cannot be", () => {
  test.each([
    ["2 30-sided dice: 15 31", "impossible-face"],
    ["2 30-sided dice: 0 3", "impossible-face"],
    ["3 30-sided dice: 15 22", "wrong-face-count"],
    ["1 30-sided die: 15 22", "wrong-face-count"],
    [`10001 6-sided dice:${" 1".repeat(10_001)}`, "too-many-dice"],
  ])("are refused with their line (%#)", (dice, code) => {
    expect(attempt(() => posts("Ash: go", `OnlineHost: Ash rolled ${dice}`, "Bex: ow"))).toMatchObject({
      code,
      place: { line: 2 },
    });
    expect(posts("Ash: go", `Ash: Ash rolled ${dice}`)[1]?.forged).toHaveLength(1);
  });

  test.each(["2 30-sided dice: 15", "2 30-sided dice:", "2 30-si", "2"])("a last line cut at %j is unread", (dice) => {
    expect(read(`Ash: go\nOnlineHost: Ash rolled ${dice}`).posts[1]).toMatchObject({
      author: "Ash",
      rolls: [],
      unread: [{ cause: "unreadable", line: 2 }],
    });
  });

  test("the file is named when there are several", () => {
    const files = [
      { name: "a.log", content: "Ash: go\n" },
      { name: "b.log", content: "OnlineHost: Ash rolled 1 6-sided die: 7\n" },
    ];
    expect(attempt(() => readTranscript(files))).toMatchObject({ place: { file: "b.log", line: 1 } });
  });
});

describe("commands, actions and notices", () => {
  test("an answered command leaves, and an unanswered one is unrolled", () => {
    expect(posts("Bex: //roll-sides90-dice4", "Ash: //roll-sides30", `OnlineHost: ${ROLL}`)).toMatchObject([
      { author: "Bex", text: "", unread: [{ cause: "unrolled", line: 1, asked: { count: 4, sides: 90 } }] },
      { author: "Ash", line: 3, rolls: [{ sides: 30 }] },
    ]);
  });

  test.each([
    "[21:00] * Ash has left a scar",
    "21:00  * Ash has left a scar",
    "Mar 14 21:00:00 *\tAsh has left a scar",
    "2026-03-14 21:00:00\t *\tAsh has left a scar",
    "Ash: /me has left a scar",
  ])("%j is an action", (line) => {
    expect(posts(line, "[21:00] <Bex> ((ow))")).toMatchObject([
      { author: "Ash", text: "::has left a scar::" },
      { text: "((ow))" },
    ]);
  });

  test.each([
    ["OnlineHost:\tAsh has left the room.", "left"],
    ["OnlineHost: Ash has entered the room.", "entered"],
    ["Ash has left the room.", "left"],
    ["[21:00] * Ash (a@example.org) has joined #arena", "entered"],
    ["[21:00] * Ash (a@example.org) Quit (Ping timeout)", "left"],
    ["[21:00] *** Parts: Ash (a@example.org)", "left"],
    ["21:00 -!- Ash [a@example.org] has quit [Quit: bye]", "left"],
    ["2026-03-14 21:00:00\t<--\tAsh (a@example.org) has left #arena", "left"],
  ])("%j is a notice", (line, presence) => {
    expect(posts("Bex: hello", line)).toMatchObject([{ text: "hello" }, { author: "Ash", text: "", presence }]);
  });

  test("a heading above the log is kept, as nobody's", () => {
    expect(posts("Ash (4d95)", "vs", "Bex (2d38)", "", "Ash: go")[0]).toMatchObject({
      author: "",
      text: "Ash (4d95)\nvs\nBex (2d38)",
    });
  });
});

describe("wrapped lines", () => {
  const LINES = [
    "Keeper77: Spar to 20, no SIDs, no mods, and mind the furniture this time please",
    "Ash: ::circles slowly, finds a gap and then snarls at Bex: you will not leave::",
    "OnlineHost: Ash rolled 8 90-sided dice: 41 36 23 44 12 88 70 15",
    "Keeper77: Sable-00 Wren-10 Corvin-00/20 Ila-00/30 Moss-12 Ember-10 Bex-41",
    "Bex: ::staggers back against the bar, and throws a stool at his head::",
    "OnlineHost: Bex rolled 4 90-sided dice: 11 26 73 54",
    "Keeper77: Sable-00 Wren-10 Corvin-00/20 Ila-00/30 Moss-12 Ember-10 Ash-17",
    "Ash: ((that is a lot of damage for one stool, but never mind, carry on))",
  ];
  const clean = gist(LINES.join("\n"));
  const widths = Array.from({ length: 60 }, (_, index) => 20 + index);

  test("between words, at any width", () => {
    for (const width of widths)
      expect(gist(LINES.map((line) => wrap(line, width)).join("\n")), `${width}`).toEqual(clean);
  });

  test("with a hanging indent", () => {
    for (const width of widths)
      expect(gist(LINES.map((line) => wrap(line, width).replaceAll("\n", "\n    ")).join("\n")), `${width}`).toEqual(
        clean,
      );
  });

  test("a roll cut once inside a word and once between words", () => {
    const log = "Ash: go\nOnlineHost:    Ash ro\nlled 4 30-sided dice: 30\n15 30 20\n";
    expect(gist(log)[1]).toEqual(["Ash", "", [[30, 15, 30, 20]]]);
  });

  test("inside words and numbers", () => {
    for (const width of widths.slice(0, 40)) {
      const cut = LINES.flatMap((line) => line.match(new RegExp(`.{1,${width}}`, "g")) ?? []);
      expect(gist(cut.join("\n")), `${width}`).toEqual(clean);
    }
  });
});

describe("a big log", () => {
  const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  const chatter = Array.from({ length: 20_000 }, (_, minute) => `[${clock(minute)}] <Mira> nothing much is going on`);
  const log = [
    "Session Start: Sun Mar 01 00:00:00 2026",
    ...chatter,
    `[${clock(20_000)}] <OnlineHost> ${ROLL}`,
    ...chatter,
  ].join("\n");

  test("is read near its rolls alone, with the right lines and days", () => {
    const { posts } = read(log);
    expect(posts).toHaveLength(401);
    expect(posts[200]).toMatchObject({ author: "Ash", line: 20_002, at: Date.UTC(2026, 2, 1) + 20_000 * 60_000 });
  });
});

test("a log saved as HTML keeps the lines of its file", () => {
  const rows = [
    ["Ash", "::swings &amp; misses::"],
    ["OnlineHost", ROLL],
  ].map(([name, text]) => `<tr><td>[21:00]</td><td>&lt;${name}&gt;</td><td>${text}</td></tr>`);
  expect(
    posts("<html><head><title>Log: arena</title></head>", "<body><table>", ...rows, "</table></body></html>"),
  ).toMatchObject([
    { author: "Ash", text: "::swings & misses::", line: 3 },
    { author: "Ash", rolls: [{ line: 4 }] },
  ]);
});

test("text with no speakers is refused", () => {
  expect(() => read("It was a dark and stormy night\n")).toThrow(/does not look like a chat log/);
});
