import { type ReactNode, useEffect, useRef, useState } from "react";
import { axisKeys } from "../../../src/odds/axes.ts";
import { policiesOf } from "../../../src/odds/policies.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { shelf } from "../../../src/rulebooks/shelf.ts";
import { type Plan, SetupForm } from "../fight/setup-form.tsx";
import { startFight } from "../fight/sitting.ts";
import { labelOf } from "../forms/wording.ts";
import { navigate, useQuery } from "../shell/location.ts";
import { Select } from "../ui/inputs.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { useStored } from "../ui/use-stored.ts";
import { ChancesOf } from "./chances.tsx";
import { BalanceOf } from "./outcome.tsx";
import type { Trial } from "./questions.ts";
import { type Varied, Vary } from "./vary.tsx";
import "./odds.css";

const NOTHING: Varied = { key: "", values: "" };

export default function LabPage(): ReactNode {
  const asked = useQuery().get("rulebook");
  const [last, setLast] = useStored("lab rulebook", "");
  const rulebook = shelf.find(({ id }) => id === (asked ?? last)) ?? (shelf[0] as Rulebook);
  function choose(id: string): void {
    setLast(id);
    navigate(`/odds?rulebook=${id}`, { replace: true });
  }
  return (
    <Page
      title="The balance lab"
      lead="Who would win? Set up a fight and get its odds. Vary one or two things to see what a size, a die or a house rule is worth."
      actions={
        <Select
          label="Rulebook"
          value={rulebook.id}
          choices={shelf.map(({ id, name }) => [id, name])}
          onChange={({ target }) => choose(target.value)}
        />
      }
    >
      <Lab key={rulebook.id} rulebook={rulebook} />
    </Page>
  );
}

export function Lab({ rulebook }: { rulebook: Rulebook }): ReactNode {
  const { id, source } = rulebook;
  const keptAs = `lab ${id}`;
  const blank = {
    type: "",
    terms: {},
    options: {},
    fighters: ["Ash", "Bex"].map((name) => ({ name, ...rulebook.usual?.sheet })),
  };
  const [{ fighters }] = useStored<Plan>(keptAs, blank);
  const [varied, setVaried] = useStored(`lab varied ${id}`, [NOTHING, NOTHING]);
  const [policy, setPolicy] = useState<string>();
  const [trial, setTrial] = useState<Trial & { axes: string[] }>();
  const answer = useRef<HTMLHeadingElement>(null);
  useEffect(() => trial && answer.current?.focus(), [trial]);
  const keys = axisKeys(
    rulebook,
    fighters.flatMap(({ name }) => (typeof name === "string" && name.trim()) || []),
  );
  const policies = policiesOf(rulebook);
  function ask(plan: Plan): void {
    // Here a wrong set-up is shown at its field, which a worker's refusal could not be.
    startFight(rulebook, plan);
    const axes = varied
      .filter((each) => keys.some(({ key }) => key === each.key))
      .map(({ key, values }) => `${key}=${values}`);
    setTrial({ rules: { id, source }, script: plan, settings: { policy }, axes });
  }
  return (
    <div className="lab columns">
      <div className="card">
        <SetupForm rulebook={rulebook} keptAs={keptAs} initial={blank} onStart={ask}>
          {varied.map((each, index) => (
            <Vary
              key={index}
              label={index === 0 ? "Vary" : "And also vary"}
              keys={keys}
              varied={each}
              onChange={(next) => setVaried(varied.with(index, next))}
            />
          ))}
          {policies.length > 1 && (
            <Select
              label="How they play"
              hint={(policies.find(({ name }) => name === policy) ?? policies[0])?.summary}
              value={policy}
              choices={policies.map(({ name }) => [name, labelOf(name)])}
              onChange={({ target }) => setPolicy(target.value)}
            />
          )}
          <button type="submit" className="primary">
            Work out the odds
          </button>
        </SetupForm>
      </div>
      {trial ? (
        <section className="answer card stack">
          <h2 ref={answer} tabIndex={-1}>
            The odds
          </h2>
          {trial.axes.length > 0 ? <BalanceOf trial={trial} /> : <ChancesOf trial={trial} />}
        </section>
      ) : (
        <Empty title="The odds will be here.">
          They are exact where nobody has a choice to make. Otherwise your browser plays thousands of fights by the real
          rules.
        </Empty>
      )}
    </div>
  );
}
