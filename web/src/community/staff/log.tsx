import type { ReactNode } from "react";
import { usePages } from "../../api/pages.ts";
import { isValues } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import { Empty } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import type { Logged } from "../answers.ts";
import { Effects } from "../books/effects.tsx";
import { Topic } from "../books/topic.tsx";
import { Facts, shownOf } from "../facts.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

/** Any other deed is a step or a procedure, under its own name. */
const DEEDS: Partial<Record<string, string>> = {
  adjust: "Adjusted the books",
  reverse: "Undid an entry in the books",
  "import-roster": "Imported a roster",
  "add-character": "Added a character",
  "change-character": "Changed a character",
  "approve-transcript": "Approved a transcript",
  "reject-transcript": "Rejected a transcript",
  "challenge-default": "Confirmed a default",
  "challenge-call-off": "Called off a challenge",
  "hide-text": "Hid a post",
  "open-tournament": "Drew a tournament",
  "start-match": "Started a match",
  "end-round": "Ended a round",
  walkover: "Gave a walkover",
  "review-mistake": "Found a mistake in a match",
  "review-stands": "Let a result stand",
  "close-dispute": "Answered a dispute",
  "close-leaned-on": "Looked into a changed result",
  "clock-pause": "Paused the clock",
  "clock-resume": "Started the clock again",
  "clock-extend": "Gave more time",
  "clock-default": "Confirmed a default",
  rule: "Made a ruling",
  retract: "Took back a step",
  overrule: "Changed a result",
  invite: "Made an invitation",
  "withdraw-invitation": "Withdrew an invitation",
  "reset-link": "Made a password link",
  settings: "Changed the settings",
  connect: "Made a connection",
  disconnect: "Ended a connection",
  rulebook: "Changed the rulebook",
  role: "Changed a role",
  ban: "Banned a member",
  unban: "Lifted a ban",
};

/** What is there for programs: ids, and what the line says already. */
const UNSAID = ["do", "by", "reason", "receipt", "effects", "entered", "fight", "index", "player", "nonce", "hash"];

function LogLine({ did, about, topic, reason, detail, by, at }: Logged): ReactNode {
  const { rules } = useHall();
  const { sheet, options, transcripts, ...rest } = detail;
  const parts = [rest, isValues(sheet) && shownOf(sheet, rules.sheet), options, transcripts].filter(isValues);
  const said = parts.flatMap(Object.entries).filter(([key, value]) => !UNSAID.includes(key) && value !== topic?.name);
  if (detail.player !== undefined && did === "change-character")
    said.push(["player", detail.player === null ? "nobody" : "another member"]);
  return (
    <div className="close">
      <div className="spread">
        <p>
          <strong>{DEEDS[did] ?? labelOf(did.replace(/^hide-/, "hid-a-"))}</strong>
          {topic && ": "}
          <Topic id={about} topic={topic} />
        </p>
        <span className="hint">
          {by ?? "An erased account"}, <Time at={at} />
        </span>
      </div>
      {reason && <blockquote className="typed">{reason}</blockquote>}
      <Facts of={Object.fromEntries(said)} />
      {Array.isArray(detail.effects) && <Effects effects={detail.effects} />}
    </div>
  );
}

export function Log(): ReactNode {
  const { at } = useHall();
  const answer = usePages<Logged>(`${at}/log?order=newest`);
  return (
    <Leaf title="Staff log" lead="All that staff have done, and why. Every member can read it, and nobody can edit it.">
      <Listed answer={answer} empty={<Empty title="Staff have done nothing yet." />}>
        {(deed) => <LogLine {...deed} />}
      </Listed>
    </Leaf>
  );
}
