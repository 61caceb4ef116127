import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from "react";
import { axisKeys } from "../../../src/odds/axes.ts";
import { policiesOf } from "../../../src/odds/policies.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { type Plan, SetupForm } from "../fight/setup-form.tsx";
import { startFight } from "../fight/sitting.ts";
import { labelOf } from "../forms/wording.ts";
import { Select } from "../ui/inputs.tsx";
import { Section } from "../ui/section.tsx";
import { Empty } from "../ui/states.tsx";
import { useStored } from "../ui/use-stored.ts";
import { ChancesOf } from "./chances.tsx";
import { BalanceOf } from "./outcome.tsx";
import type { Trial } from "./questions.ts";
import { type Varied, Vary } from "./vary.tsx";
import "./odds.css";

const NOTHING: Varied = { key: "", values: "" };

interface Asked {
  title: string;
  trial: Trial & { axes: string[] };
}

export function Lab({ rulebook }: { rulebook: Rulebook }): ReactNode {
  const { id, source, usual } = rulebook;
  const form = useId();
  // Whoever runs a fight does not change its odds.
  const unrefereed = useMemo(() => ({ ...rulebook, official: undefined }), [rulebook]);
  const blank = {
    type: "",
    terms: {},
    options: {},
    fighters: ["Ash", "Bex"].map((name) => ({ name, ...usual?.sheet })),
  };
  const keptAs = `lab plan ${id}`;
  const [{ fighters }] = useStored<Plan>(keptAs, blank);
  const [varied, setVaried] = useStored(`lab varied ${id}`, [NOTHING, NOTHING]);
  const policies = policiesOf(rulebook);
  const [policy, setPolicy] = useState(policies[0]?.name);
  const [asked, setAsked] = useState<Asked>();
  const keys = axisKeys(
    rulebook,
    fighters.flatMap(({ name }) => (typeof name === "string" && name.trim()) || []),
  );
  function ask(plan: Plan): void {
    // Here a wrong set-up is shown at its field, which a worker's refusal could not be.
    const { title } = rulebook.view(startFight(rulebook, plan).state, undefined);
    const axes = varied
      .filter((each) => keys.some(({ key }) => key === each.key))
      .map(({ key, values }) => `${key}=${values}`);
    setAsked({ title, trial: { rules: { id, source }, script: plan, settings: { policy }, axes } });
  }
  return (
    <div className="lab columns">
      <Section title="The fight">
        <SetupForm rulebook={unrefereed} formId={form} keptAs={keptAs} initial={blank} onStart={ask} />
      </Section>
      <div className="stack">
        <Section title="What to try">
          {varied.map((each, index) => (
            <Vary
              key={index}
              label={index === 0 ? "Vary" : "And also vary"}
              {...{ form, keys }}
              varied={each}
              onChange={(next) => setVaried(varied.with(index, next))}
            />
          ))}
          {policies.length > 1 && (
            <details className="fold">
              <summary>How they play: {policy}</summary>
              <Select
                label="Way of playing"
                hint={policies.find(({ name }) => name === policy)?.summary}
                value={policy}
                choices={policies.map(({ name }) => [name, labelOf(name)])}
                onChange={({ target }) => setPolicy(target.value)}
              />
            </details>
          )}
          <button type="submit" form={form} className="primary">
            Work out the odds
          </button>
        </Section>
        {asked ? (
          <Answer asked={asked} />
        ) : (
          <Empty title="The odds will be here.">
            They are exact where nobody has a choice to make. Otherwise your browser plays thousands of fights by the
            real rules.
          </Empty>
        )}
      </div>
    </div>
  );
}

function Answer({ asked: { title, trial } }: { asked: Asked }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [trial]);
  return (
    <section className="answer card stack">
      <div>
        <h2 ref={heading} tabIndex={-1}>
          The odds
        </h2>
        <p className="muted">{title}</p>
      </div>
      {trial.axes.length > 0 ? <BalanceOf trial={trial} /> : <ChancesOf trial={trial} />}
    </section>
  );
}
