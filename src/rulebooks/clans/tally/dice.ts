import { signed } from "../../../basics/wording.ts";
import { makeDice, type Pool } from "../../../dice/source.ts";
import type { Remark } from "../../../referee/verdict.ts";
import { strengthCheck } from "../fight/check.ts";
import { levelOf } from "../fight/heal.ts";
import { HEALING_DICE, SKILL_NAMES } from "../figures.ts";
import type { Check, PostAction } from "../kinds.ts";
import { kitSides } from "../options.ts";
import { CRITICAL, skillDiceAt } from "../skills.ts";
import type { Bout, Move } from "./bout.ts";
import { type RolledDeed, SKILL_OF } from "./deeds.ts";
import type { Fighter } from "./fighters.ts";
import { counts, isDamageDie, placeOfThrow, type Throw } from "./throws.ts";
import type { Turn } from "./turns.ts";

export type RolledTurn = Turn & { lead: Throw };

/** A turn's dice, taken as one deed. */
export interface Taken {
  /** Absent when the dice do not make that deed, and the post is a pass. */
  move: Move | undefined;
  faults: Remark[];
  notes: Remark[];
}

const plus = (modifier: number): string => signed(modifier) || "+0";

/** Holds one deed's dice to what the fighter is entitled to. */
export function takeAs(bout: Bout, turn: RolledTurn, deed: RolledDeed, target?: Fighter): Taken {
  const fighter = bout.fighterOf(turn);
  const taken: Taken = { move: undefined, faults: [], notes: [] };
  const audit = new Audit(bout, fighter, turn, taken);
  taken.move = audit.moveFor(deed, target);
  return taken;
}

class Audit {
  private readonly bout: Bout;
  private readonly fighter: Fighter;
  private readonly turn: RolledTurn;
  private readonly taken: Taken;

  constructor(bout: Bout, fighter: Fighter, turn: RolledTurn, taken: Taken) {
    this.bout = bout;
    this.fighter = fighter;
    this.turn = turn;
    this.taken = taken;
  }

  moveFor(deed: RolledDeed, target: Fighter | undefined): Move | undefined {
    const { lead, follow } = this.turn;
    const skill = deed === "death-save" ? undefined : SKILL_OF[deed];
    const modifier = skill ? (this.fighter.build.modifiers[skill] ?? lead.modifier ?? 0) : 0;
    const action = { by: this.fighter.name, do: deed, modifier, ...(target && { target: target.name }) } as PostAction;
    const skillRoll = skillDiceAt(levelOf(modifier), this.bout.state.options.skillRoll);
    if (deed === "heal" && !/^1?d20(?:[+-]\d+)?$/.test(skillRoll.dice)) return this.houseHealing(action);
    if (lead.sides !== 20)
      return this.wrong(lead, `rolled ${makeDice(lead.count, lead.sides ?? 0)} instead of a d20. It does not count`);
    this.checkModifier(lead, modifier, skill ? SKILL_NAMES[skill] : "a death save", this.bout.bare.checks);
    const { faces, disadvantage } = this.d20(deed);
    const pools: Pool[] = [{ label: deed === "heal" ? "botany" : deed, sides: 20, faces }];
    const check = strengthCheck(disadvantage ? Math.min(...faces) : Math.max(...faces), modifier);
    let second: Pool[] | undefined = [];
    if (deed === "attack") second = this.damage(check, target);
    else if (deed === "heal")
      second = this.healing(check.face !== 1 && (check.face === CRITICAL || check.total >= skillRoll.target));
    else if (follow[0])
      this.wrong(follow[0], `rolled damage with a ${deed}, which has none of its own. It does not count`);
    return (
      second && {
        action: disadvantage ? ({ ...action, disadvantage } as PostAction) : action,
        pools: [...pools, ...second],
      }
    );
  }

  /** With the house's own skill dice, the rule itself says which of the turn's dice it wants. */
  private houseHealing(action: PostAction): Move {
    const thrown = [this.turn.lead, ...this.turn.follow.filter(counts)];
    const pools = thrown.map(({ sides = 20, faces }, at) => ({ label: at === 0 ? "botany" : undefined, sides, faces }));
    return { action, pools };
  }

  private remark(code: string, thrown: Throw, what: string): Remark {
    const { name } = this.fighter;
    return { code, message: `${name} ${what}.`, fighter: name, ...placeOfThrow(thrown) };
  }

  private wrong(thrown: Throw, what: string): undefined {
    this.taken.faults.push(this.remark("wrong-dice", thrown, what));
  }

  private checkModifier(thrown: Throw, due: number, source: string, bare: boolean): void {
    const { modifier = due } = thrown;
    if (modifier === due) return;
    if (bare)
      this.taken.notes.push(
        this.remark("assumed", thrown, `rolls without modifiers, so ${plus(due)} for ${source} was added`),
      );
    else this.wrong(thrown, `rolled with ${plus(modifier)}, but ${source} gives ${plus(due)}, which was used instead`);
  }

