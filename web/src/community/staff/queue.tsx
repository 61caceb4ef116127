import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed } from "../../ui/asking.tsx";
import { Empty } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import type { Task } from "../answers.ts";
import { Topic } from "../books/topic.tsx";
import { Hide, Reason } from "../filled.tsx";
import { Leaf, useQueue } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";
import { useWatching } from "../watching.ts";

interface Kind {
  title: string;
  how: string;
  /** The words for closing it here. Without them, it ends when the thing itself is decided. */
  close?: string;
}

const KINDS: Partial<Record<string, Kind>> = {
  dispute: { title: "Dispute", how: "Make any ruling on the fight's own page, and then answer here.", close: "Answer" },
  default: { title: "Missed deadline", how: "Open it to confirm the default, give more time or call it off." },
  transcript: { title: "Transcript", how: "Open it to approve or reject it." },
  character: { title: "Character", how: "Open it to decide on it, or to change its sheet." },
  "one-player": { title: "One player on both sides", how: "Void the fight if it was farming.", close: "Mark as done" },
  owed: { title: "Players wait for staff", how: "Open it, and do that under Roll or record." },
  undelivered: { title: "A message was not delivered", how: "Mend the cause, and send it again." },
  "leaned-on": {
    title: "An earlier result changed",
    how: "It still stands. If it should not, overrule the fight or undo the entry.",
    close: "Mark as done",
  },
};

function TaskLine({ id, kind, about, topic, text, by, at: since }: Task): ReactNode {
  const { at, rules } = useHall();
  const owed = rules.procedures.find(({ name }) => kind === "owed" && text.startsWith(`${labelOf(name)}:`));
  const { title, how, close } = KINDS[kind] ?? { title: labelOf(kind), how: "", close: "Mark as done" };
  return (
    <div className="close">
      <div className="spread">
        <h2>{title}</h2>
        <span className="hint">
          {by && `${by}, `}
          <Time at={since} brief />
        </span>
      </div>
      <p className="typed">{text}</p>
      <p>
        {kind === "undelivered" ? (
          <a href={`#${at}/settings/connections`}>The messages</a>
        ) : (
          <Topic id={about} topic={topic} query={owed && `?do=${owed.name}`} />
        )}{" "}
      </p>
      <p className="hint">{how}</p>
      {close && (
        <div className="row">
          <Deed
            label={close}
            send={(typed) => api("POST", `${at}/queue/${id}/close`, { body: { reason: typed("reason") } })}
          >
            <Reason label={kind === "dispute" ? "Your answer" : "What you did"} />
          </Deed>
          {kind === "dispute" && <Hide kind="dispute" id={id} label="Hide its text" />}
        </div>
      )}
    </div>
  );
}

export function Queue(): ReactNode {
  const { may } = useHall();
  const answer = useQueue();
  useWatching(answer.mutate, may("referee"));
  const empty = (
    <Empty title="Nothing waits for staff.">
      Disputes, new characters, transcripts and missed deadlines come here.
    </Empty>
  );
  return (
    <Leaf title="Queue" lead="What waits for staff, the oldest first.">
      {may("referee") ? (
        <Listed answer={answer} empty={empty}>
          {(task) => <TaskLine {...task} />}
        </Listed>
      ) : (
        <Empty title="The queue is for referees and staff." />
      )}
    </Leaf>
  );
}
