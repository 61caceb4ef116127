import { listOf } from "../../../basics/wording.ts";
import { placeOf } from "../../../transcripts/post.ts";
import { type Facing, resolve, type Table } from "../resolve.ts";
import { type Gauges, type State, sidesOf, type TurnEvent } from "../state.ts";
import type { Figures, Judgement } from "./judgements.ts";
import type { SinsReading } from "./match.ts";

const UNITS = { health: "HP", mana: "MP", buffer: "DB" } as const;

/**
 * The referee's own running count. A slip is carried forward in it, as the referee carries it,
 * so that it is reported once and does not spoil the figures as evidence of later turns.
 */
export class Score {
  private readonly gauges: Map<string, Gauges>;
  slipped = false;

  constructor({ fighters }: State) {
    this.gauges = new Map(fighters.map(({ name, health, mana, buffer }) => [name, { health, mana, buffer }]));
  }

  facing(by: string, against: string): Facing {
    return { own: this.gauges.get(by) as Gauges, theirs: this.gauges.get(against) as Gauges };
  }

  follow({ by, against, deeds }: Pick<TurnEvent, "by" | "against" | "deeds">, table: Table): void {
    const forbidden = deeds.flatMap(({ idle }, place) => (idle === "forbidden" ? [place] : []));
    const faces = deeds.map(({ face }) => face);
    const { own, theirs } = resolve(table, this.facing(by, against), deeds, faces, forbidden);
    this.gauges.set(by, own).set(against, theirs);
  }

  /** Takes the referee's figures as they are, after a turn that already has its finding. */
  accept(figures: Figures): void {
    for (const [name, gauges] of figures) this.gauges.set(name, { ...(this.gauges.get(name) as Gauges), ...gauges });
  }

  /** Whether the figures say that anything has happened since the last ones. */
  movesOn(figures: Figures): boolean {
    return [...figures].some(([name, { health, mana }]) => {
      const counted = this.gauges.get(name) as Gauges;
      return (health ?? counted.health) !== counted.health || (mana ?? counted.mana) !== counted.mana;
    });
  }

  /** Checks a judgement of this fighter's turn. The other's buffer is spent, whatever is printed for it. */
  check({ post, figures }: Judgement, by: string, state: State, reading: SinsReading): void {
    for (const [name, announced] of figures) {
      const [truth] = sidesOf(state, name);
      const counted = this.gauges.get(name) as Gauges;
      const shown = name === by ? (["health", "mana", "buffer"] as const) : (["health", "mana"] as const);
      const wrong = shown.filter((gauge) => ![undefined, truth[gauge], counted[gauge]].includes(announced[gauge]));
      this.gauges.set(name, { ...counted, ...announced, ...(name !== by && { buffer: 0 }) });
      if (wrong.length === 0) continue;
      const print = (gauges: Partial<Gauges>): string =>
        listOf(wrong.map((gauge) => `${gauges[gauge]} ${UNITS[gauge]}`));
      const message = `${post.author} gave ${name} ${print(announced)}, but the dice give ${print(truth)}.`;
      reading.finding({ code: "score-mismatch", message, fighter: name, ...placeOf(post) });
      this.slipped = true;
    }
  }
}
