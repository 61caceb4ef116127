import type { Reading } from "../../../referee/reading.ts";
import type { Action } from "../../../referee/rulebook.ts";
import type { Fields } from "../../../referee/schema.ts";
import { type Post, placeOf } from "../../../transcripts/post.ts";
import { offersAt } from "./moves.ts";
import { type Scene, totalOf, type Way } from "./ways.ts";

/** Ways that differ by less than this are equally likely. */
const TIE = 0.3;
const MOST_CHOICES = 24;
const NOTHING = "nothing that counts";

/** The likeliest way through a run, or the reader's pick where the transcript leaves several. */
export function chooseWay(scene: Scene, ways: readonly Way[], reader: Pick<Reading, "choose">): Way {
  const [best] = ways as [Way];
  const least = totalOf(scene, best);
  // Many roll their damage with every attack, so a die to spare does not tell one action or target from another.
  const gistOf = ({ moves }: Way): string =>
    moves.map(({ action }) => `${action.do} ${(action as Fields & Action).target}`).join();
  const asGood = (way: Way): boolean =>
    totalOf(scene, way) < least + TIE ||
    (gistOf(way) !== gistOf(best) && totalOf(scene, way, 0) < totalOf(scene, best, 0) + TIE);
  const rivals = [...ways.filter(asGood), ...doubtsOn(scene, best, ways)];
  const byState = new Map<string, Way>();
  for (const way of rivals) {
    const key = rivals.length === 1 ? "" : JSON.stringify(way.state);
    if (!byState.has(key)) byState.set(key, way);
  }
  if (byState.size === 1) return best;
  const { by, posts, throws } = scene.run;
  const choices = new Map<string, Way>();
  for (const way of [...byState.values()].slice(0, MOST_CHOICES)) {
    const told =
      way.moves.map(({ action, told }) => (action.by === by ? told : `${action.by}: ${told}`)).join(", then ") ||
      NOTHING;
    let unique = told;
    for (let count = 2; choices.has(unique); count++) unique = `${told} (with the dice in order ${count})`;
    choices.set(unique, way);
  }
  const [thrown] = throws;
  const place = placeOf(thrown?.post ?? (posts.at(-1)?.post as Post), thrown?.roll.line);
  return (
    choices.get(
      reader.choose({ topic: "action", place, ask: `What does ${by} do here?`, choices: [...choices.keys()] }),
    ) ?? best
  );
}

/** Less likely ways that must still be put to the reader, since the likeliest rests on a guess. */
function doubtsOn({ manual, run }: Scene, best: Way, ways: readonly Way[]): Way[] {
  const idle = ways.filter(({ moves }) => moves.length === 0);
  const [{ state }] = idle as [Way];
  const rolled = best.cues.filter(
    ({ noun, steps }) =>
      !noun && steps.some((step) => manual.signs.get(step)?.kind === "action" && manual.signs.get(step)?.dice.length),
  );
  // The words say one action and the dice another; or they say two, and the dice of one were never rolled.
  const atOdds = best.unmarked && rolled.length > 0;
  const offered = offersAt(manual, state).filter(({ by }) => by === run.by);
  const acts = best.moves.some(({ action }) => manual.signs.get(action.do)?.kind === "action");
  const unrolled =
    acts && run.throws.length === 0 && rolled.some(({ steps }) => offered.some((offer) => steps.includes(offer.do)));
  return [
    ...(best.guessed ? ways.filter(({ guessed }) => !guessed).slice(0, 1) : []),
    ...(atOdds || unrolled ? idle : []),
  ];
}
