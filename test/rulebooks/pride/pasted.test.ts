import { expect, test } from "vitest";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { tallyText } from "../../support/tally.ts";

const REFRAIN = "dust rose around her paws as she circled and tried to find some gap in his guard".split(" ");

/** Every post tells the same story, so only its length sets it apart. Twelve words to a line. */
function story(words) {
  const told = Array.from({ length: words }, (_, n) => REFRAIN[n % REFRAIN.length] + (n % 12 === 11 ? "\n" : " "));
  return `D${told.join("").trim().slice(1)}.`;
}

/** The first lion makes one hit a round, and nothing else succeeds. `quoted` gives what stands above a post's story. */
function pasted(names, quoted = () => "") {
  return [100, 105, 117, 105, 100, 134].map((words, n) => {
    const footer = `@${names[0]} vs. @${names[1]}\nTheft\nRound ${Math.floor(n / 2) + 1} / 3`;
    const hits = n % 2 === 0 ? `Rolling 2d20: 11 + ${n + 1} = ${n + 12}` : `Rolling 2d20: 1 + ${n} = ${n + 1}`;
    const dice = `Hits:\n${hits}\nDodges:\nRolling 2d20: 2 + 3 = 5\nLuck:\nRolling 5d20: 1 + 2 + 3 + 4 + ${n + 5} = ${n + 15}`;
    const head = `${names[n % 2]}\nPosts: 41\nThreads: 6\n#${n + 1}\n03-${16 + n}-2025, 10:15 AM`;
    return `${head}\n${quoted(n)}${story(words)}\n\n${footer}\n${dice}\nFind\nReply\n`;
  });
}

const page = (posts) => `where the grass ends\n\n${posts.join("\n")}\n`;

function expectCleanWin(text, winner) {
  const { fights } = tallyText(text, shelf);
  expect(fights).toMatchObject([{ winners: [winner], fighters: [{ score: 3 }, { score: 0 }], findings: [] }]);
}

test.each([8, 24, 40])("a quote of %i words does not run on into the quoter's like story", (words) => {
  const names = ["Asha", "Boro"];
  const quoted = (n) => (n === 0 ? "" : `${names[(n + 1) % 2]} Wrote:\n${story(words).slice(0, -1)}\n`);
  expectCleanWin(page(pasted(names, quoted)), "Asha");
});

test("a story's own speech heads no quote, though another post has the words", () => {
  expectCleanWin(
    page(pasted(["Asha", "Boro"], () => `His mother said: ${REFRAIN.join(" ")}\n`)).replaceAll(story(100), story(80)),
    "Asha",
  );
});

test("the thread's title, between pages pasted into one file, is nobody's name", () => {
  const posts = pasted(["Asha", "Boro"]);
  expectCleanWin(page(posts.slice(0, 3)) + page(posts.slice(3)), "Asha");
});

test("a lion called Luck does not make a quote of every luck roll", () => {
  const names = ["Asha", "Luck"];
  const lastRolls = (n) => /Hits:.*= \d+\n/s.exec(pasted(names)[n])[0];
  const posts = pasted(names).map((post, n) =>
    n === 2 ? post.replace("Find", `Luck Wrote:\n${lastRolls(1)}Find`) : post,
  );
  expectCleanWin(page(posts), "Asha");
});

test("a lion may have a name of one letter", () => {
  const { fights } = tallyText(page(pasted(["V", "Boro"]).slice(0, 1)), shelf);
  expect(fights).toMatchObject([{ status: "unfinished", waitingFor: ["Boro"], questions: [] }]);
});

test("a sentence that the quoter echoes from further on in the quoted post is its own", () => {
  const [opening, echo] = ["She came at him low and fast.", "Nobody wins a thing like this."];
  const above = ["", "", "", `${opening}\nHe turned.\n${echo}\n`, `Boro Wrote:\n${opening}\n\n${echo}\n`, ""];
  const posts = pasted(["Asha", "Boro"], (n) => above[n]);
  expectCleanWin(page(posts.with(4, posts[4].replace(story(100), story(94)))), "Asha");
});
