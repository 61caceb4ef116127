import type { ReactNode } from "react";
import { listOf, versus } from "../../../../src/basics/wording.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Section } from "../../ui/section.tsx";
import { Time } from "../../ui/time.tsx";
import type { ListedFight, Submission } from "../answers.ts";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

export function resultOf({
  status,
  outcome,
  winners,
  waitingFor,
}: Pick<ListedFight, "status" | "outcome" | "winners" | "waitingFor">): string {
  if (status === "needs-answer") return "Needs an answer";
  if (status === "unfinished") return waitingFor.length > 0 ? `Waits for ${listOf(waitingFor)}` : "Under way";
  if (winners.length === 0) return labelOf(outcome ?? "over");
  return `${listOf(winners)} won${outcome === "win" ? "" : ` by ${outcome}`}`;
}

export function FightList({ answer }: { answer: ReturnType<typeof usePages<ListedFight>> }): ReactNode {
  return (
    <Listed bare answer={answer} empty={<p className="muted">No fights yet.</p>}>
      {(fight) => (
        <div className="spread">
          <div>
            <a href={`#/fights/${fight.id}`}>{versus(fight.fighters, "v")}</a>
            <p className="hint">
              {fight.title} · <Time at={fight.startedAt} brief />
            </p>
          </div>
          <span className={fight.status === "finished" ? "badge" : "badge warn"}>
            {resultOf(fight)}
            {fight.clock && ` (${fight.clock})`}
          </span>
        </div>
      )}
    </Listed>
  );
}

export function Fights(): ReactNode {
  const { at, may } = useHall();
  const [live, done] = [
    usePages<ListedFight>(`${at}/fights?status=unfinished&order=newest`),
    usePages<ListedFight>(`${at}/fights?status=finished&order=newest&limit=20`),
  ];
  const transcripts = usePages<Submission>(`${at}/transcripts?order=newest&limit=10`);
  const actions = (
    <>
      <a className="button primary" href={`#${at}/challenges/new`}>
        Challenge someone
      </a>
      <a className="button" href={`#${at}/fights/hand-in`}>
        Hand in a transcript
      </a>
    </>
  );
  return (
    <Leaf title="Fights" actions={actions}>
      <div className="columns">
        <div className="stack">
          <Section title="Under way">
            {live.data?.length === 0 ? <p className="muted">Nobody is fighting now.</p> : <FightList answer={live} />}
          </Section>
          <Section title={may("referee") ? "Transcripts" : "Your transcripts"}>
            <Listed
              bare
              answer={transcripts}
              empty={<p className="muted">A fight that was played elsewhere can be handed in for the books.</p>}
            >
              {({ id, status, ruling }) => (
                <div className="spread">
                  <a href={`#${at}/fights/transcripts/${id}`}>
                    {ruling.fights
                      .slice(0, 3)
                      .map(({ fighters }) => versus(fighters, "v"))
                      .join("; ")}
                  </a>
                  <span className={status === "waiting" ? "badge warn" : "badge"}>{labelOf(status)}</span>
                </div>
              )}
            </Listed>
          </Section>
        </div>
        <Section title="Finished">
          <FightList answer={done} />
        </Section>
      </div>
    </Leaf>
  );
}
