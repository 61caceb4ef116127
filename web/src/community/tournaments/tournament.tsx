import type { ReactNode } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { useApi } from "../../api/hooks.ts";
import { labelOf } from "../../forms/wording.ts";
import { Deed, Form, type Typed } from "../../ui/asking.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import type { Pairing, Tournament } from "../answers.ts";
import { Official } from "../challenges/terms.tsx";
import { Facts } from "../facts.tsx";
import { Reason } from "../filled.tsx";
import { Leaf, LeafOf, useOpened } from "../frame.tsx";
import { Name, namesOf, useHall } from "../hall.tsx";
import { useWatching } from "../watching.ts";
import { Bracket, fightOf, roundName, stageOf } from "./bracket.tsx";

const REVIEWS: [string, string][] = [
  ["", "The result stands"],
  ["mistake", "There was a mistake: offer a rematch"],
];

function Due({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }): ReactNode {
  const { at, mine, may } = useHall();
  const { id } = tournament;
  const { fighters, stage, winner } = pairing;
  const versus = fighters.join(" v ");
  const fight = fightOf(tournament, pairing);
  async function start(typed: Typed): Promise<void> {
    await api("POST", `${at}/tournaments/${id}/matches`, {
      body: { fighters, official: typed("official") || undefined },
    });
  }
  async function walkover(typed: Typed): Promise<void> {
    await api("POST", `${at}/tournaments/${id}/walkovers`, { body: { to: typed("to"), reason: typed("reason") } });
  }
  async function review(typed: Typed): Promise<void> {
    const body = { fighter: fighters[0], mistake: typed("found") !== "", reason: typed("reason") };
    await api("POST", `${at}/tournaments/${id}/reviews`, { body });
  }
  const rematch = (as: string, wanted: boolean) => async () => {
    await api("POST", `${at}/tournaments/${id}/rematches`, { body: { as, wanted } });
  };
  const own = stage === "rematch-offered" ? namesOf(mine).filter((name) => fighters.includes(name)) : [];
  const loser = own.find((name) => name !== winner);
  return (
    <li className="spread">
      <p>
        <strong>{versus}</strong> <span className="badge warn">{stageOf(pairing)}</span>
      </p>
      <div className="row">
        {fight && (
          <a className="button" href={`#/fights/${fight}`}>
            {stage.endsWith("underway") ? "Go to the fight" : "See the last fight"}
          </a>
        )}
        {may("referee") && stage.endsWith("waiting") && (
          <Deed label="Start" title={`Start ${versus}`} className="primary" send={start}>
            <p>Their sheets freeze, and the fight appears among its players' turns.</p>
            <Official except={fighters} />
          </Deed>
        )}
        {may("staff") && stage === "disputed" && (
          <Deed label="Review" title={`Review ${versus}`} className="primary" send={review}>
            <Select label="What you found" name="found" choices={REVIEWS} />
            <Reason />
          </Deed>
        )}
        {own[0] && <Deed label="Ask for the rematch" className="primary" send={rematch(own[0], true)} />}
        {loser && <Deed label="Let the result stand" send={rematch(loser, false)} />}
        {may("staff") && (
          <Deed label="Walkover" title={`Walkover in ${versus}`} submit="Give the walkover" send={walkover}>
            <Select label="Who goes through" name="to" choices={fighters} hint="A match that is under way is voided." />
            <Reason />
          </Deed>
        )}
      </div>
    </li>
  );
}

function Round({ tournament }: { tournament: Tournament }): ReactNode {
  const { at, may } = useHall();
  const { id, rounds } = tournament;
  const open = rounds.at(-1)?.filter(({ stage }) => stage !== "decided") ?? [];
  async function next(): Promise<void> {
    await api("POST", `${at}/tournaments/${id}/rounds`);
  }
  return (
    <Section title={`Now: ${roundName(rounds.length, tournament).toLowerCase()}`}>
      {tournament.advice && open.some(({ stage }) => stage === "waiting") && (
        <p className="notice">{tournament.advice}</p>
      )}
      {open.length === 0 ? (
        <p className="muted">Every match of this round is decided.</p>
      ) : (
        <ul className="entries">
          {open.map((pairing) => (
            <Due key={`${pairing.round} ${pairing.number}`} tournament={tournament} pairing={pairing} />
          ))}
        </ul>
      )}
      {may("referee") && open.every(({ stage }) => stage === "rematch-offered") && (
        <Form submit={rounds.at(-1)?.length === 1 ? "End the tournament" : "Begin the next round"} send={next}>
          {open.length > 0 && <p className="muted">A rematch that nobody has asked for then lapses.</p>}
        </Form>
      )}
    </Section>
  );
}

export function TournamentPage(): ReactNode {
  const { at } = useHall();
  const id = useOpened();
  const answer = useApi<Tournament>(`${at}/tournaments/${id}`);
  useWatching(answer.mutate, answer.data?.champion === null);
  return (
    <LeafOf what="Tournament" answer={answer}>
      {(tournament) => (
        <Leaf
          title={tournament.name}
          lead={[counted(tournament.entrants.length, "entrant"), tournament.type && labelOf(tournament.type)]
            .filter(Boolean)
            .join(" · ")}
        >
          <Facts of={tournament.terms} />
          {tournament.champion === null ? (
            <Round tournament={tournament} />
          ) : (
            <p className="notice good champion">
              <Name name={tournament.champion} /> is the champion.
            </p>
          )}
          <Bracket tournament={tournament} />
        </Leaf>
      )}
    </LeafOf>
  );
}
