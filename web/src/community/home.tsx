import type { ReactNode } from "react";
import { counted } from "../../../src/basics/wording.ts";
import { useAccount } from "../api/account.ts";
import { usePages } from "../api/pages.ts";
import { Page } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import type { Challenge, ListedFight, Member } from "./answers.ts";
import { Condition } from "./books/marks.tsx";
import { ChallengeLine } from "./challenges/list.tsx";
import { FightList } from "./fights/list.tsx";
import { useQueue } from "./frame.tsx";
import { Name, useHall } from "./hall.tsx";
import { Listed } from "./listed.tsx";

export function Home(): ReactNode {
  const { at, community, rules, role, cast, mine, may } = useHall();
  const { account } = useAccount();
  const challenges = usePages<Challenge>(`${at}/challenges?status=open&order=newest&limit=10`);
  const fights = usePages<ListedFight>(`${at}/fights?order=newest&limit=10`);
  const waiting = useQueue().data?.length ?? 0;
  const own = cast.filter(({ player, standing }) => player === account?.username && standing !== "retired");
  return (
    <Page
      title={community.name}
      lead={`It plays by ${rules.name}, in the time of ${community.timezone}. Your role: ${role}.`}
      actions={
        mine.length > 0 && (
          <a className="button primary" href={`#${at}/challenges/new`}>
            Challenge someone
          </a>
        )
      }
    >
      {waiting > 0 && (
        <p className="notice warn">
          <a href={`#${at}/queue`}>{counted(waiting, "thing waits", "things wait")} in the queue.</a>
        </p>
      )}
      {may("staff") && fights.data?.length === 0 && <FirstSteps />}
      <div className="columns">
        <div className="stack">
          <Section
            title="Your characters"
            actions={
              <a className="button small" href={`#${at}/characters/new`}>
                New character
              </a>
            }
          >
            {own.length === 0 ? (
              <p className="muted">You have none yet. Make one, or ask staff to give you one from the roster.</p>
            ) : (
              <ul className="entries">
                {own.map((character) => (
                  <li key={character.id} className="spread">
                    <strong>
                      <Name name={character.name} />
                    </strong>
                    <Condition character={character} />
                  </li>
                ))}
              </ul>
            )}
          </Section>
          <Section title="Open challenges">
            <Listed bare answer={challenges} empty={<p className="muted">No challenge waits for an answer.</p>}>
              {(challenge) => <ChallengeLine challenge={challenge} />}
            </Listed>
          </Section>
        </div>
        <Section title="Latest fights">
          <FightList answer={fights} />
        </Section>
      </div>
    </Page>
  );
}

function FirstSteps(): ReactNode {
  const { at, community, active } = useHall();
  const members = usePages<Member>(`${at}/members?limit=2`).data?.length ?? 0;
  const steps: [path: string, text: string, why: string, done: boolean][] = [
    [
      "/settings/house-rules",
      "Look over the house rules",
      "Where the rulebook is silent, the default is a guess.",
      Object.keys(community.options).length > 0,
    ],
    ["/members", "Invite your players", "Each gets a link that works once.", members > 1],
    [
      "/characters/import",
      "Import your roster",
      "From a spreadsheet, with XP and wounds. Or add characters one by one.",
      active.length > 1,
    ],
    ["/challenges/new", "Start the first fight", "The books then keep themselves.", false],
  ];
  return (
    <Section title="First steps" actions={<a href="#/help/staff">The guide for staff</a>}>
      <ol className="steps">
        {steps.map(([path, text, why, done]) => (
          <li key={path}>
            <a href={`#${at}${path}`}>{text}</a> {done && <span className="badge good">Done</span>}
            <p className="hint">{why}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
