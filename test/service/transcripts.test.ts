import { describe, expect, test } from "vitest";
import { compare } from "../../src/community/scenes/sameness.ts";
import { keepBooks } from "../support/keeping.ts";
import { expectVerified } from "../support/people.ts";
import { PASSWORD } from "../support/service.ts";
import { DIALECTS } from "../support/stores.ts";

const story = (n) => `${"She circled him in the dust and looked for a gap. ".repeat(10)}That was try ${n}.`;
const rolled = (faces) => `Rolling ${faces.length}d20: ${faces.join(" + ")} = ${faces.reduce((a, b) => a + b)}`;

/** A pasted thread's posts, a day apart from `day` of December. The first lion's hits all land; nothing else does. */
function posts(
  names,
  { type = "Minor Maim", rounds = 4, month = 12, day = 20, salt = 0, dice = [5, 4], from = 0 } = {},
) {
  return Array.from({ length: rounds * 2 }, (_, n) => {
    const faces = (count, lowest) =>
      Array.from({ length: count }, (_, die) => lowest + ((die * 3 + n + salt * die) % 9));
    const own = dice[n % 2];
    return `${names[n % 2]}\nPosts: 41\nThreads: 6\n#${from + n + 1}\n${month}-${day + n}-2025, 10:15 AM\n${story(from + n)}

@${names[0]} vs. @${names[1]}\n${type}\nRound ${Math.floor(n / 2) + 1} / ${rounds}
Hits:\n${rolled(faces(own, n % 2 === 0 ? 11 : 1))}\nDodges:\n${rolled(faces(own - 1, 1))}\nLuck:\n${rolled(faces(5, 2))}\nFind\nReply\n`;
  });
}
const thread = (...lists) => `where the grass ends\n\n${lists.flat().join("\n")}\n`;

/** A spar to 20 in a chat room. Ash's rolls score 14 and 14; Bex's score 2 and 2. */
function spar({ line = (name, text) => `${name}:\t${text}`, ash = "Ash" } = {}) {
  const roll = (name, dice, faces) => line("OnlineHost", `${name} rolled ${dice}: ${faces}`);
  return [
    line(ash, "Spar to 20?"),
    line("Bex", "Yes, spar to 20."),
    roll(ash, "1 6-sided die", "5"),
    roll("Bex", "1 6-sided die", "2"),
    roll(ash, "2 50-sided dice", "49 47"),
    roll("Bex", "2 50-sided dice", "21 3"),
    roll(ash, "2 50-sided dice", "45 46"),
    roll("Bex", "2 50-sided dice", "8 22"),
  ].join("\n");
}