  private d20(deed: RolledDeed): { faces: number[]; disadvantage: boolean } {
    const { lead, texts, reroll } = this.turn;
    const { faces, kept, label } = lead;
    if (faces.length === 1) return { faces, disadvantage: false };
    const { state } = this.bout;
    const cats = reroll ? (state.last?.before.cats ?? state.cats) : state.cats;
    const advantage = cats.some((cat) => cat.name === this.fighter.name && cat.advantage);
    const [low, high] = [Math.min(...faces), Math.max(...faces)];
    const asked = [label ?? "", ...texts.map(({ text }) => text)].some((text) => /disadv/i.test(text));
    if (faces.length === 2 && (low === high || (kept ? kept[0] === low : asked))) {
      const byTheBook = !advantage && !reroll && (deed === "attack" || deed === "counter");
      return byTheBook ? { faces, disadvantage: true } : { faces: [low], disadvantage: false };
    }
    if (faces.length === 2 && advantage) {
      return { faces: deed === "heal" || deed === "death-save" ? [high] : faces, disadvantage: false };
    }
    this.wrong(
      lead,
      `rolled ${makeDice(faces.length, 20)} with no grapple to give advantage, so the first die alone counts`,
    );
    const choices = (lead.sorted ? faces : faces.slice(0, 1)).map(String);
    const ask = `Which of ${this.fighter.name}'s dice was rolled first?`;
    return {
      faces: [Number(this.bout.reading.choose({ topic: "first", place: placeOfThrow(lead), ask, choices }))],
      disadvantage: false,
    };
  }

  private damage(check: Check, target: Fighter | undefined): Pool[] | undefined {
    const { options } = this.bout.state;
    const { kind, damageDie } = this.fighter.build;
    const [first] = this.turn.follow.filter(counts);
    const armour = target?.build.armour ?? (first ? 0 : (target?.hitBy ?? Infinity));
    const hits = check.critical || (!check.fumble && check.total >= armour);
    const die = kind === "kit" ? kitSides(options.kitDamageDie) : damageDie;
    if (kind === "kit" && die === undefined) return [];
    if (!hits || kind === "predator")
      return this.unneeded(hits ? "a predator's roll is its damage" : "the attack missed");
    if (first) this.checkModifier(first, check.modifier, "Strength", this.bout.bare.damage);
    const count = check.critical && options.criticalDamage === "two-dice" ? 2 : 1;
    return this.second("damage", count, die ?? (first && isDamageDie(first) ? first.sides : 8));
  }

  private healing(success: boolean): Pool[] | undefined {
    if (!success) return this.unneeded("the Botany roll failed");
    const [first] = this.turn.follow.filter(counts);
    if (first) this.checkModifier(first, 0, "a healing die", false);
    return this.second(
      "healing",
      1,
      this.fighter.build.healingDie ?? HEALING_DICE.find((sides) => sides === first?.sides) ?? 8,
    );
  }

  private unneeded(why: string): Pool[] {
    const [first] = this.turn.follow;
    if (first)
      this.taken.notes.push(this.remark("unneeded-roll", first, `rolled a die that does not count, as ${why}`));
    return [];
  }

  /** The damage or healing dice. A critical's two may come one at a time. */
  private second(label: string, count: number, due: number | undefined): Pool[] | undefined {
    const { lead, follow } = this.turn;
    const [first, ...more] = follow.filter(counts);
    if (first === undefined) {
      const missing = this.remark(
        "missing-roll",
        lead,
        `had to roll ${label} and did not, so the post counts as a pass`,
      );
      (follow.length > 0 ? this.taken.notes : this.taken.faults).push(missing);
      return undefined;
    }
    const sides = first.sides ?? due ?? 8;
    const pair = first.count < count && more[0]?.sides === sides ? more.shift() : undefined;
    const faces = [...first.faces, ...(pair?.faces ?? [])];
    if (more[0]) this.wrong(more[0], `rolled ${label} twice, and the first roll counts`);
    if (faces.length === count && sides === (due ?? sides)) return [{ label, sides, faces }];
    const stands = this.bout.state.options.wrongDamageDice === "stand";
    const remedy = stands ? "It stands as rolled" : "The post counts as a pass";
    const what = `rolled ${makeDice(faces.length, sides)} for ${label} instead of ${makeDice(count, due ?? sides)}. ${remedy}`;
    this.taken.faults.push({ ...this.remark("wrong-dice", first, what), rule: WRONG_DICE });
    return stands ? [{ label, sides, faces: label === "healing" ? faces.slice(0, 1) : faces }] : undefined;
  }
}

export const WRONG_DICE = "Damage is rolled with the die for a cat's age, and healing with the die for its rank.";
