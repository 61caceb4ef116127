import { type ReactNode, useState } from "react";
import { listOf } from "../../../../src/basics/wording.ts";
import { usePages } from "../../api/pages.ts";
import { labelOf } from "../../forms/wording.ts";
import { Tick } from "../../ui/inputs.tsx";
import { Empty } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import type { Challenge } from "../answers.ts";
import { Leaf } from "../frame.tsx";
import { namesOf, useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

const ENDINGS: Record<Challenge["status"], string> = {
  open: "Open",
  accepted: "Accepted",
  declined: "Declined",
  withdrawn: "Withdrawn",
  lapsed: "Lapsed or called off",
  defaulted: "Lost by default",
};

export function titleOf({ type, fighters }: Challenge): string {
  const [challenger, ...others] = namesOf(fighters);
  return `${labelOf(type)}: ${challenger} challenges ${listOf(others)}`;
}

export function ChallengeStatus({ challenge: { status, waitingFor } }: { challenge: Challenge }): ReactNode {
  const yours = useHall().mine.some(({ name }) => waitingFor.includes(name));
  return <span className={yours ? "badge warn" : "badge"}>{yours ? "Waits for you" : ENDINGS[status]}</span>;
}

export function ChallengeLine({ challenge }: { challenge: Challenge }): ReactNode {
  const { at } = useHall();
  const { id, status, waitingFor, answerBy } = challenge;
  return (
    <div className="spread">
      <div>
        <a href={`#${at}/challenges/${id}`}>{titleOf(challenge)}</a>
        {status === "open" && (
          <p className="hint">
            {listOf(waitingFor)} to answer by <Time at={answerBy} />
          </p>
        )}
      </div>
      <ChallengeStatus challenge={challenge} />
    </div>
  );
}

export function Challenges(): ReactNode {
  const { at } = useHall();
  const [open, setOpen] = useState(true);
  const answer = usePages<Challenge>(`${at}/challenges?order=newest${open ? "&status=open" : ""}`);
  return (
    <Leaf
      title="Challenges"
      lead="A fight starts once everyone in it has said yes."
      actions={
        <a className="button primary" href={`#${at}/challenges/new`}>
          Challenge someone
        </a>
      }
    >
      <Tick label="Only those that wait for an answer" checked={open} onChange={() => setOpen(!open)} />
      <Listed
        answer={answer}
        empty={<Empty title={open ? "No challenge waits for an answer." : "Nobody has been challenged yet."} />}
      >
        {(challenge) => <ChallengeLine challenge={challenge} />}
      </Listed>
    </Leaf>
  );
}
