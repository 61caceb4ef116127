import { refuse } from "../basics/refusal.ts";
import { makeDice } from "../dice/source.ts";
import { blankPapers, marginOf, type Papers } from "../referee/desk.ts";
import { Fight } from "../referee/fight.ts";
import { judge } from "../referee/judge.ts";
import type { Earlier, Reading } from "../referee/reading.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { parseSetup } from "../referee/setup.ts";
import type { Verdict } from "../referee/verdict.ts";
import { type Post, placeOf } from "../transcripts/post.ts";
import type { Chooser } from "./doubts.ts";
import type { Claim, Claims } from "./sightings.ts";

/** Where one way through a fight's doubts leads. */
export interface Reached {
  claim: Claim;
  /** Absent while a question is open. */
  fight: Fight | undefined;
  verdict: Verdict;
}

export interface Circumstances {
  earlier(rulebook: Rulebook): readonly Earlier[];
  asOf: number | undefined;
}

export function readFight(claims: Claims, chooser: Chooser, circumstances: Circumstances): Reached {
  const claim = chooseRulebook(claims, chooser);
  const { rulebook, context } = claim.bench;
  const { posts } = claim.sighting;
  const start = placeOf(posts[0] as Post);
  const papers = blankPapers();
  let fight: Fight | undefined;
  const reading: Reading = {
    ...context,
    ...marginOf(papers, context.options),
    earlier: circumstances.earlier(rulebook),
    choose: (doubt) => chooser.choose(doubt),
    start({ type, terms, ...rest }) {
      const raw = { ...rest, type: context.given.type ?? type, terms: { ...terms, ...context.given.terms } };
      fight = new Fight(rulebook, parseSetup(rulebook, raw, { ...context.options }), start);
      return fight;
    },
  };
  rulebook.interpret(claim.sighting, reading);
  if (fight === undefined) return refuse("no-fight", "These rolls do not add up to a fight.", start);
  if (circumstances.asOf !== undefined) runOutClocks(fight, circumstances.asOf, posts.at(-1) as Post);
  reportTypedRolls(posts, papers);
  const verdict = judge(fight, papers);
  const sheetNotes = claim.bench.roster?.notesOn(verdict.fighters.map(({ name }) => name)) ?? [];
  return { claim, fight, verdict: { ...verdict, notes: [...verdict.notes, ...sheetNotes], start } };
}

function chooseRulebook(claims: Claims, chooser: Chooser): Claim {
  const id = chooser.choose({
    topic: "rulebook",
    place: placeOf(claims[0].sighting.posts[0] as Post),
    ask: "Which rulebook was this fought under?",
    choices: claims.map(({ bench }) => bench.rulebook.id),
  });
  return claims.find(({ bench }) => bench.rulebook.id === id) ?? claims[0];
}

function runOutClocks(fight: Fight, asOf: number, last: Post): void {
  // Each deadline puts one fighter out at most.
  for (let left = fight.rulebook.view(fight.state, undefined).fighters.length; left > 0; left--) {
    const due = fight.ending === undefined ? fight.rulebook.due(fight.state) : undefined;
    if (due === undefined || due.at >= asOf) return;
    if (fight.observe({ ...due.action, at: due.at + 1 }, [], placeOf(last)) !== undefined) return;
  }
}

function reportTypedRolls(posts: readonly Post[], papers: Papers): void {
  for (const post of posts) {
    for (const { line, faces, sides } of post.forged ?? []) {
      papers.findings.push({
        code: "forged-roll",
        message: `${post.author} typed a roll of ${makeDice(faces.length, sides)} instead of rolling it. It does not count.`,
        fighter: post.author,
        rule: "Only the dice bot's own rolls count.",
        ...placeOf(post, line),
      });
    }
  }
}
