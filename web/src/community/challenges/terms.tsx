import { type ReactNode, useState } from "react";
import { useApi } from "../../api/hooks.ts";
import type { Values } from "../../forms/schema.ts";
import { labelOf } from "../../forms/wording.ts";
import type { Typed } from "../../ui/asking.tsx";
import { Select } from "../../ui/inputs.tsx";
import type { Character, Profile } from "../answers.ts";
import { keptOf } from "../facts.tsx";
import { Filled, FilledWithNames, valuesIn } from "../filled.tsx";
import { namesOf, useHall } from "../hall.tsx";

interface Props {
  initial?: { type?: string | null; terms?: Values } | undefined;
  /** The words for naming no type, where that is allowed. */
  none?: string | undefined;
}

/** The fields `type` and `terms`. */
export function TypeAndTerms({ initial, none }: Props): ReactNode {
  const { types, terms } = useHall().rules;
  const choices = Object.keys(types).map((type): [string, string] => [type, labelOf(type)]);
  if (none !== undefined) choices.unshift(["", none]);
  const [type, setType] = useState(initial?.type ?? choices[0]?.[0] ?? "");
  return (
    <>
      <Select
        label="Type of fight"
        name="type"
        choices={choices}
        value={type}
        onChange={({ target }) => setType(target.value)}
        hint={types[type]?.replaceAll("`", "")}
      />
      <FilledWithNames
        name="terms"
        schema={terms}
        under={["terms"]}
        initial={initial?.terms}
        first={[]}
        more="Other terms than the usual"
      />
    </>
  );
}

/** The field `official`, where the rulebook has one. */
export function Official({
  initial,
  except = [],
}: {
  initial?: string | null | undefined;
  except?: readonly string[];
}): ReactNode {
  const { rules, active } = useHall();
  return (
    rules.official && (
      <Select
        label={labelOf(rules.official)}
        name="official"
        defaultValue={initial ?? ""}
        choices={[["", "None"], ...namesOf(active).filter((name) => !except.includes(name))]}
        hint="The character who runs the fight. Some types need one."
      />
    )
  );
}

/** What a character's own player brings to one fight, as the field `choices NAME`. */
export function Choices({
  character,
  initial = {},
}: {
  character: Character;
  initial?: Values | undefined;
}): ReactNode {
  const { at } = useHall();
  const schema = useApi<Profile>(`${at}/characters/${character.id}`).data?.choices;
  return (
    schema && (
      <Filled
        name={`choices ${character.name}`}
        schema={schema}
        initial={keptOf(initial, schema)}
        first={[]}
        more={`What ${character.name} brings`}
      />
    )
  );
}

export const choicesIn = (typed: Typed, name: string): Values => valuesIn(typed, `choices ${name}`);