describe.each(DIALECTS)("transcripts on %s", (dialect) => {
  async function open(settings) {
    const books = await keepBooks(dialect, settings);
    const to = `${books.path}/transcripts`;
    const approve = ({ id }, how = {}) => books.owner.post(`${to}/${id}/approve`, how);
    const enter = async (text, more) => approve(await books.ann.post(to, { text, ...more }));
    return { ...books, to, approve, enter };
  }
  const roster = "Name,Aliases,Player,Dice\nAsha,Sunmane,ann,5-4-5\nBoro,,bob,4-3-5\nCleo,,cy,5-4-5";
  const lions = (more) => open({ rulebook: "pride", roster, ...more });
  const sparrers = () =>
    open({ rulebook: "proctor", roster: "Name,Aliases,Player,Dice\nAsh,Cinder77,ann,2d50\nBex,,bob,2d50" });

  test("a fight under an alias is entered on its own day, and can be overruled", async () => {
    const { ann, owner, to, approve, character, fightAt, list, refused, expectAudited } = await lions();
    const sent = await ann.post(to, { text: thread(posts(["Sunmane", "Boro"])) });
    expect(sent).toMatchObject({ status: "waiting", ruling: { fights: [{ winners: ["Asha"], findings: [] }] } });
    expect((await character("Boro")).marks).toEqual({});
    expect(await refused(ann, `${to}/${sent.id}/approve`, {})).toMatch(/^forbidden/);
    const fight = fightAt((await approve(sent)).fights[0]);
    expect((await character("Boro")).marks.wounded.until).toBe("2026-01-10T10:15:00.000Z");
    expect(await list("queue")).toMatchObject([{ kind: "owed" }]);
    await fight.rule("overrule", { outcome: "win", winners: ["Boro"] });
    expect((await character("Boro")).marks).toEqual({});
    expect((await character("Asha")).marks.wounded.until).toBe("2026-01-10T10:15:00.000Z");
    await expectVerified(owner, fight.to);
    await expectAudited();
  });

  test("each fight of a thread is checked against the sheet and the wounds of its own day", async () => {
    const { ann, owner, to, path, character, enter } = await lions();
    const sheet = (dice, since) => ({ sheet: { dice }, since, reason: "From the old roster." });
    const cleo = `${path}/characters/${(await character("Cleo")).id}`;
    await owner.patch(cleo, sheet("3-2-5", "2025-01-01"));
    await owner.patch(cleo, sheet("5-4-5", "2025-11-01"));
    const spar = { type: "Practice Spar", rounds: 3 };
    const codes = async (text) =>
      (await ann.post(to, { text })).ruling.fights.map(({ findings }) => [
        ...new Set(findings.map(({ code }) => code)),
      ]);
    const [october, november] = [10, 11].map((month) => ({ ...spar, month, day: 10 }));
    expect(await codes(thread(posts(["Cleo", "Boro"], october)))).toEqual([["wrong-dice"]]);
    const later = posts(["Cleo", "Dara"], { ...november, salt: 1, from: 6 });
    expect(await codes(thread(posts(["Asha", "Boro"], october), later))).toEqual([[], []]);

    await enter(thread(posts(["Asha", "Boro"], { month: 11, day: 10 })));
    expect(await codes(thread(posts(["Cleo", "Boro"], { ...november, day: 20, salt: 1 })))).toEqual([["wrong-dice"]]);
    expect(await codes(thread(posts(["Cleo", "Boro"], { ...spar, day: 10, salt: 1 })))).toEqual([[]]);
  });

  test("one fight pays once, in whatever form, whoever sends it, at whatever moment, and after its sender is erased", async () => {
    const { ann, bob, cy, to, approve, character, list, owner } = await sparrers();
    const stamped = spar({ line: (name, text) => `[21:04] ${name}: ${text}`, ash: "Cinder77" });
    const sent = await Promise.all([ann.post(to, { text: spar() }), bob.post(to, { text: stamped })]);
    const twice = [...sent, sent[0]].map(({ id }) => owner.try("POST", `${to}/${id}/approve`, {}));
    expect((await Promise.all(twice)).filter(({ status }) => status < 300)).toHaveLength(2);
    for (const sender of [ann, bob]) await sender.post("/account/erasure", { password: PASSWORD });
    const again = await approve(await cy.post(to, { text: `Cid:\thello\n${spar()}`, foughtAt: "2025-06-01" }));
    expect((await list("fights")).map(({ id }) => id)).toEqual(again.fights);
    expect((await character("Ash")).counts).toEqual({ xp: 5 * (28 - 4) });
    expect((await character("Bex")).counts).toEqual({ xp: 5 });
  });

  test("a thread that is sent again as it grows adds only its new fights, to the same scene", async () => {
    const { enter, list } = await lions();
    const first = posts(["Asha", "Boro"], { type: "Dominance", rounds: 3, day: 10 });
    const second = posts(["Cleo", "Asha"], { type: "Dominance", rounds: 3, day: 17, salt: 1, from: 6 });
    const [early, grown] = [await enter(thread(first)), await enter(thread(first, second))];
    expect(grown).toMatchObject({ scene: early.scene, fights: [early.fights[0], expect.any(String)] });
    expect(await list("fights")).toHaveLength(2);
  });

  test("two fights between the same lions stay two, and where the rolls cannot tell, staff say", async () => {
    const { enter, ann, owner, to, approve, refused, list } = await lions();
    const spar = { type: "Dominance", rounds: 3 };
    await enter(thread(posts(["Asha", "Boro"], spar)));
    await enter(thread(posts(["Asha", "Boro"], { ...spar, salt: 1 })));
    const unanswered = (day) => ({
      text: thread(
        posts(["Asha", "Boro"], { ...spar, day })[0]
          .replace("Round 1", "Round 0")
          .replace(/Hits:.*(?=Find)/s, ""),
      ),
      asOf: "2026-01-01",
    });
    await approve(await ann.post(to, unanswered(1)));
    await approve(await ann.post(to, unanswered(10)));
    expect(await list("fights")).toHaveLength(4);
    const [copy, other] = [await ann.post(to, unanswered(10)), await ann.post(to, unanswered(11))];
    expect(await refused(owner, `${to}/${copy.id}/approve`, {})).toMatch(/^alike: .* too few rolls/);
    await approve(copy, { ifAlike: "same" });
    expect(await list("fights")).toHaveLength(4);
    await approve(other, { ifAlike: "different" });
    expect(await list("fights")).toHaveLength(5);
  });

  test("a question is answered before staff see the transcript", async () => {
    const { ann, to, list, approve, character } = await sparrers();
    const text = `${spar().replaceAll(" to 20", "")}\nBex:\tAsh wins!`;
    const { status, body } = await ann.try("POST", to, { text });
    expect([status, body.code]).toEqual([422, "needs-answer"]);
    expect(await list("queue")).toEqual([]);
    const [{ id }] = body.fights[0].questions;
    await approve(await ann.post(to, { text, answers: { [id]: 20 } }));
    expect((await character("Ash")).counts.xp).toBe(5 * (28 - 4));
  });

  test("strangers, unfinished fights, future dates and broken rules are named", async () => {
    const { ann, owner, to, refused, enter, approve, character } = await lions();
    const send = (lists, more) => refused(ann, to, { text: thread(lists), ...more });
    expect(await send(posts(["Asha", "Zuri"]))).toMatch(/^unknown-character: .* alias Zuri/);
    expect(await send(posts(["Asha", "Sunmane"], { dice: [5, 5] }))).toMatch(/^same-name/);
    expect(await send(posts(["Asha", "Boro"]).slice(0, 3))).toMatch(/^unfinished/);
    expect(await send(posts(["Asha", "Boro"]), { foughtAt: "2027-01-01" })).toMatch(/in the future/);
    const claim = { type: "Claim", rounds: 3 };
    await enter(thread(posts(["Asha", "Boro"], claim)));
    const tooSoon = await ann.post(to, { text: thread(posts(["Cleo", "Boro"], { ...claim, day: 26, salt: 1 })) });
    expect(await refused(owner, `${to}/${tooSoon.id}/approve`, {})).toMatch(/^cooldown: .* until 2026-01-08 10:15/);
    await approve(tooSoon, { despiteRules: true });
    // An older fight that comes in late does not shorten the newest cooldown.
    await enter(thread(posts(["Asha", "Boro"], { ...claim, month: 10, salt: 2 })));
    expect((await character("Boro")).marks.cooldown.until).toBe("2026-01-14T10:15:00.000Z");
  });
});

describe("two logs' rolls", () => {
  const rolls = Array.from({ length: 8 }, (_, n) => ({ sides: 50, faces: [n + 1, n + 11, n + 21, n + 31] }));
  const trace = (own, more) => ({ type: "spar", fighters: ["Ash", "Bex"], rolls: own, ...more });

  test.each([
    ["one begins midway", trace(rolls.slice(4)), "same"],
    ["one stops before the honor strike", trace(rolls.slice(0, -1)), "same"],
    ["one was called another type", trace(rolls, { type: "honor-match" }), "same"],
    ["one has only the last roll", trace(rolls.slice(-1)), "alike"],
    ["they merely end in the same roll", trace([rolls[0], rolls[7]]), "different"],
    ["they have other fighters", trace(rolls, { fighters: ["Ash", "Cid"] }), "different"],
  ])("when %s", (_, other, likeness) => {
    expect([compare(trace(rolls), other), compare(other, trace(rolls))]).toEqual([likeness, likeness]);
  });
});
