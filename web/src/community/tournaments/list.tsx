import { type ReactNode, useState } from "react";
import { counted } from "../../../../src/basics/wording.ts";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { navigate } from "../../shell/location.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import { Input } from "../../ui/inputs.tsx";
import { Empty } from "../../ui/states.tsx";
import type { Tournament } from "../answers.ts";
import { TypeAndTerms } from "../challenges/terms.tsx";
import { linesIn, valuesIn } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";
import { Listed } from "../listed.tsx";

function Entrants(): ReactNode {
  const { active } = useHall();
  const [seeds, setSeeds] = useState<string[]>([]);
  const toggle = (name: string): void =>
    setSeeds(seeds.includes(name) ? seeds.filter((each) => each !== name) : [...seeds, name]);
  return (
    <fieldset>
      <legend>Entrants</legend>
      <p className="hint">Tick the best first. The best seeds meet last, and get any byes.</p>
      <div className="row">
        {active.map(({ id, name }) => (
          <label key={id} className="option">
            <input type="checkbox" checked={seeds.includes(name)} onChange={() => toggle(name)} />
            {name} {seeds.includes(name) && <span className="badge">Seed {seeds.indexOf(name) + 1}</span>}
          </label>
        ))}
      </div>
      <input type="hidden" name="entrants" value={seeds.join("\n")} />
    </fieldset>
  );
}

export function Tournaments(): ReactNode {
  const { at, rules, may } = useHall();
  const answer = usePages<Tournament>(`${at}/tournaments?order=newest`);
  async function draw(typed: Typed): Promise<void> {
    const body = {
      name: typed("name"),
      entrants: linesIn(typed("entrants")),
      type: typed("type") || undefined,
      terms: valuesIn(typed, "terms"),
    };
    navigate(`${at}/tournaments/${(await api<Tournament>("POST", `${at}/tournaments`, { body })).id}`);
  }
  const drawing = may("staff") && (
    <Deed label="New tournament" submit="Draw the bracket" className="primary" send={draw}>
      <Input label="Name" name="name" required maxLength={100} />
      <Entrants />
      <TypeAndTerms none={rules.namesRounds ? "Each round's own, by the rulebook" : undefined} />
    </Deed>
  );
  return (
    <Leaf title="Tournaments" actions={drawing}>
      <Listed
        answer={answer}
        empty={
          <Empty title="There has been no tournament yet.">
            Staff draw a knock-out bracket, and results go into it by themselves.
          </Empty>
        }
      >
        {({ id, name, entrants, rounds, champion }) => (
          <div className="spread">
            <p>
              <a href={`#${at}/tournaments/${id}`}>{name}</a>{" "}
              <span className="hint">{counted(entrants.length, "entrant")}</span>
            </p>
            <span className={champion ? "badge good" : "badge warn"}>
              {champion ? `${champion} won` : `Round ${rounds.length}`}
            </span>
          </div>
        )}
      </Listed>
    </Leaf>
  );
}
