import { refuse } from "../../../basics/refusal.ts";
import { listOf, signed } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import type { Cat, Check, ClansDesk, Damage, Event, PostAction, State } from "../kinds.ts";
import { kitSides } from "../options.ts";
import { catNamed, foesOf, isStanding } from "./cats.ts";
import { rollCheck } from "./check.ts";
import { afterTaking } from "./take.ts";

export function canAttack({ options }: State, { build }: Cat): boolean {
  return build.kind !== "kit" || kitSides(options.kitDamageDie) !== undefined;
}

export function attack(state: State, cat: Cat, action: PostAction & { do: "attack" }, desk: ClansDesk): Event[] {
  const die = cat.build.kind === "kit" ? kitDie(cat, desk) : cat.build.damageDie;
  const target = targetOf(state, cat, action.target);
  return afterTaking(state, cat, () => {
    const check = rollCheck(cat, "str", action, desk);
    const { armour } = target.build;
    // Where a transcript never gives the armour, the players' own damage roll shows the hit.
    const meets = armour === undefined ? desk.seen("damage") !== undefined : check.total >= armour;
    const hits = check.critical || (meets && !check.fumble);
    const damage = hits ? damageFor(state, cat, die, check, desk) : undefined;
    return [{ kind: "attack", by: cat.name, target: target.name, check, armour, damage }];
  });
}

function kitDie({ name }: Cat, desk: ClansDesk): number {
  const sides = kitSides(desk.assume("kitDamageDie"));
  return sides ?? refuse("kit-attack", `${name} is a kit, and a kit has no damage die to attack with.`);
}

export function targetOf(state: State, cat: Cat, named: string | undefined): Cat {
  if (named === undefined) {
    const foes = foesOf(state, cat);
    const [only] = foes;
    if (only === undefined) refuse("invalid-target", `Nobody is left for ${cat.name} to attack.`);
    if (foes.length === 1) return only;
    const names = foes.map(({ name }) => name);
    return refuse("invalid-target", `Say whom ${cat.name} attacks: ${listOf(names, "or")}.`);
  }
  const target = catNamed(state, named, "invalid-target");
  if (target === cat) refuse("invalid-target", `${cat.name} cannot attack itself.`);
  if (target.side === cat.side) refuse("invalid-target", `${target.name} is on ${cat.name}'s own side.`);
  if (!isStanding(target)) refuse("invalid-target", `${target.name} is already out of the fight.`);
  return target;
}

function damageFor(state: State, cat: Cat, die: number | undefined, check: Check, desk: ClansDesk): Damage {
  if (cat.build.kind === "predator") {
    const doubled = check.critical && desk.assume("predatorCritical") === "doubled";
    const amount = doubled ? check.total * 2 : check.total;
    return { faces: [], amount, working: doubled ? `${check.total} doubled = ${amount}` : `${amount}` };
  }
  const critical = check.critical ? desk.assume("criticalDamage") : undefined;
  const seen = desk.seen("damage");
  const count = seen?.faces.length ?? (critical === "two-dice" ? 2 : 1);
  const sides = seen?.sides ?? die ?? refuse("missing-roll", `${cat.name} hit, and did not roll damage.`);
  const faces = desk.roll("damage", count, sides);
  const rolled = (sum(faces) + check.modifier) * (critical === "doubled" ? 2 : 1);
  const terms = `${faces.join("+")}${signed(check.modifier)}`;
  const working = critical === "doubled" ? `(${terms}) doubled` : terms;
  const amount = rolled < Math.max(1, state.options.minimumDamage) ? desk.assume("minimumDamage") : rolled;
  const shown = working === `${rolled}` ? working : `${working} = ${rolled}`;
  return { faces, amount, working: amount === rolled ? shown : `${shown}, raised to ${amount}` };
}
