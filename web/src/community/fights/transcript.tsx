import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { useApi } from "../../api/hooks.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Lines, Select, Tick } from "../../ui/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import type { Submission } from "../answers.ts";
import { Facts, keptOf } from "../facts.tsx";
import { Hide, Reason } from "../filled.tsx";
import { Leaf, LeafOf, useOpened } from "../frame.tsx";
import { Name, useHall } from "../hall.tsx";
import { resultOf } from "./list.tsx";

type Tallied = Submission["ruling"]["fights"][number];

function Remarks({
  lines,
  className,
}: {
  lines: { line?: number | undefined; text: string }[];
  className?: string;
}): ReactNode {
  return (
    lines.length > 0 && (
      <ul className={className}>
        {[...lines.entries()].map(([index, { line, text }]) => (
          <li key={index}>
            {line !== undefined && <strong>Line {line}: </strong>}
            {text}
          </li>
        ))}
      </ul>
    )
  );
}

function TalliedFight({ fight, entered }: { fight: Tallied; entered: string | null | undefined }): ReactNode {
  const { title, reason, fighters, findings, notes, working } = fight;
  const worded = (remarks: Tallied["notes"]) => remarks.map(({ line, message }) => ({ line, text: message }));
  return (
    <Section title={resultOf(fight)} actions={entered && <a href={`#/fights/${entered}`}>The fight in the books</a>}>
      <p>
        {title}. {reason}
      </p>
      <ul className="entries">
        {fighters.map(({ name, side: _, ...figures }) => (
          <li key={name} className="close">
            <strong>
              <Name name={name} />
            </strong>
            <Facts
              of={keptOf(figures, { properties: { score: {}, health: {}, mana: {}, xp: {}, dice: {}, condition: {} } })}
            />
          </li>
        ))}
      </ul>
      <Remarks lines={worded(findings)} className="notice bad plain" />
      <Remarks lines={worded(notes)} className="notice plain" />
      <details>
        <summary>The working</summary>
        <Remarks lines={working} />
      </details>
    </Section>
  );
}

const ALIKE: [string, string][] = [
  ["", "Tell me, and enter nothing"],
  ["same", "It is the same fight"],
  ["different", "It is a different fight"],
];

function Decision({ id }: { id: string }): ReactNode {
  const { at } = useHall();
  async function approve(typed: Typed): Promise<void> {
    const body = {
      reason: typed("reason") || undefined,
      despiteRules: typed("despite") !== "",
      ifAlike: typed("alike") || undefined,
    };
    await api("POST", `${at}/transcripts/${id}/approve`, { body });
  }
  async function reject(typed: Typed): Promise<void> {
    await api("POST", `${at}/transcripts/${id}/reject`, { body: { reason: typed("reason") } });
  }
  return (
    <>
      <Deed label="Approve" className="primary" send={approve}>
        <p>Each finished fight goes into the books on its own day, and only once.</p>
        <Reason label="A note, if you like" optional />
        <Tick
          label="Despite the rules"
          name="despite"
          hint="Enters a fight that the rules would not have let start, such as one during a cooldown."
        />
        <Select label="If it looks like a fight that is in the books" name="alike" choices={ALIKE} />
      </Deed>
      <Deed label="Reject" danger send={reject}>
        <Reason />
      </Deed>
    </>
  );
}

const STATUSES: Record<Submission["status"], string> = {
  waiting: "It waits for a referee or a staff member who has no character in it.",
  approved: "It was approved, and is in the books.",
  rejected: "It was rejected. The log says why.",
};

const numbered = (text: string): string =>
  text
    .split("\n")
    .map((line, index) => `${index + 1}\t${line}`)
    .join("\n");

export function TranscriptPage(): ReactNode {
  const { at, may } = useHall();
  const id = useOpened();
  return (
    <LeafOf what="Transcript" answer={useApi<Submission>(`${at}/transcripts/${id}`)}>
      {({ status, ruling, fights, scene, transcript }) => (
        <Leaf
          title="Transcript"
          lead={STATUSES[status]}
          actions={status === "waiting" && may("referee") && <Decision id={id} />}
        >
          {status === "approved" && scene !== null && (
            <p className="notice">
              Whatever the rules have follow a fight is done in <a href={`#${at}/scenes/${scene}`}>its scene</a>.
            </p>
          )}
          {[...ruling.fights.entries()].map(([index, fight]) => (
            <TalliedFight key={index} fight={fight} entered={fights[index]} />
          ))}
          <Section
            title="As it was handed in"
            actions={transcript && <Hide kind="transcript" id={id} label="Hide the text" />}
          >
            {transcript ? (
              <Lines
                label="The text, by line"
                className="pasted"
                rows={14}
                wrap="off"
                readOnly
                value={numbered(transcript)}
              />
            ) : (
              <p className="muted">The text has been hidden or erased.</p>
            )}
          </Section>
        </Leaf>
      )}
    </LeafOf>
  );
}
