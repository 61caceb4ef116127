import type { ReactNode } from "react";
import type { HouseFormats } from "../../../../src/transcripts/reader.ts";
import { Form, type Typed } from "../../ui/asking.tsx";
import { Input, Lines, Tick } from "../../ui/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { Facts } from "../facts.tsx";
import { linesIn } from "../filled.tsx";
import { useHall } from "../hall.tsx";
import { Exports } from "./exports.tsx";
import { SettingsLeaf, useSaving } from "./leaf.tsx";
import { Zone } from "./zone.tsx";

const SELECTORS = {
  post: "Each post",
  author: "Its author",
  date: "Its date",
  body: "Its text",
  quote: "A quote in it",
  skip: "What to skip",
};

function Basics(): ReactNode {
  const { name, timezone, defaultsWaitForStaff, hideOdds } = useHall().community;
  const save = useSaving();
  const send = (typed: Typed): Promise<string> =>
    save({
      name: typed("name"),
      timezone: typed("timezone"),
      defaultsWaitForStaff: typed("wait") !== "",
      hideOdds: typed("hideOdds") !== "",
    });
  return (
    <Section title="The community">
      <Form submit="Save" send={send}>
        <Input label="Name" name="name" required maxLength={100} defaultValue={name} />
        <Zone now={timezone} />
        <Tick
          label="A missed deadline waits for staff"
          name="wait"
          defaultChecked={defaultsWaitForStaff}
          hint="Otherwise whoever missed it loses by default at once."
        />
        <Tick
          label="Hide the odds"
          name="hideOdds"
          defaultChecked={hideOdds}
          hint="Nobody is shown the chances of a challenge or a fight here."
        />
      </Form>
    </Section>
  );
}

function Formats(): ReactNode {
  const { bots = [], rollPatterns = [], selectors = {} } = useHall().community.transcripts as HouseFormats;
  const save = useSaving();
  function send(typed: Typed): Promise<string> {
    const given = Object.keys(SELECTORS)
      .filter(typed)
      .map((key) => [key, typed(key)]);
    const selectors = given.length > 0 ? Object.fromEntries(given) : undefined;
    return save({ transcripts: { bots: linesIn(typed("bots")), rollPatterns: linesIn(typed("patterns")), selectors } });
  }
  return (
    <Section title="Reading your transcripts">
      <Form submit="Save how they are read" send={send}>
        <p className="muted">Needed only if a transcript's rolls or posts are not found.</p>
        <Lines label="Your dice bots' names" name="bots" rows={2} defaultValue={bots.join("\n")} hint="One a line." />
        <Lines
          label="How your bot words a roll"
          name="patterns"
          rows={2}
          defaultValue={rollPatterns.join("\n")}
          hint="One a line, with blanks: {roller} throws {dice} and gets {faces}"
        />
        <details>
          <summary>A forum with a skin of its own</summary>
          <div className="stack">
            <p className="hint">Each is a CSS selector. Whoever made the skin will know them.</p>
            {Object.entries(SELECTORS).map(([key, label]) => (
              <Input
                key={key}
                label={label}
                name={key}
                defaultValue={(selectors as Record<string, string>)[key]}
                autoCapitalize="none"
              />
            ))}
          </div>
        </details>
      </Form>
    </Section>
  );
}

export function General(): ReactNode {
  const {
    community: { timezone, defaultsWaitForStaff, hideOdds },
    rules,
    may,
  } = useHall();
  return (
    <SettingsLeaf title="Settings">
      <div className="columns">
        {may("owner") ? (
          <Basics />
        ) : (
          <Section title="The community">
            <Facts of={{ rulebook: rules.name, timeZone: timezone, defaultsWaitForStaff, oddsAreHidden: hideOdds }} />
            <p className="muted">Only an owner can change these.</p>
          </Section>
        )}
        <div className="stack">
          <Exports />
          {may("owner") && <Formats />}
        </div>
      </div>
    </SettingsLeaf>
  );
}
