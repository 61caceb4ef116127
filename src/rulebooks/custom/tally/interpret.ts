import { refuse } from "../../../basics/refusal.ts";
import type { Fight } from "../../../referee/fight.ts";
import type { Reading } from "../../../referee/reading.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { type Bout, courseOf } from "./detect.ts";
import { withAllDice } from "./doubts.ts";
import { fillBlanks, type Lineup, type Sides } from "./lineup.ts";
import type { Manual } from "./manual.ts";
import type { Run } from "./runs.ts";
import { lineupShown } from "./shown.ts";
import { possibleSides, settleSides } from "./sides.ts";
import { figuresIn } from "./stated.ts";
import { defaultsHold } from "./trial.ts";
import { type Course, Walk } from "./walk.ts";
import { namedBy, wordsOf } from "./words.ts";

interface Prepared {
  course: Course;
  stated: Lineup;
  splits: Sides[];
  /** Whether the file's default sheets can stand, for each way to make the sides. */
  trusts: Map<string, boolean>;
}

/** A fight is read once for each way through its doubts, and this part is the same for all with the same fighters. */
const prepared = new WeakMap<Bout, Map<string, Prepared>>();

export function interpret(manual: Manual, bout: Bout, reading: Reading): void {
  const names = fightersOf(manual, bout, reading);
  const known = prepared.get(bout) ?? new Map<string, Prepared>();
  const posts = withAllDice(bout.posts, names, reading);
  const ready = known.get(names.join("\n")) ?? prepare(courseOf(manual, posts, names, reading), names, reading);
  prepared.set(bout, known.set(names.join("\n"), ready));
  const { stated, splits, trusts } = ready;
  const course = posts === ready.course.posts ? ready.course : courseOf(manual, posts, names, reading);
  const lineup = settleSides(stated, splits, bout.posts[0] as Post, reading);
  const sides = JSON.stringify(lineup.fighters.map(({ side }) => side));
  const trusted = trusts.get(sides) ?? defaultsHold(course, lineup);
  trusts.set(sides, trusted);
  const { blanks: _, ...setup } = fillBlanks(lineup, trusted, bout.posts[0] as Post, reading);
  const fight = reading.start(setup);
  const walk = new Walk(course, fight, reading).toTheEnd();
  checkInitiative(course, fight, reading);
  checkFigures(walk, course, fight, reading);
  if (fight.ending === undefined) readYielding(course, fight, names, reading);
  else doubtTheEnd(walk.rest, lineup, reading);
}

function prepare(course: Course, names: readonly string[], reading: Reading): Prepared {
  const { manual } = course;
  const rolling = course.runs.filter(
    ({ throws, cues }) =>
      throws.length > 0 || cues.some(({ steps }) => steps.some((step) => manual.signs.get(step)?.dice.length === 0)),
  );
  const inOrder = [...new Set([...rolling.map(({ by }) => by), ...names])];
  const stated = lineupShown(course, inOrder, reading);
  const sheeted = names.every((name) => reading.sheet(name) !== undefined);
  return { course, stated, splits: possibleSides(course, stated, sheeted), trusts: new Map() };
}

function fightersOf({ mostFighters }: Manual, { fighters, doubtful, posts }: Bout, reading: Reading): string[] {
  const first = (name: string): Post => posts.find(({ author }) => author === name) as Post;
  const times = (name: string): number =>
    posts.filter(({ author, rolls }) => author === name && rolls.length > 0).length;
  if (fighters.length < mostFighters) {
    const joins = (name: string): boolean =>
      reading.choose({
        topic: "fighter",
        place: placeOf(first(name)),
        ask: `Is ${name} in this fight?`,
        choices: ["no", "yes"],
      }) === "yes";
    return [...fighters, ...doubtful.filter(joins)];
  }
  const rivals = doubtful.filter((name) => times(name) > 1);
  for (const name of doubtful.filter((each) => !rivals.includes(each)))
    reading.note({
      code: "bystander",
      message: `${name} was taken to be no part of this fight.`,
      ...placeOf(first(name)),
    });
  const [opener, last] = [fighters[0] as string, fighters.at(-1) as string];
  const ask = `These rules are for ${mostFighters} fighters. Who is in the fight with ${opener}?`;
  return [
    ...fighters.slice(0, -1),
    reading.choose({ topic: "opponent", place: placeOf(first(opener)), ask, choices: [last, ...rivals] }),
  ];
}

