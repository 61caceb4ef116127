import { describe, expect, test } from "vitest";
import { column, diceIn, facesOf, noteCodes, read, refusalOf, utc } from "../support/forum/reading.ts";

const rolled = (face) => `<div align="center">Rolling <strong></strong> 1d20:  ${face} </div>`;
const page = (...posts) => `<html><body><div id="posts">\n${posts.join("\n")}\n</div></body></html>\n`;

function post(author, body, { date = "03-16-2025, 10:15 AM", number, signature = "" } = {}) {
  return `<div class="post"><div class="author_information"><span class="largetext"><a>${author}</a></span></div><div class="post_content">${number ? `<a>#${number}</a>` : ""}<span class="post_date">${date}</span><div class="post_body">${body}</div><div class="signature">${signature}</div></div><div class="post_controls">Find Reply</div></div>`;
}

describe("a MyBB page", () => {
  test("a roll outside the plugin's block is forged, centred or not", () => {
    const typed = 'Hits: Rolling 1d20: 20<div style="text-align: center;" class="mycode_align">Rolling 1d20: 19</div>';
    const { posts, unchecked } = read(page(post("Ash", typed + rolled(3))));
    expect([facesOf(posts[0].rolls), facesOf(posts[0].forged), unchecked]).toEqual([[[3]], [[20], [19]], []]);
  });

  test("a plugin with other markup forges nothing", () => {
    const thread = read(page(post("Ash", "<span>Rolling 1d20: 20</span>")));
    expect([diceIn(thread), thread.unchecked]).toEqual([[[[20]]], ["typed-rolls"]]);
  });

  test("dice in nested quotes and in signatures never count", () => {
    const quote = `<blockquote class="mycode_quote"><cite>Bex Wrote:</cite><blockquote>${rolled(1)}</blockquote>Hers.${rolled(2)}</blockquote>`;
    const [own] = read(page(post("Ash", `Before${quote}after.${rolled(3)}`, { signature: rolled(4) }))).posts;
    expect([own.text, facesOf(own.rolls)]).toEqual(["Before\nafter.", [[3]]]);
    expect(own.quotes.map(({ author, rolls }) => [author, facesOf(rolls)])).toEqual([["Bex", [[1], [2]]]]);
  });

  test("a merged post stays one, and its rolls say where they stood", () => {
    const { posts } = read(page(post("Ash", `One.${rolled(1)}<hr>Two.${rolled(2)}`)));
    expect(posts).toMatchObject([{ text: "One.\nTwo.", rolls: [{ offset: 4 }, { offset: 9 }] }]);
  });

  test.each([
    ['<span title="03-22-2024, 04:12 PM">3 hours ago</span>'],
    ['<span title="03-22-2024">Yesterday</span>, 04:12 PM'],
    ['<span title="03-22-2024, 04:12 PM">Yesterday</span>, 04:12 PM'],
    ['03-22-2024, 04:12 PM <span class="post_edit">(This post was last modified: 03-29-2024, 01:00 AM by Bex.)</span>'],
  ])("the date in %s", (date) => {
    expect(column(read(page(post("Ash", "Hi.", { date }))), "at")).toEqual([utc("2024-03-22T16:12")]);
  });

  test("an edit's date is never the post's", () => {
    const date =
      'Yesterday, 04:12 PM <span class="post_edit">(This post was last modified: 03-29-2024, 01:00 AM by J. Bex.)</span>';
    const [{ at, edited }] = read(page(post("Ash", "Hi.", { date }))).posts;
    expect([at, edited]).toEqual([undefined, { at: utc("2024-03-29T01:00"), by: "J. Bex" }]);
  });

  test("open dates give both readings", () => {
    const { posts, dayFirst } = read(page(post("Ash", "Hi.", { date: "03-04-2025, 10:15 AM" })));
    expect(dayFirst).toMatchObject({ place: { line: 2, post: 1 }, example: "03-04-2025, 10:15 AM" });
    expect([posts[0].at, dayFirst.times.get(posts[0]).at]).toEqual([utc("2025-03-04T10:15"), utc("2025-04-03T10:15")]);
  });

  test.each([
    ["that indent the whole post", `<blockquote>One.${rolled(1)}</blockquote>`, "One."],
    ["that indent the story", `<blockquote>One.</blockquote>${rolled(1)}`, "One."],
    ["left open", `<div><div class="post">One.${rolled(1)}`, "One."],
    ["closed once too often", `One.</div>More.${rolled(1)}`, "One.\nMore."],
    ["that style speech as a quote", `One <span class="quote">two</span>.${rolled(1)}`, "One two."],
  ])("a player's tags %s", (_, body, text) => {
    const thread = read(page(post("Ash", body, { signature: "art" }), post("Bex", `Two.${rolled(2)}`)));
    expect([column(thread, "text"), diceIn(thread)]).toEqual([
      [text, "Two."],
      [[[1]], [[2]]],
    ]);
  });

  test("a code among real rolls is unread", () => {
    const { posts } = read(page(post("Ash", rolled(1)), post("Bex", "Hits: [roll=5d20]")));
    expect(posts[1].unread).toMatchObject([{ cause: "unrolled", line: 3, label: "Hits" }]);
  });

  test.each([
    ["normal markup", page(post("Ash", "Hits: [roll=5d20]"))],
    [
      "the print view",
      "<html><body><table><tr><td><strong>Fight - Ash - 03-16-2025</strong><br>\nI pounce. [roll=5d20]</td></tr></table></body></html>",
    ],
    [
      "the archive",
      '<html><body><div class="post"><div class="author"><h2>Ash</h2></div><div class="dateline">03-16-2025, 10:15 AM</div>\n<div class="message">Hits: [roll=5d20]</div></div></body></html>',
    ],
  ])("codes and no numbers in %s are refused", (_, text) => {
    expect(refusalOf(text)).toMatchObject({
      message: expect.stringContaining("save the normal thread page"),
      place: { line: 2 },
    });
  });
});

