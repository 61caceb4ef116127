import { type ReactNode, useMemo } from "react";
import { attempt, Refusal } from "../../../src/basics/refusal.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { ChanceFold } from "../odds/fold.tsx";
import { SwingsOf } from "../odds/swings.tsx";
import { download } from "../ui/files.tsx";
import { Problem } from "../ui/states.tsx";
import { store, useStored } from "../ui/use-stored.ts";
import { Board } from "./board/board.tsx";
import { Deeds } from "./board/choices.tsx";
import type { Move } from "./bout.ts";
import { type Plan, SetupForm } from "./setup-form.tsx";
import { moved, replay, type Sitting, showSitting, startFight } from "./sitting.ts";

export const sittingKey = (place: string): string => `sitting ${place}`;

/** It throws if the rules refuse the plan. */
export function beginSitting(rulebook: Rulebook, plan: Plan, place: string): void {
  startFight(rulebook, plan);
  store(sittingKey(place), { began: Date.now(), plan, steps: [] } satisfies Sitting);
}

interface Props {
  rulebook: Rulebook;
  /** Each place in the app keeps a fight of its own. */
  place?: string;
  /** Names to begin with, where nobody cares what the fighters are called. */
  names?: string[];
}

/** A fight with no server, which outlasts a reload. It is played again from its dice whenever the rulebook changes. */
export function OneScreen({ rulebook, place = rulebook.id, names }: Props): ReactNode {
  const [sitting, keep] = useStored<Sitting | null>(sittingKey(place), null);
  const played = useMemo(() => sitting && attempt(() => replay(rulebook, sitting)), [rulebook, sitting]);
  if (sitting === null || played === null) {
    const fighters = names?.map((name) => ({ ...rulebook.usual?.sheet, name }));
    const filled = fighters && {
      keptAs: `plan ${place} ${rulebook.id}`,
      initial: { type: "", terms: {}, options: {}, fighters },
    };
    return (
      <SetupForm rulebook={rulebook} {...filled} onStart={(plan) => beginSitting(rulebook, plan, place)}>
        <button type="submit" className="primary">
          Fight at this screen
        </button>
      </SetupForm>
    );
  }
  const script = { rulebook: rulebook.id, ...sitting.plan, steps: sitting.steps.map(({ step }) => step) };
  const again = (
    <section className="card stack" aria-label="This fight">
      <p className="hint">This fight is kept in this browser alone, and has no clock.</p>
      <Deeds offers={[{ do: "again", label: "Start a new fight", optional: true }]} onTake={() => keep(undefined)} />
      <button type="button" className="small" onClick={() => download("fight.json", JSON.stringify(script, null, 2))}>
        Save it as a script
      </button>
    </section>
  );
  if (played instanceof Refusal) {
    return (
      <div className="stack">
        <Problem error={`The rules have changed, and no longer allow this fight: ${played.message}`} />
        {again}
      </div>
    );
  }
  function take(move: Move): void {
    keep(moved(rulebook, sitting as Sitting, move));
    if (move.draft !== undefined) store(move.draft, undefined);
  }
  const fight = showSitting(played.fight);
  const { setup, entries } = played.fight;
  const chances = (
    <ChanceFold over={fight.status === "finished"}>
      <SwingsOf fought={{ rules: { id: rulebook.id, source: rulebook.source }, setup, entries }} />
    </ChanceFold>
  );
  return (
    <>
      <p className="muted">{fight.title}</p>
      <Board bout={{ key: `${place} ${sitting.began}`, fight, entries: played.entries, take }} aside={chances}>
        {again}
      </Board>
    </>
  );
}