/** Without this, a log that starts after the initiative would lose each fighter's first action to it. */
function checkInitiative({ manual, runs }: Course, { entries }: Fight, reading: Reading): void {
  const sign = manual.signs.get("initiative");
  const rolled = runs.filter(({ throws }) => throws.length > 0);
  const firsts = rolled.filter((run) => rolled.find(({ by }) => by === run.by) === run);
  const post = firsts[0]?.throws[0]?.post;
  if (sign === undefined || post === undefined) return;
  const overflows = ({ throws }: Run): boolean => throws.length > sign.dice.length;
  const acts = (run: Run): boolean =>
    !run.cues.some(({ steps }) => steps.includes("initiative")) &&
    (run.cues.some(({ noun }) => !noun) || overflows(run));
  const taken = entries.some(({ action }) => action.do === "initiative");
  if (taken && !firsts.every(acts)) return;
  const doubt = {
    topic: "initiative",
    place: placeOf(post),
    ask: "Are the fighters' first rolls for initiative?",
    choices: ["yes", "no"],
  };
  if (taken && !overflows(firsts[0] as Run) && reading.choose(doubt) === "yes") return;
  const message =
    "These rules begin with a roll for initiative, and the transcript has none; include the posts with it.";
  refuse("missing-roll", message, placeOf(post));
}

/** Play that goes on after the end says that the players had other figures than ours, or began again. */
function doubtTheEnd(rest: readonly Run[], { blanks }: Lineup, reading: Reading): void {
  const rolled = rest.filter(({ throws }) => throws.length > 0);
  const played = rolled.length > 0 ? rolled : rest.length > 2 ? rest : [];
  const [next] = played;
  if (next === undefined) return;
  const place = placeOf(next.throws[0]?.post ?? (next.posts.at(-1)?.post as Post), next.throws[0]?.roll.line);
  if (blanks.length > 0 && (played.length > 1 || blanks.some(({ key }) => key.values === undefined))) {
    const ask = "With the sheets that were assumed, the fight is over before this, yet play goes on. Was it over?";
    if (reading.choose({ topic: "over", place, ask, choices: ["yes", "no"] }) === "no")
      refuse("needs-sheets", "The fighters' figures are not the rulebook's usual ones; add their sheets.", place);
  }
  reading.note({
    code: "after-the-end",
    message: "The fight was over before this, so nothing from here on counts.",
    ...place,
  });
}

const FORFEITS = /\b(?:I (?:hereby )?(?:forfeit|yield|concede|surrender|give up)|forfeits)\b/i;
const YIELDS = /\b(?:forfeit(?:s|ed)?|yield(?:s|ed)?|concede[sd]?|surrender(?:s|ed)?|gives? up|gave up|taps? out)\b/i;

/** A fight that stops short may have been given up. "Yields" alone may be mere story, so it is asked. */
function readYielding({ posts, runs, manual }: Course, fight: Fight, names: readonly string[], reading: Reading): void {
  if (!Object.hasOwn(manual.rulebook.steps, "forfeit")) return;
  const last = runs.findLast(({ throws }) => throws.length > 0) ?? runs.at(-1);
  for (const post of posts.slice(Math.max(0, posts.indexOf(last?.posts[0]?.post as Post)))) {
    const { author, text, at } = post;
    const sentence = names.includes(author) ? text.split(/(?<=[.!?\n])/).find((each) => YIELDS.test(each)) : undefined;
    if (
      sentence === undefined ||
      fight.ending !== undefined ||
      /\b(?:never|not|no|refus\w+)\b|n['’]t\b/i.test(sentence)
    )
      continue;
    const others = wordsOf(sentence).some((word) => namedBy(word, names).some((name) => name !== author));
    const plain = FORFEITS.test(sentence) && !others && !/\b(?:if|unless|or|before)\b|\?/i.test(sentence);
    if (
      plain ||
      reading.choose({
        topic: "forfeit",
        place: placeOf(post),
        ask: `Does ${author} give up the fight here?`,
        choices: ["yes", "no"],
      }) === "yes"
    )
      fight.observe({ by: author, do: "forfeit", at }, [], placeOf(post));
  }
}

/** A fighter's own count of their health or mana, where it is neither what they had before their post nor after it. */
function checkFigures({ passed }: Walk, { posts }: Course, { rulebook }: Fight, reading: Reading): void {
  for (const [at, { run, before, after }] of passed.entries()) {
    const since = posts.indexOf(passed[at - 1]?.run.posts.at(-1)?.post as Post);
    const standings = [before, after].flatMap((state) => rulebook.view(state, undefined).fighters);
    for (const { post } of run.posts.filter((each) => posts.indexOf(each.post) > since)) {
      for (const { name, value } of figuresIn(post.text, ["health", "mana"])) {
        const gauge = name as "health" | "mana";
        const own = standings.findLast((each) => each.name === run.by)?.[gauge];
        // The figure may as well be the opponent's.
        if (own === undefined || standings.some((each) => each[gauge] === Math.max(0, value))) continue;
        const message = `${run.by} counts ${value} ${name}, but by the rolls has ${own}.`;
        reading.finding({ code: "score-mismatch", message, fighter: run.by, ...placeOf(post) });
      }
    }
  }
}
