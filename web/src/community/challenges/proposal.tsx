import { type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import { navigate, useQuery } from "../../shell/location.ts";
import { Form, type Typed } from "../../ui/asking.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Empty } from "../../ui/states.tsx";
import type { Challenge, Character } from "../answers.ts";
import { keptOf } from "../facts.tsx";
import { Filled, valuesIn } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { namesOf, useHall } from "../hall.tsx";
import { SceneChoice } from "../scenes/list.tsx";
import { Choices, choicesIn, Official, TypeAndTerms } from "./terms.tsx";

type Entrant = Challenge["fighters"][number];

interface FighterProps {
  label: string;
  seat: number;
  among: Character[];
  initial: Entrant | undefined;
}

function Fighter({ label, seat, among, initial }: FighterProps): ReactNode {
  const { rules, mine } = useHall();
  const [name, setName] = useState(initial?.name ?? "");
  const own = mine.find((each) => each.name === name);
  return (
    <div className="close">
      <Select
        label={label}
        name={`fighter ${seat}`}
        required
        choices={[["", "Choose…"], ...namesOf(among)]}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Filled
        name={`part ${seat}`}
        schema={rules.parts}
        initial={keptOf(initial ?? {}, rules.parts)}
        first={[]}
        more={`${name || "Its"}${name && "'s"} place in the fight`}
      />
      {own && <Choices key={own.id} character={own} initial={initial?.name === name ? initial : undefined} />}
    </div>
  );
}

/** Who fights, and how. When it offers other terms, the challenger stays. */
export function Proposal({ initial, amending }: { initial: Partial<Challenge>; amending?: boolean }): ReactNode {
  const { active, mine } = useHall();
  const { fighters = [] } = initial;
  const [count, setCount] = useState(Math.max(2, fighters.length));
  const challengers = amending ? active.filter(({ name }) => name === fighters[0]?.name) : mine;
  const labelAt = (seat: number): string =>
    seat === 0 ? "Challenger" : seat === 1 ? "Against" : `Fighter ${seat + 1}`;
  return (
    <>
      {[...Array(count).keys()].map((seat) => (
        <Fighter
          key={seat}
          seat={seat}
          label={labelAt(seat)}
          among={seat === 0 ? challengers : active}
          initial={fighters[seat]}
        />
      ))}
      <div className="row">
        <button type="button" className="small" onClick={() => setCount(count + 1)}>
          Add a fighter
        </button>
        {count > 2 && (
          <button type="button" className="small quiet" onClick={() => setCount(count - 1)}>
            Remove the last
          </button>
        )}
      </div>
      <TypeAndTerms initial={initial} />
      <Official initial={initial.official} />
    </>
  );
}

export function proposalIn(typed: Typed): object {
  const fighters: Entrant[] = [];
  for (let name = typed("fighter 0"); name !== ""; name = typed(`fighter ${fighters.length}`)) {
    fighters.push({ ...valuesIn(typed, `part ${fighters.length}`), ...choicesIn(typed, name), name });
  }
  return { fighters, type: typed("type"), terms: valuesIn(typed, "terms"), official: typed("official") || null };
}

export function NewChallenge(): ReactNode {
  const { at, mine } = useHall();
  const query = useQuery();
  const against = query.get("against");
  const challenger = query.get("as") ?? mine.find(({ name }) => name !== against)?.name ?? "";
  async function send(typed: Typed): Promise<void> {
    const body = { ...proposalIn(typed), scene: typed("scene") || undefined };
    const { id, fight } = await api<Challenge>("POST", `${at}/challenges`, { body });
    navigate(fight === null ? `${at}/challenges/${id}` : `/fights/${fight}`);
  }
  return (
    <Leaf title="Challenge someone" narrow>
      {mine.length === 0 ? (
        <Empty title="You have no character who can fight yet.">
          <a href={`#${at}/characters/new`}>Make one</a>, or ask staff to approve or give you one.
        </Empty>
      ) : (
        <div className="card">
          <Form submit="Send the challenge" send={send}>
            <Proposal initial={{ fighters: [{ name: challenger }, { name: against ?? "" }] }} />
            <SceneChoice none="A new scene" initial={query.get("scene")} />
          </Form>
        </div>
      )}
    </Leaf>
  );
}
