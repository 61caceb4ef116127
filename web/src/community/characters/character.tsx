import type { ReactNode } from "react";
import { listOf } from "../../../../src/basics/wording.ts";
import { useApi } from "../../api/hooks.ts";
import { usePages } from "../../api/pages.ts";
import { Section } from "../../ui/section.tsx";
import { Time } from "../../ui/time.tsx";
import type { LedgerPage, ListedFight, Profile } from "../answers.ts";
import { Adjust } from "../books/adjust.tsx";
import { Balance, Balances, isBare, subjectOf } from "../books/marks.tsx";
import { Postings } from "../books/postings.tsx";
import { Facts, shownOf } from "../facts.tsx";
import { FightList } from "../fights/list.tsx";
import { Leaf, LeafOf, useOpened } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { DoInAnyScene } from "../scenes/procedure.tsx";
import { Approval, Changes } from "./changes.tsx";
import { playerOf } from "./roster.tsx";

function Today({ figures }: Pick<Profile, "figures">): ReactNode {
  return (
    <Section title="Today">
      <dl className="figures">
        {figures.map(({ label, value, working }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="figure">{value}</dd>
            {working.map((line) => (
              <dd key={line} className="hint">
                {line}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Sheets({ character }: { character: Profile }): ReactNode {
  const { rules, may } = useHall();
  const { sheet, sheets } = character;
  return (
    <Section title="Sheet">
      <Facts of={shownOf(sheet, rules.sheet)} none="There is nothing on it." />
      {may("staff") && (
        <div className="row">
          <Changes character={character} />
        </div>
      )}
      {sheets.length > 1 && (
        <details>
          <summary>Every sheet so far</summary>
          <ul className="entries">
            {sheets.toReversed().map(({ since, sheet }) => (
              <li key={since} className="close">
                <p>
                  From <Time at={since} />
                </p>
                <Facts of={shownOf(sheet, rules.sheet)} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </Section>
  );
}

function Shown({ character }: { character: Profile }): ReactNode {
  const { at, rules, mine, may } = useHall();
  const { id, name, aliases, standing, figures } = character;
  const fights = usePages<ListedFight>(`${at}/fights?character=${id}&order=newest&limit=10`);
  const pages = usePages<LedgerPage>(`${at}/books?character=${id}&limit=200`, { all: true }).data;
  const withOthers =
    pages?.filter((page) => page.scene === undefined && subjectOf(page, { character: name }) && !isBare(page)) ?? [];
  const challenge = `#${at}/challenges/new?${character.mine ? "as" : "against"}=${encodeURIComponent(name)}`;
  const actions = (
    <>
      {standing === "active" && mine.length > 0 && (
        <a className="button primary" href={challenge}>
          {character.mine ? "Challenge someone" : "Challenge"}
        </a>
      )}
      {standing === "active" && rules.procedures.length > 0 && (character.mine || may("staff")) && (
        <DoInAnyScene character={character} />
      )}
      {may("staff") && standing === "pending" && <Approval id={id} name={name} />}
    </>
  );
  return (
    <Leaf
      title={name}
      lead={`${playerOf(character)}.${aliases.length > 0 ? ` Also called ${listOf(aliases)}.` : ""}`}
      actions={actions}
    >
      {standing !== "active" && (
        <p className="notice warn">
          {standing === "pending" ? "It cannot fight until staff approve it." : "It has retired."}
        </p>
      )}
      <div className="columns">
        <div className="stack">
          {figures.length > 0 && <Today figures={figures} />}
          <Section title="In the books" actions={standing !== "pending" && <Adjust on={{ character: name }} />}>
            {isBare(character) ? (
              <p className="muted">No wound, no cooldown and no XP.</p>
            ) : (
              <Balance page={character} />
            )}
            {withOthers.length > 0 && <Balances pages={withOthers} known={{ character: name }} whole="" none="" />}
          </Section>
          <Sheets character={character} />
        </div>
        <div className="stack">
          <Section title="Fights">
            <FightList answer={fights} />
          </Section>
          <Section title="History">
            <Postings part={`&character=${id}`} known={{ character: name }} />
          </Section>
        </div>
      </div>
    </Leaf>
  );
}

export function CharacterPage(): ReactNode {
  const { at } = useHall();
  const id = useOpened();
  return (
    <LeafOf what="Character" answer={useApi<Profile>(`${at}/characters/${id}`)}>
      {(character) => <Shown character={character} />}
    </LeafOf>
  );
}