describe("several pages", () => {
  const nth = (index, numbered) =>
    post(index % 2 ? "Ash" : "Bex", `Move ${index}.${rolled(index)}`, {
      date: `03-${12 + index}-2025, 10:15 AM`,
      number: numbered && index,
    });
  const pageOf = (numbered, ...indexes) => page(...indexes.map((index) => nth(index, numbered)));

  describe.each([true, false])("numbered: %s", (numbered) => {
    const pages = [pageOf(numbered, 3, 4), pageOf(numbered, 1, 2, 3, 4, 5), pageOf(numbered, 1, 2)];

    test.each([
      ["as files", pages],
      ["in one file", pages.join("")],
    ])("any order and overlap, %s", (_, given) => {
      const thread = read(given);
      expect(diceIn(thread).flat(2)).toEqual([1, 2, 3, 4, 5]);
      expect([column(thread, "post"), noteCodes(thread)]).toEqual([[1, 2, 3, 4, 5], ["repeated-posts"]]);
    });
  });

  test("a gap is noted at the post after it", () => {
    expect(read([pageOf(true, 1, 2), pageOf(true, 5)]).notes).toEqual([
      { code: "missing-posts", file: "page2", line: 2, post: 5, message: "Posts #3 to #4 are not in what was given." },
    ]);
  });

  test("a pasted page may quote a saved one, and its rolls are not forged", () => {
    const pasted =
      "Bex\nPosts: 4\n#2\n03-14-2025, 10:15 AM\nAsh Wrote:\nMove 1.\nRolling 1d20: 1\nMine.\nRolling 1d20: 2\n";
    const thread = read([pasted, pageOf(true, 1)]);
    expect([column(thread, "text"), diceIn(thread).flat(2)]).toEqual([
      ["Move 1.", "Mine."],
      [1, 2],
    ]);
    expect(thread.unchecked).toEqual(["typed-rolls"]);
  });
});

describe("other skins", () => {
  const story = (name) => `${name} circles.<br>@Ash vs. @Bex<br>Round 1 / 3<br>Hits: ${rolled(5)}`;
  const date = "03-16-2025, 10:15 AM";

  test.each([
    [
      "MyBB's body alone",
      (name) => `<div class="x"><h3>${name}</h3><i>${date}</i><div class="post_body">${story(name)}</div></div>`,
    ],
    [
      "table rows",
      (name) => `<table class="row"><tr><td><b>${name}</b><br>${date}</td><td>${story(name)}</td></tr></table>`,
    ],
    ["no classes", (name) => `<div><div>${name}</div><div>${date}</div><div>${story(name)}</div></div>`],
    ["no wrappers", (name) => `<h3>${name}</h3><p>${date}</p><p>${story(name)}</p>`],
    [
      "no dates",
      (name) => `<article><span class="charname">${name}</span><div class="ic">${story(name)}</div></article>`,
    ],
    ["nothing but names", (name) => `<p>${name}</p><p>${story(name)}</p>`],
  ])("%s", (_, write) => {
    const thread = read(page(write("Ash"), write("Bex")));
    expect(column(thread, "author")).toEqual(["Ash", "Bex"]);
    expect(column(thread, "text")).toEqual(
      ["Ash", "Bex"].map((name) => `${name} circles.\n@Ash vs. @Bex\nRound 1 / 3\nHits:`),
    );
    expect(diceIn(thread)).toEqual([[[5]], [[5]]]);
  });

  test("house selectors", () => {
    const selectors = { post: ".k", author: ".w", date: ".t", body: ".s", quote: ".echo", skip: ".ad" };
    const text = page(
      `<div class="k"><b>Rogue</b><i class="w">Ash</i><i class="t">${date}</i><div class="s">Mine.<p class="ad">Buy</p><p class="echo">Hers.</p></div></div>`,
    );
    expect(read(text, { selectors }).posts).toMatchObject([
      { author: "Ash", text: "Mine.", at: utc("2025-03-16T10:15") },
    ]);
  });

  test("a selector that is none is refused", () => {
    expect(refusalOf(page(post("Ash", "Hi.")), { selectors: { post: "div[" } })).toMatchObject({
      code: "bad-selector",
    });
  });

  test("a saved Gaia guild page is read by its text", () => {
    const gaia = (name, face) =>
      `<table><tr><td>${name}</td><td><div>${name} rolled 1 10-sided dice:<br>${face}<br>Total: ${face} (1-10)</div><div>Posted: Fri Oct 13, 2017 7:44 am</div><div class="postbody">I attack!</div></td></tr></table>`;
    const thread = read(page(gaia("Ash", 4), gaia("Bex", 9)));
    expect([column(thread, "author"), diceIn(thread).flat(2)]).toEqual([
      ["Ash", "Bex"],
      [4, 9],
    ]);
  });

  test("a Gaia forum page has its dice outside the body", () => {
    const dice = (face) => `Ash rolled 1 10-sided dice:<br>${face}<br>Total: ${face} (1-10)`;
    const text = `<html><body><div id="post_container"><div class="post"><div class="user_name">Ash</div><div>${dice(4)}</div><div class="post-bubble">Hi.<br>${dice(10)}</div></div></div></body></html>`;
    const [{ rolls, forged }] = read(text).posts;
    expect([facesOf(rolls), facesOf(forged)]).toEqual([[[4]], [[10]]]);
  });
});
