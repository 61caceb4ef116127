import type { CSSProperties, ReactNode, Ref } from "react";
import { listOf } from "../../../src/basics/wording.ts";
import type { Standing } from "../../../src/referee/verdict.ts";
import { seriesColour } from "../ui/chart.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { Time } from "../ui/time.tsx";
import type { ShownFight } from "./work/tallied.ts";

interface Props {
  shown: ShownFight;
  headline: Ref<HTMLHeadingElement>;
  /** A newer ruling is on its way, so this one is not to be posted. */
  busy: boolean;
  onCorrect(): void;
  children: ReactNode;
}

export function VerdictCard({ shown, headline, busy, onCorrect, children }: Props): ReactNode {
  const { status, title, reason, rule, fighters, winners, waitingFor, deadline, findings } = shown.verdict;
  const toHealth = fighters.some(({ health, maxHealth }) => (health ?? maxHealth) !== undefined);
  const best = Math.max(1, ...fighters.map(({ score = 0 }) => score));
  return (
    <section className="verdict card" data-status={status} aria-label="The ruling">
      <header>
        <p className="eyebrow">
          {title} · {shown.rulebookName}{" "}
          <button type="button" className="small" onClick={onCorrect}>
            Correct this
          </button>
        </p>
        <h1 ref={headline} tabIndex={-1}>
          {shown.headline}
        </h1>
        {reason && <p>{reason}</p>}
        {rule && <p className="eyebrow">Rule: {rule}</p>}
        {waitingFor.length > 0 && (
          <p>
            Next: {listOf(waitingFor)}
            {deadline && (
              <>
                , by <Time at={deadline} />
              </>
            )}
          </p>
        )}
      </header>
      <div className="stack">
        {children}
        <ul className="standings bars plain" aria-label="Standings">
          {fighters.map((fighter, index) => (
            <Fighter key={fighter.name} {...{ fighter, index, best, toHealth }} won={winners.includes(fighter.name)} />
          ))}
        </ul>
        {shown.officials.map(({ lead, lines }) => (
          <p key={lead} className="hint">
            {lead}: {lines}
          </p>
        ))}
        <fieldset className="copies row" disabled={busy} aria-label="Post the ruling">
          <CopyButton className={status === "needs-answer" ? "" : "primary"} text={shown.posts.bbcode}>
            Copy as BBCode
          </CopyButton>
          <CopyButton text={shown.posts.markdown}>Copy as Markdown</CopyButton>
          {findings.length === 0 && status !== "needs-answer" && <span className="badge good">No findings</span>}
        </fieldset>
      </div>
    </section>
  );
}

function Fighter(props: {
  fighter: Standing;
  index: number;
  best: number;
  toHealth: boolean;
  won: boolean;
}): ReactNode {
  const { name, side, score, health, maxHealth, mana, xp, dice, condition } = props.fighter;
  // While a question is open a fighter's health may be unknown, and the damage dealt must not pass for it.
  const { toHealth } = props;
  const figure = toHealth ? health : score;
  const full = toHealth ? (maxHealth ?? Math.max(health ?? 0, 1)) : props.best;
  const facts = [
    dice && `dice ${dice}`,
    toHealth && score !== undefined && `dealt ${score}`,
    mana !== undefined && `mana ${mana}`,
    xp !== undefined && `${xp} XP`,
    side && side !== name && `side ${side}`,
    condition,
    figure === undefined && "depends on the answers",
  ];
  const part = Math.min(1, Math.max(0, (figure ?? 0) / full));
  return (
    <li style={{ "--series": seriesColour(props.index), "--part": `${part * 100}%` } as CSSProperties}>
      <div>
        <strong>{name}</strong> {props.won && <span className="badge good">winner</span>}{" "}
        <span className="hint">{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <p className="figure">
        {figure ?? "?"}
        {toHealth && <span className="hint">{maxHealth === undefined ? "" : `/${maxHealth}`} health</span>}
      </p>
    </li>
  );
}
