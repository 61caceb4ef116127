import { attempt, Refusal, refuse } from "../../basics/refusal.ts";
import { Fight } from "../../referee/fight.ts";
import type { Verdict } from "../../referee/verdict.ts";
import { admitAgreed, partOf, setupOf } from "../fights/admission.ts";
import { openFight } from "../fights/open.ts";
import { ringOf } from "../fights/ring.ts";
import { settleUp, sparingLater } from "../fights/settle.ts";
import { openBooks, post, quietMargin, rebuildBooks } from "../keeping/books.ts";
import type { Cast } from "../keeping/characters.ts";
import type { Submission, Tallied } from "../rows.ts";
import { hashOf } from "../secrets.ts";
import type { Visit } from "../visit.ts";
import { compare, type Trace } from "./sameness.ts";
import { sceneFor } from "./scenes.ts";

export interface Approval {
  reason: string;
  despiteRules: boolean;
  /** Staff's word on a fight that looks like one in the books, where the rolls are too few to tell. */
  ifAlike?: "same" | "different" | undefined;
}

/** A fight that came from a transcript. The staff log keeps it, since a transcript goes when its sender is erased. */
export interface Entered {
  fight: string;
  trace: Trace;
}

/** Enters each finished fight between known characters, unless it is in the books from someone else's log. */
export async function enterFights(visit: Visit, cast: Cast, sent: Submission, approval: Approval): Promise<Submission> {
  const { db, community } = visit;
  const deeds = await db.list("log", { community: community.id, did: "approve-transcript" });
  const earlier = deeds.flatMap(({ detail }) => detail.entered as Entered[]);
  const fights = [...sent.fights];
  let { scene } = sent;
  for (const [index, tallied] of sent.fights.entries()) {
    if (tallied === null || tallied.strangers.length > 0) continue;
    const verdict = sent.ruling.fights[index] as Verdict;
    // A log may hold a fight twice, but two that merely look alike in it are two.
    const twin =
      fights.slice(0, index).find((each) => each?.fight && compare(each.trace, tallied.trace) === "same") ??
      twinAmong(earlier, tallied, verdict, approval);
    // A thread that is handed in again as it grows stays one scene.
    scene = twin
      ? (scene ?? (await db.find("fights", { id: twin.fight }))?.scene ?? null)
      : await sceneFor(visit, scene, "A transcript");
    const entry = { tallied, verdict, scene: scene ?? "", fingerprint: hashOf(`${sent.id} ${index}`) };
    fights[index] = { ...tallied, fight: twin?.fight ?? (await enter(visit, cast, entry, approval)) };
  }
  return { ...sent, scene, fights };
}

function twinAmong(
  earlier: readonly Entered[],
  { trace }: Tallied,
  { title }: Verdict,
  { ifAlike }: Approval,
): Entered | undefined {
  const likeness = earlier.map((each) => compare(each.trace, trace));
  const [same, alike] = [earlier[likeness.indexOf("same")], earlier[likeness.indexOf("alike")]];
  if (same !== undefined || alike === undefined) return same;
  if (ifAlike !== undefined) return ifAlike === "same" ? alike : undefined;
  return refuse(
    "alike",
    `${title} has too few rolls to be told from a fight of the same fighters that is in the books. Approve it again, and say whether it is the same fight or a different one.`,
  );
}

interface Entry {
  tallied: Tallied;
  verdict: Verdict;
  scene: string;
  fingerprint: string;
}

/** The fight is admitted by the books of the day that it began, and settled on the day that it ended. */
async function enter(visit: Visit, cast: Cast, entry: Entry, { despiteRules }: Approval): Promise<string> {
  const { tallied, verdict, scene, fingerprint } = entry;
  const { setup, state, startedAt, foughtAt } = tallied;
  const { rulebook, db, now, community, service } = visit;
  if ((tallied.rulebookHash ?? null) !== community.rulebookHash)
    refuse("rules-changed", "The community's rulebook has changed since this was tallied; have it handed in again.");
  const fighters = setup.fighters.map(({ name, ...sheet }) => ({ name, ...partOf(visit, sheet) }));
  const proposal = { scene, type: setup.type, terms: { ...setup.terms }, fighters, official: setup.official ?? null };
  const then = await rebuildBooks(visit, { scene, at: startedAt }, ({ at }) => at <= startedAt);
  const admitted = attempt(() =>
    admitAgreed(visit, setupOf(visit, cast, proposal, then), proposal, then, quietMargin(visit)),
  );
  if (admitted instanceof Refusal && !despiteRules) {
    refuse(
      admitted.code,
      `${verdict.title}: ${admitted.message} To enter it all the same, approve it despite the rules.`,
    );
  }
  const fight = new Fight(rulebook, setup, undefined, { state });
  const row = await openFight(db, fight, verdict, now, {
    community: community.id,
    scene,
    cast: verdict.fighters.flatMap(({ name }) => {
      const character = cast.find(name)?.id;
      return character === undefined ? [] : { name, character };
    }),
    fingerprint,
    startedAt,
  });
  if (!(admitted instanceof Refusal)) {
    const books = await openBooks(visit, { scene, at: startedAt });
    await post(visit, books, sparingLater(admitted.effects, books), row.id);
  }
  await settleUp(ringOf(service, db, row, visit), visit, fight, foughtAt);
  return row.id;
}
