import type { ReactNode } from "react";
import { listOf } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { useApi } from "../../api/hooks.ts";
import type { Values } from "../../forms/schema.ts";
import { ChallengeChances } from "../../odds/hosted.tsx";
import { navigate } from "../../shell/location.ts";
import { Deed, Form, type Typed } from "../../ui/asking.tsx";
import { Section } from "../../ui/section.tsx";
import { Time } from "../../ui/time.tsx";
import type { Challenge } from "../answers.ts";
import { Facts } from "../facts.tsx";
import { Hide, Reason } from "../filled.tsx";
import { Leaf, LeafOf, useOpened } from "../frame.tsx";
import { Name, namesOf, useHall } from "../hall.tsx";
import { useWatching } from "../watching.ts";
import { ChallengeStatus, titleOf } from "./list.tsx";
import { Proposal, proposalIn } from "./proposal.tsx";
import { Choices, choicesIn } from "./terms.tsx";

function Answers({ challenge }: { challenge: Challenge }): ReactNode {
  const { at, mine } = useHall();
  const { id, revision, fighters, waitingFor, agreed } = challenge;
  const own = mine.filter(({ name }) => [...agreed, ...waitingFor].includes(name));
  if (own.length === 0) return null;
  const challenger = own.some(({ name }) => name === fighters[0]?.name);
  const fighting = own.filter(({ name }) => namesOf(fighters).includes(name));
  const bound = challenge.binding !== null && !challenger && own.some(({ name }) => name === fighters[1]?.name);
  async function accept(typed: Typed): Promise<void> {
    const body = { revision, fighters: fighting.map(({ name }) => ({ ...choicesIn(typed, name), name })) };
    const { fight } = await api<Challenge>("POST", `${at}/challenges/${id}/accept`, { body });
    if (fight !== null) navigate(`/fights/${fight}`);
  }
  async function amend(typed: Typed): Promise<void> {
    await api("PATCH", `${at}/challenges/${id}`, { body: proposalIn(typed) });
  }
  async function decline(): Promise<void> {
    await api("POST", `${at}/challenges/${id}/decline`);
  }
  const awaited = own.filter(({ name }) => waitingFor.includes(name));
  return (
    <Section title="Your answer">
      {awaited.length === 0 ? (
        <p className="muted">You have said yes.</p>
      ) : (
        <Form submit={`Accept as ${listOf(namesOf(awaited))}`} send={accept}>
          {fighting.map((character) => (
            <Choices
              key={character.id}
              character={character}
              initial={fighters.find(({ name }) => name === character.name)}
            />
          ))}
        </Form>
      )}
      <div className="row">
        {(challenger || challenge.binding === null) && (
          <Deed key={revision} label="Offer other terms" submit="Send the offer" send={amend}>
            <p className="muted">Everyone else must then agree again.</p>
            <Proposal initial={challenge} amending />
          </Deed>
        )}
        {!bound && (
          <Deed label={challenger ? "Withdraw" : "Decline"} danger send={decline}>
            <p>The challenge ends, and there is no fight.</p>
          </Deed>
        )}
      </div>
    </Section>
  );
}

function Rulings({ challenge: { id, binding, answerBy } }: { challenge: Challenge }): ReactNode {
  const { at } = useHall();
  const rule = (ruling: string) => async (typed: Typed) => {
    await api("POST", `${at}/challenges/${id}/ruling`, { body: { ruling, reason: typed("reason") } });
  };
  return (
    <>
      {binding !== null && Date.parse(answerBy) < Date.now() && (
        <Deed label="Confirm the default" danger send={rule("default")}>
          <p>Whoever had to answer loses the fight, with all that a loss brings.</p>
          <Reason />
        </Deed>
      )}
      <Deed label="Call it off" danger send={rule("call-off")}>
        <Reason />
      </Deed>
    </>
  );
}

function Shown({ challenge }: { challenge: Challenge }): ReactNode {
  const { at, rules, may } = useHall();
  const { id, type, terms, fighters, official, status, agreed, waitingFor, binding, answerBy, fight, scene, revision } =
    challenge;
  const open = status === "open";
  const parties = [
    ...new Set([...namesOf(fighters), ...(official === null ? [] : [official]), ...agreed, ...waitingFor]),
  ];
  const partOf = (name: string): Values =>
    name === official ? { part: rules.official } : { ...fighters.find((each) => each.name === name), name: undefined };
  const actions = (
    <>
      {fight !== null && (
        <a className="button primary" href={`#/fights/${fight}`}>
          Go to the fight
        </a>
      )}
      {open ? (
        may("referee") && <Rulings challenge={challenge} />
      ) : (
        <Hide kind="challenge" id={id} label="Hide its terms" />
      )}
    </>
  );
  return (
    <Leaf title={titleOf(challenge)} lead={rules.types[type]?.replaceAll("`", "")} actions={actions}>
      <p>
        <ChallengeStatus challenge={challenge} />{" "}
        {open && (
          <>
            The time to answer ends <Time at={answerBy} />.
          </>
        )}
      </p>
      {open && binding !== null && <p className="notice warn">{binding}</p>}
      <div className="columns">
        <Section title="Terms">
          {revision > 1 && <p className="notice">These are not the first terms: someone has offered others.</p>}
          <Facts of={terms} none="The usual terms for this type of fight." />
          <ul className="entries">
            {parties.map((name) => (
              <li key={name} className="close">
                <p className="spread">
                  <Name name={name} />
                  {open && (
                    <span className={agreed.includes(name) ? "badge good" : "badge warn"}>
                      {agreed.includes(name) ? "Has agreed" : "Has not answered"}
                    </span>
                  )}
                </p>
                <Facts of={partOf(name)} />
              </li>
            ))}
          </ul>
          <a href={`#${at}/scenes/${scene}`}>Its scene</a>
        </Section>
        {open && (
          <div className="stack">
            <ChallengeChances {...{ at, id, revision }} />
            <Answers challenge={challenge} />
          </div>
        )}
      </div>
    </Leaf>
  );
}

export function ChallengePage(): ReactNode {
  const { at } = useHall();
  const id = useOpened();
  const answer = useApi<Challenge>(`${at}/challenges/${id}`);
  useWatching(answer.mutate, answer.data?.status === "open");
  return (
    <LeafOf what="Challenge" answer={answer}>
      {(challenge) => <Shown challenge={challenge} />}
    </LeafOf>
  );
}
