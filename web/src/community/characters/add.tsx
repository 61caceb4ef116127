import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/pages.ts";
import { navigate } from "../../shell/location.ts";
import { Form, type Typed } from "../../ui/asking.tsx";
import { Input, Lines, Select } from "../../ui/inputs.tsx";
import type { Character, Member } from "../answers.ts";
import { FilledWithNames, linesIn, Moment, valuesIn } from "../filled.tsx";
import { Leaf } from "../frame.tsx";
import { useHall } from "../hall.tsx";

export function Aliases({ now = [] }: { now?: string[] }): ReactNode {
  return (
    <Lines
      label="Other names"
      name="aliases"
      rows={2}
      defaultValue={now.join("\n")}
      hint="One a line: screen names and nicknames by which a transcript may know it."
    />
  );
}

/** It gives "" for nobody, and `SAME` while the player is left as it is. */
export function Player({ same }: { same?: string }): ReactNode {
  const { at } = useHall();
  const members = usePages<Member>(`${at}/members?limit=200`, { all: true }).data ?? [];
  const choices = members.flatMap(({ id, username, banned }): [string, string][] =>
    username && !banned ? [[id, username]] : [],
  );
  const first: [string, string][] = same === undefined ? [] : [[SAME, same]];
  return (
    <Select
      label="Player"
      name="player"
      choices={[...first, ["", "Nobody: staff play it"], ...choices]}
      hint="Nobody may rule on a fight of their own character."
    />
  );
}

const SAME = "same";

export function playerIn(typed: Typed): string | null | undefined {
  return typed("player") === SAME ? undefined : typed("player") || null;
}

export function AddCharacter(): ReactNode {
  const { at, rules, may } = useHall();
  async function add(typed: Typed): Promise<void> {
    const body = {
      name: typed("name"),
      aliases: linesIn(typed("aliases")),
      sheet: valuesIn(typed, "sheet"),
      ...(may("staff") && { player: playerIn(typed), since: typed("since") || undefined }),
    };
    navigate(`${at}/characters/${(await api<Character>("POST", `${at}/characters`, { body })).id}`);
  }
  return (
    <Leaf title="New character" lead={may("staff") ? undefined : "Staff look it over before it can fight."}>
      <div className="card">
        <Form submit="Make the character" send={add}>
          <Input
            label="Name"
            name="name"
            required
            maxLength={100}
            autoComplete="off"
            hint="It cannot be changed later."
          />
          {may("staff") && <Player />}
          <FilledWithNames name="sheet" schema={rules.sheet} under={["sheet"]} />
          <Aliases />
          {may("staff") && <Moment label="The sheet holds from" name="since" hint="Leave it empty for today." />}
        </Form>
      </div>
    </Leaf>
  );
}
