import { sum } from "../../../dice/source.ts";
import { catNamed, damageOf, friendsOf, healthOf, isStanding } from "../fight/cats.ts";
import { counterable } from "../fight/defence.ts";
import type { Cat, State } from "../kinds.ts";
import type { Bout } from "./bout.ts";
import { isRolledDeed, type RolledDeed, SKILL_OF } from "./deeds.ts";
import { type RolledTurn, type Taken, takeAs } from "./dice.ts";
import { type Fighter, statedOf } from "./fighters.ts";
import { namingsIn } from "./names.ts";
import { saidIn, saysOnly } from "./sense.ts";
import { namedIn } from "./targets.ts";
import { placeOfThrow } from "./throws.ts";
import { acts } from "./turns.ts";

type Choice = Exclude<RolledDeed, "death-save">;

const CHOICES: Choice[] = ["attack", "dodge", "counter", "heal"];

/** What a standing cat's d20 was for: from its declaration, else its dice and its story together, else by asking. */
export function chooseDeed(bout: Bout, turn: RolledTurn): RolledDeed {
  const declared = turn.sense.declared.filter(isRolledDeed);
  if (declared.length === 1) return declared[0] as RolledDeed;
  if (saysOnly(turn.sense, "death-save")) return "death-save";
  const said = CHOICES.filter((deed) => saidIn(turn.sense).includes(deed));
  const open = CHOICES.filter((deed) => isOpen(bout, turn, deed));
  const fits = open.filter((deed) => fitsDice(bout, turn, deed));
  const fitting = fits.filter((deed) => deed !== "heal" || fits.length === 1 || mayMeanHealing(bout, turn));
  const agreed = fitting.filter((deed) => said.includes(deed));
  const choices = agreed.length > 0 ? agreed : disputed(bout, turn, { said, open, fitting });
  const { name } = bout.fighterOf(turn);
  const doubt = { topic: "action", place: placeOfThrow(turn.lead), ask: `What was ${name}'s roll for?` };
  if (choices.join() !== "attack" || !fitting.includes("counter") || !isPlainStrike(turn)) {
    return bout.reading.choose({ ...doubt, choices: narrow(bout, turn, choices) });
  }
  const left = narrow(bout, turn, ["attack", "counter"]);
  return bout.reading.choose({
    ...doubt,
    choices: seemsToLose(bout, turn) ? left : left.slice(0, 1),
    assuming: `${name}'s strike was read as taking the blow and then missing, and not as a counter.`,
  });
}

/** One d20 with a story of a blow, and none of the rules' own words: so is a counter told, as well as a miss. */
function isPlainStrike({ sense: { declared, firm }, follow }: RolledTurn): boolean {
  return declared.length + follow.length === 0 && !firm.has("attack") && !firm.has("take");
}

/** A cat that goes on to win had the HP for it. One that falls, or rolls last, may have lost more than it seems. */
function seemsToLose({ turns, at }: Bout, { author }: RolledTurn): boolean {
  const last = turns.slice(at).findLast((turn) => acts(turn) || turn.sense.firm.has("fall"));
  return last?.author === author && last.follow.length === 0;
}

/** The words and the dice do not agree on any deed, or one of them is silent. */
function disputed(
  bout: Bout,
  turn: RolledTurn,
  { said, open, fitting }: Record<"said" | "open" | "fitting", Choice[]>,
): Choice[] {
  const struck = bout.cat(bout.fighterOf(turn)).blows.length > 0;
  // With no blow to answer, a dodge in the story is how the cat tells of a miss.
  const meant = said.filter((deed) => open.includes(deed) || (struck && turn.follow.length === 0 && said.length === 1));
  if (turn.sense.declared.length > 0) return meant.length > 0 ? meant : said;
  // A second d20 is a doctor's healing die, or else a roll too many.
  const unproven = turn.follow[0]?.sides === 20 && bout.fighterOf(turn).build.healingDie === undefined;
  if (unproven && said.length === 0) return [...new Set([...fitting, ...open])];
  if (meant.length + fitting.length > 0) return [...new Set([...fitting, ...meant])];
  if (turn.follow.length > 0) return ["attack"];
  if (said.length > 0) return said;
  return bout.upset && !struck ? ["dodge"] : open;
}

function isOpen(bout: Bout, turn: RolledTurn, deed: Choice): boolean {
  const cat = bout.cat(bout.fighterOf(turn));
  if (deed === "dodge") return cat.blows.length > 0;
  if (deed === "counter") return counterable(cat).length > 0;
  if (deed === "attack") return cat.build.kind !== "kit" || turn.follow.length > 0;
  return cat.build.kind !== "predator";
}

/** With nobody hurt, dice that could be either are an attack, unless a story leaves room for doubt. */
function mayMeanHealing(bout: Bout, turn: RolledTurn): boolean {
  const self = bout.fighterOf(turn);
  if (friendsOf(bout.state, bout.cat(self)).some(({ lost, blows }) => lost + damageOf(blows) > 0)) return true;
  const foes = bout.fighters.filter(({ side }) => side !== self.side);
  const stories = turn.texts.filter(({ voice }) => voice === "story");
  return saidIn(turn.sense).includes("heal") || stories.some(({ text }) => namingsIn(text, foes).length === 0);
}

