import type { Place } from "../../../basics/refusal.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { catNamed, damageOf, healthOf } from "../fight/cats.ts";
import type { State } from "../kinds.ts";
import type { Bout } from "./bout.ts";
import { type Fighter, statedOf } from "./fighters.ts";
import { know } from "./health.ts";
import { saysOnly } from "./sense.ts";
import type { Turn } from "./turns.ts";

/** The players' own sums, checked as the fight goes. A slip that is carried on is reported once. */
export class Sums {
  private readonly bout: Bout;
  private readonly slips = new Map<Fighter, number>();
  private readonly struck = new Set<string>();

  constructor(bout: Bout) {
    this.bout = bout;
  }

  /** HP that is stated before any blow is what the fighter starts with. */
  open(turn: Turn): void {
    const { bout } = this;
    for (const { name, blows, lost } of bout.state.cats) if (blows.length > 0 || lost > 0) this.struck.add(name);
    if (bout.fight.ending !== undefined) return;
    for (const { of, left, told } of statedOf(turn, bout.fighters)) {
      const mayBeHit = of.author !== turn.author && turn.lead !== undefined;
      if (this.struck.has(of.name) || this.slips.has(of) || left === 0 || mayBeHit) continue;
      const whole = of.build.kind === "predator" || of.couldHave.includes(left);
      if (of.build.maxHealth === undefined && whole) know(bout, of, left);
      const lost = (of.build.maxHealth ?? 0) - left;
      const fumbled = turn.lead?.faces[0] === 1 && lost === 1;
      if (lost > 0 && !fumbled) this.startWounded(of, left, lost, placeOf(told.post));
    }
  }

  private startWounded(fighter: Fighter, left: number, lost: number, place: Place): void {
    const choice = this.bout.reading.choose({
      topic: `start-${this.bout.fighters.indexOf(fighter) + 1}`,
      place,
      ask: `Did ${fighter.name} start this fight wounded, at ${left} HP, or unhurt?`,
      choices: ["wounded", "unhurt"],
      assuming: `${fighter.name} was taken to start wounded, at the ${left} HP stated.`,
    });
    if (choice === "wounded") this.bout.learn(fighter, lost);
    this.struck.add(fighter.name);
  }

  /** A header may give the HP before its post, after it, or with the hanging damage already taken. */
  check(turn: Turn, before: State): void {
    const { bout } = this;
    for (const { of, left, told } of statedOf(turn, bout.fighters)) {
      const [was, is] = [catNamed(before, of.name), bout.cat(of)];
      const health = healthOf(is);
      if (health === undefined) continue;
      const fair = [health, healthOf(was), healthOf(is, damageOf(is.blows)), healthOf(was, damageOf(was.blows))];
      if (of.author === turn.author && turn.lead !== undefined && saysOnly(turn.sense, "dodge", "counter")) fair.pop();
      const slip = this.slips.get(of) ?? 0;
      const carried = fair.some((value) => value !== undefined && Math.max(0, value + slip) === left);
      this.slips.set(of, fair.includes(left) && !carried ? 0 : slip);
      if (carried || fair.includes(left)) continue;
      this.slips.set(of, left - health);
      const whose = of.author === turn.author ? "its own" : `${of.name}'s`;
      const message = `${bout.fighterOf(turn).name} gives ${whose} HP as ${left}, but the dice leave ${health}.`;
      const remark = { code: "score-mismatch", message, fighter: of.name, ...placeOf(told.post) };
      if (bout.upset) bout.reading.note(remark);
      else bout.reading.finding(remark);
    }
  }
}
