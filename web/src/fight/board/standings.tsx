import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { listOf, signed } from "../../../../src/basics/wording.ts";
import type { Score } from "../../../../src/record/entries.ts";
import type { Standing } from "../../../../src/referee/verdict.ts";
import { headlineOf } from "../../../../src/reports/pages.ts";
import { Time } from "../../ui/time.tsx";
import { type Bout, inStep, type Shown } from "../bout.ts";

/** The awaited fighters that the reader plays. */
export const awaitedOf = ({ waitingFor, you }: Shown): string[] =>
  waitingFor.filter((name) => you.plays.includes(name));

function callOf(fight: Shown): string {
  if (fight.status === "finished") return headlineOf(fight);
  const mine = awaitedOf(fight);
  if (mine.length > 0) return `Your turn, ${listOf(mine)}`;
  return `Waiting for ${listOf(fight.waitingFor) || "the referee"}`;
}

function Clock({ fight: { clock, deadline } }: { fight: Shown }): ReactNode {
  if (clock === "paused") return <p>The clock is paused.</p>;
  if (deadline === undefined) return null;
  return (
    <p>
      {clock === "overdue" ? "Staff are to decide what follows. The post was due" : "Due"} by <Time at={deadline} />
    </p>
  );
}

interface GaugeProps {
  label: string;
  whose: string;
  value: number | undefined;
  most?: number | undefined;
  before: number | undefined;
}

function Gauge({ label, whose, value, most, before }: GaugeProps): ReactNode {
  if (value === undefined) return null;
  const change = Math.round((value - (before ?? value)) * 100) / 100;
  const share = most ? Math.min(1, Math.max(0, value / most)) : undefined;
  return (
    <div className="gauge" data-kind={label} data-low={label === "Health" && (share ?? 1) <= 0.25}>
      <p>
        <span>{label}</span>{" "}
        <span className="figure">
          <strong>{value}</strong>
          {most !== undefined && <span className={change !== 0 || most > 999 ? "spare" : undefined}> / {most}</span>}
        </span>{" "}
        {change !== 0 && <span className="change">({signed(change)})</span>}
      </p>
      {share !== undefined && (
        <div className="bar" role="img" aria-label={`${whose}: ${label.toLowerCase()} ${value} of ${most}`}>
          <div style={{ "--share": share } as CSSProperties} />
        </div>
      )}
    </div>
  );
}

interface FighterProps {
  fight: Shown;
  fighter: Standing;
  before: Score["fighters"][number] | undefined;
}

function Fighter({ fight, fighter, before }: FighterProps): ReactNode {
  const { name, side, score, maxScore, health, maxHealth, mana, maxMana, xp, dice, condition, gauges } = fighter;
  // A rulebook file's score is its own. Elsewhere, in a fight to health, it is the damage dealt.
  const dealt = health !== undefined && gauges === undefined;
  const awaited = fight.waitingFor.includes(name);
  const won = fight.winners.includes(name);
  const facts = [
    side && side !== name && `Side: ${side}`,
    dice && `Dice ${dice}`,
    dealt && score !== undefined && `Dealt ${score}`,
    xp !== undefined && `${xp} XP`,
  ];
  return (
    <li className="fighter" data-lit={awaited || won}>
      <p className="name">
        <bdi>{name}</bdi> {fight.you.plays.length === 1 && fight.you.plays[0] === name && <small>(you)</small>}{" "}
        {(awaited || won) && <span className="tag">{won ? "Winner" : "To move"}</span>}
      </p>
      <Gauge label="Health" whose={name} value={health} most={maxHealth} before={before?.health} />
      <Gauge label="Mana" whose={name} value={mana} most={maxMana} before={before?.mana} />
      {!dealt && <Gauge label="Score" whose={name} value={score} most={maxScore} before={before?.score} />}
      <p className="facts">{facts.filter(Boolean).join(" · ")}</p>
      <p className="condition">{condition}</p>
      {fight.secrets?.some((secret) => secret.fighter === name) && <p className="condition">has chosen in secret</p>}
    </li>
  );
}

/** Whose turn it is, and how everyone stands. */
export function Standings({ fight, entries = [] }: Pick<Bout, "fight" | "entries">): ReactNode {
  const scores = entries.flatMap((entry) => entry.score ?? []);
  const before = inStep({ fight, entries }) ? scores.at(-2) : undefined;
  const prize = fight.notes.find(({ code }) => code === "xp");
  const heading = useRef<HTMLHeadingElement>(null);
  const was = useRef(fight.status);
  useEffect(() => {
    // The end of a fight takes away the place to move, and with it the keyboard's.
    if (was.current !== fight.status && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
    was.current = fight.status;
  }, [fight.status]);
  return (
    <section className="felt" aria-label="Standings">
      <div className="call" data-mine={awaitedOf(fight).length > 0}>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {callOf(fight)}
        </h2>
        {fight.reason && <p>{fight.reason}</p>}
        {fight.rule && <p>Rule: {fight.rule}</p>}
        {prize && <p>{prize.message}</p>}
        <Clock fight={fight} />
      </div>
      <ul className="fighters plain">
        {fight.fighters.map((fighter) => (
          <Fighter
            key={fighter.name}
            fight={fight}
            fighter={fighter}
            before={before?.fighters.find(({ name }) => name === fighter.name)}
          />
        ))}
      </ul>
    </section>
  );
}