function fitsDice(bout: Bout, turn: RolledTurn, deed: Choice): boolean {
  const habit = bout.fighterOf(turn).habits[SKILL_OF[deed]];
  if (habit !== undefined && !bout.bare.checks && (turn.lead.modifier ?? habit) !== habit) return false;
  const second = turn.follow[0]?.label ?? "";
  if (deed === "heal" ? /damage|dmg/i.test(second) : /heal/i.test(second)) return false;
  // Many players roll damage along with every attack, but nobody rolls a healing die after a failure.
  const fits = ({ faults, notes }: Taken): boolean =>
    faults.length === 0 && (deed === "attack" || !notes.some(({ code }) => code === "unneeded-roll"));
  return aims(bout, turn, deed).some((target) => fits(takeAs(bout, turn, deed, target)));
}

/** Whom the deed could be aimed at, as far as its words say. */
function aims(bout: Bout, turn: RolledTurn, deed: RolledDeed): (Fighter | undefined)[] {
  if (deed !== "attack" && deed !== "heal") return [undefined];
  const self = bout.fighterOf(turn);
  const side = bout.fighters.filter((each) => (each.side === self.side) === (deed === "heal"));
  const standing = side.filter((each) => isStanding(bout.cat(each)));
  if (deed === "attack" && bout.fighters.length === 2) return side;
  const named = namedIn(turn, deed, self, bout.fighters);
  const lawful = named.filter((each) => standing.includes(each));
  if (lawful.length > 0) return lawful;
  // Only a declaration is taken at its word when it names a cat that cannot be the target.
  if (named.length === 1 && turn.sense.declared.length > 0) return named;
  if (deed === "heal" && turn.sense.declared.length > 0 && turn.texts.every(({ declared }) => declared)) return [self];
  return standing.length > 0 ? standing.toSorted((a, b) => Number(b === self) - Number(a === self)) : [undefined];
}

interface Outcome<T> {
  choice: T;
  after: State | undefined;
}

/** Drops choices that the stated HP rules out. If the rest all come to the same, the first stands for them. */
function distinct<T>(bout: Bout, turn: RolledTurn, outcomes: Outcome<T>[]): T[] {
  const stated = statedOf(turn, bout.fighters).filter(({ of, left }) => left !== healthOf(bout.cat(of)));
  const agrees = ({ after }: Outcome<T>): boolean =>
    after !== undefined && stated.every(({ of, left }) => healthOf(catNamed(after, of.name)) === left);
  const agreeing = stated.length > 0 ? outcomes.filter(agrees) : [];
  const left = agreeing.length > 0 ? agreeing : outcomes;
  const figures = ({ lost, dealt, blows, uses }: Cat): unknown => [lost, dealt, blows, sum(Object.values(uses))];
  const results = new Set(left.map(({ after }) => JSON.stringify(after?.cats.map(figures))));
  return (results.size > 1 ? left : left.slice(0, 1)).map(({ choice }) => choice);
}

function outcomeOf(bout: Bout, turn: RolledTurn, deed: RolledDeed, target: Fighter | undefined): State | undefined {
  const { move } = takeAs(bout, turn, deed, target);
  return move && bout.rehearse(move);
}

function narrow(bout: Bout, turn: RolledTurn, choices: Choice[]): Choice[] {
  if (choices.length < 2) return choices;
  const reply = bout.fighters.length === 2 ? bout.next(({ lead }) => lead !== undefined) : undefined;
  const answered = reply !== undefined && reply.author !== turn.author && saysOnly(reply.sense, "dodge", "counter");
  const left =
    answered && turn.follow.length > 0 && choices.includes("attack") && !saidIn(turn.sense).includes("heal")
      ? choices.filter((deed) => deed !== "heal")
      : choices;
  // A failed dodge and a missed attack cost the same, but only the attack would show that the cat has HP left.
  const unknown = bout.fighterOf(turn).build.maxHealth === undefined;
  const ordered = unknown ? left.toSorted((a, b) => Number(b === "dodge") - Number(a === "dodge")) : left;
  const outcomes = ordered.flatMap((choice) =>
    aims(bout, turn, choice).map((target) => ({ choice, after: outcomeOf(bout, turn, choice, target) })),
  );
  return [...new Set(distinct(bout, turn, outcomes))];
}

export function chooseTarget(bout: Bout, turn: RolledTurn, deed: RolledDeed): Fighter | undefined {
  const could = aims(bout, turn, deed).flatMap((target) => target ?? []);
  if (could.length < 2) return could[0];
  const fitting = could.filter((target) => takeAs(bout, turn, deed, target).faults.length === 0);
  const outcomes = (fitting.length > 0 ? fitting : could).map((choice) => ({
    choice,
    after: outcomeOf(bout, turn, deed, choice),
  }));
  const choices = distinct(bout, turn, outcomes).map(({ name }) => name);
  const place = placeOfThrow(turn.lead);
  const ask = `Whom does ${bout.fighterOf(turn).name} ${deed}?`;
  if (choices.length === 1) {
    const message = `${ask} The post does not say; it was read as ${choices[0]}, and no other reading changes anyone's HP.`;
    if (outcomes.length > 1) bout.reading.note({ code: "unclear", message, ...place });
  }
  const name = bout.reading.choose({ topic: "target", place, ask, choices });
  return could.find((each) => each.name === name);
}
