import { sameName } from "../basics/names.ts";
import { attempt, type Place, Refusal, refuse } from "../basics/refusal.ts";
import { scriptedDice } from "../dice/scripted.ts";
import { type Dice, makeDice, type Pool } from "../dice/source.ts";
import { blankPapers, type Desk, marginOf, observingDesk, type Papers, seenDice, strictDesk } from "./desk.ts";
import type { Action, Kinds, Rulebook, Setup, Step } from "./rulebook.ts";
import { findFighter } from "./setup.ts";
import { imposedEnding, isStaffAction, STAFF_STEPS, type StaffAction } from "./staff.ts";
import type { Ending } from "./verdict.ts";

/** One action and all that came of it. An entry is never changed: a retraction is a later entry. */
export interface Entry<K extends Kinds = Kinds> extends Papers {
  action: K["action"] | StaffAction;
  events: K["event"][];
  place?: Place | undefined;
  /** The ending that staff gave the fight with this entry. */
  imposed?: Ending | undefined;
}

/** The part of an entry that moves a fight on. */
type Decided<K extends Kinds> = Pick<Entry<K>, "action" | "events" | "imposed">;

interface Position<K extends Kinds> {
  state: K["state"];
  imposed?: Ending | undefined;
  /** What led here, for a retraction to go back along. */
  from?: { position: Position<K>; entry: Decided<K> };
}

/** A fight under one rulebook: its entries, and where they have brought it. */
export class Fight<K extends Kinds = Kinds> {
  readonly rulebook: Rulebook<K>;
  readonly setup: Setup<K>;
  /** The remarks on the set-up, and on actions that were skipped. */
  readonly papers: Papers = blankPapers();
  readonly entries: Entry<K>[] = [];
  readonly retracted = new Set<Decided<K>>();
  private position: Position<K>;

  /** A stored fight is `resumed` where it stood, whatever today's rules would make of its set-up. */
  constructor(rulebook: Rulebook<K>, setup: Setup<K>, place?: Place, resumed?: Position<K>) {
    this.rulebook = rulebook;
    this.setup = setup;
    this.position = resumed ?? { state: rulebook.start(setup, marginOf(this.papers, setup.options, place)) };
  }

  get state(): K["state"] {
    return this.position.state;
  }

  /** The ending that staff gave it, if any. */
  get imposed(): Ending | undefined {
    return this.position.imposed;
  }

  get ending(): Ending | undefined {
    return this.position.imposed ?? this.rulebook.ending(this.state);
  }

  /** Strict play: a wrong action is refused, and changes nothing. */
  play(action: K["action"] | StaffAction, dice: Dice & { finish?(): void }, place?: Place): Entry<K> {
    const papers = blankPapers();
    const entry = this.decide(action, strictDesk(papers, this.setup.options, dice, place), papers, place);
    dice.finish?.();
    this.append(entry);
    return entry;
  }

  /** Observed play. An action that the rules turn down is skipped with a finding, and its refusal is returned. */
  observe(action: K["action"] | StaffAction, pools: readonly Pool[], place: Place): Refusal | undefined {
    const papers = blankPapers();
    const dice = seenDice(pools, action.by);
    const desk = observingDesk(papers, this.setup.options, dice, place);
    const entry = attempt(() => this.decide(action, desk, papers, place));
    if (entry instanceof Refusal) {
      const message = `${entry.message} It does not count.`;
      this.papers.findings.push({ code: entry.code, message, fighter: action.by, ...place });
      return entry;
    }
    for (const { faces, sides } of dice.left.filter((pool) => pool.faces.length > 0)) {
      const message = `${action.by} rolled ${makeDice(faces.length, sides)} that no rule calls for. It does not count.`;
      desk.finding({ code: "wrong-dice", message, fighter: action.by });
    }
    this.append(entry);
    return undefined;
  }

  /** The state that an action would lead to in strict play, if it is legal with these faces. Nothing is recorded. */
  preview(action: K["action"], faces: readonly number[]): K["state"] | undefined {
    const papers = blankPapers();
    const dice = scriptedDice(faces);
    const entry = attempt(() => {
      const decided = this.decide(action, strictDesk(papers, this.setup.options, dice), papers);
      dice.finish();
      return decided;
    });
    return entry instanceof Refusal ? undefined : this.fold(entry.events);
  }

  private decide(given: K["action"] | StaffAction, desk: Desk<K["options"]>, papers: Papers, place?: Place): Entry<K> {
    const fighters = this.rulebook.view(this.state, undefined).fighters.map(({ name }) => name);
    const action = { ...given, by: this.actor(given, fighters) };
    if (!isStaffAction(action)) {
      return { action, events: this.rulebook.decide(this.state, action, desk), place, ...papers };
    }
    const imposed = imposedEnding(action, fighters, this.ending !== undefined);
    if (action.do === "retract" && this.position.from === undefined) {
      refuse("nothing-to-retract", "No step stands that could be taken back.");
    }
    if (action.do !== "rule" || action.ruling !== "disqualify")
      return { action, events: [], place, imposed, ...papers };
    const fighter = findFighter(
      fighters,
      action.fighter ?? refuse("invalid-ruling", "Name the fighter to disqualify."),
    );
    const events = this.rulebook.disqualify(this.state, fighter, desk);
    return { action: { ...action, fighter }, events, place, ...papers };
  }

  /** Checks that this person may take this kind of step now, and gives their name as the fight spells it. */
  private actor(action: Action, fighters: readonly string[]): string {
    const staffs = isStaffAction(action);
    const step: Step | undefined = staffs ? STAFF_STEPS[action.do] : this.rulebook.steps[action.do];
    const over = this.position.imposed !== undefined && !staffs;
    if (over || (this.ending !== undefined && !step?.afterTheEnd)) refuse("fight-over", "The fight is already over.");
    if ((step?.by ?? "fighter") === "fighter") return findFighter(fighters, action.by);
    const fighter = fighters.find((name) => sameName(name, action.by));
    if (fighter !== undefined && step?.by === "staff") {
      refuse("own-fight", `${fighter} is in this fight, and nobody rules on a fight of their own.`);
    }
    return fighter ?? action.by;
  }

  private fold(events: readonly K["event"][]): K["state"] {
    return events.reduce((state: K["state"], event) => this.rulebook.evolve(state, event), this.state);
  }

  private append(entry: Entry<K>): void {
    this.entries.push(entry);
    this.follow(entry);
  }

  /** Moves on by an entry that was decided before, such as a stored one. */
  follow(entry: Decided<K>): void {
    const { position } = this;
    if (entry.action.do === "retract" && position.from !== undefined) {
      this.retracted.add(position.from.entry);
      this.position = position.from.position;
    } else {
      this.position = { state: this.fold(entry.events), imposed: entry.imposed, from: { position, entry } };
    }
  }
}
