import { describe, expect, test } from "vitest";
import { column, diceIn, facesOf, noteCodes, read, utc } from "../support/forum/reading.ts";

const timeOf = (number) => `2026-03-14T21:0${number}:00`;
const page = (posts) => `<!DOCTYPE html><html><body>${posts}</body></html>`;

const VIEWS = {
  "for browsers without scripts": (posts) =>
    page(
      `<noscript data-path="/t/a/7">${posts
        .map(
          ([number, author, body]) => `
<div id='post_${number}' class='topic-body crawler-post'><div class='crawler-post-meta'>
<span class="creator" itemprop="author"><a href='/u/${author}'><span itemprop='name'>${author}</span></a> (A full name)</span>
<span class="crawler-post-infos"><time datetime='${timeOf(number)}Z' class='post-time'>March 14</time>
<span itemprop='position'>${number}</span></span></div><div class='post' itemprop='text'>${body}</div><div>2 Likes</div></div>`,
        )
        .join("")}</noscript>`,
    ),
  "as its script draws it": (posts) =>
    page(
      posts
        .map(
          ([number, author, body]) => `
<div class="topic-post"><article id="post_${number}" data-post-id="90${number}"><div class="topic-meta-data"><div class="names">
<span class="first username"><a>${author}</a></span></div><a class="post-date"><span data-time="${utc(timeOf(number))}">3d</span></a></div>
<div class="regular contents"><div class="cooked">${body}</div><section class="post-menu-area">Reply</section></div></article></div>`,
        )
        .join(""),
    ),
};

const ask = (dice) => `<a class="mention" href="/u/discobot">@discobot</a> roll ${dice}`;
const answer = (faces) => `<blockquote><p><img class="emoji" alt=":game_die:"> ${faces}</p></blockquote>`;

describe.each(Object.entries(VIEWS))("a Discourse page %s", (_, view) => {
  const threadOf = (...posts) => read(view(posts.map((post, at) => [at + 1, ...post])));

  test("discobot's roll goes to the post that asked for it, and its reply is no post", () => {
    const quote = `<aside class="quote" data-username="Ash"><div class="title">Ash:</div><blockquote>${ask("2d6")}</blockquote></aside>`;
    const thread = threadOf(
      ["Ash", `<p>She leaps.</p><p>Hits: ${ask("2d6")}</p>`],
      ["discobot", answer("3, 6")],
      ["Bex", `${quote}<p>He ducks. ${ask("1d500")}</p>`],
      ["discobot", `<p>That is too many sides.</p><p>2</p>${answer("17")}`],
    );
    expect(thread).toMatchObject({ format: "saved Discourse page", unchecked: ["edits"], notes: [] });
    expect(thread.posts).toMatchObject([
      { post: 1, author: "Ash", at: utc(timeOf(1)), rolls: [{ label: "Hits", sides: 6, faces: [3, 6] }] },
      { post: 3, author: "Bex", text: "He ducks.", rolls: [{ sides: 120, faces: [17] }], quotes: [{ author: "Ash" }] },
    ]);
  });

  test("two replies in a row answer in order, and a command that got none takes no later answer", () => {
    const [ash, bex, cid] = ["Ash", "Bex", "Cid"].map((name) => [name, ask("1d20")]);
    const thread = threadOf(cid, ash, bex, ["discobot", answer("4")], ["discobot", answer("9")]);
    expect(diceIn(thread)).toEqual([[], [[4]], [[9]]]);
  });

  test("a player cannot answer for the bot", () => {
    const thread = threadOf(
      ["Ash", ask("1d20")],
      ["discobot", answer("4")],
      ["Bex", `<p>${ask("1d20")}</p>${answer("20")}<p>Rolling 1d20: 20</p>`],
      ["disc0bot", answer("20")],
    );
    expect([diceIn(thread), facesOf(thread.posts[1].forged)]).toEqual([[[[4]], [], []], [[20]]]);
  });

  test("posts that were not loaded are missed", () => {
    const thread = read(
      view([
        [1, "Ash", "One."],
        [4, "Bex", "Four."],
      ]),
    );
    expect([column(thread, "post"), noteCodes(thread)]).toEqual([[1, 4], ["missing-posts"]]);
  });
});
