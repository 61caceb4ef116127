import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { navigate } from "../../shell/location.ts";
import { Deed, type Typed } from "../../ui/asking.tsx";
import type { Character, Profile } from "../answers.ts";
import { keptOf } from "../facts.tsx";
import { FilledWithNames, Hide, linesIn, Moment, Reason, valuesIn } from "../filled.tsx";
import { useHall } from "../hall.tsx";
import { Aliases, Player, playerIn } from "./add.tsx";

/** What staff may do to a character. */
export function Changes({ character }: { character: Profile }): ReactNode {
  const { at, rules } = useHall();
  const { id, aliases, player, standing, kept } = character;
  const change = (typed: Typed, body: object): Promise<void> =>
    api<Character>("PATCH", `${at}/characters/${id}`, { body: { ...body, reason: typed("reason") } }).then(
      () => undefined,
    );
  return (
    <>
      <Deed
        className="small"
        label="Change the sheet"
        submit="Save"
        send={(typed) => change(typed, { sheet: valuesIn(typed, "sheet"), since: typed("since") || undefined })}
      >
        <FilledWithNames name="sheet" schema={rules.sheet} under={["sheet"]} initial={keptOf(kept, rules.sheet)} />
        <Moment
          label="It holds from"
          name="since"
          hint="Leave it empty for now. Fights that have begun keep the old sheet."
        />
        <Reason />
      </Deed>
      <Deed
        className="small"
        label="Player and names"
        submit="Save"
        send={(typed) => change(typed, { aliases: linesIn(typed("aliases")), player: playerIn(typed) })}
      >
        <Player same={`As it is: ${player ?? "nobody"}`} />
        <Aliases now={aliases} />
        <Reason />
      </Deed>
      {standing !== "pending" && (
        <Deed
          className="small"
          label={standing === "active" ? "Retire" : "Bring back"}
          send={(typed) => change(typed, { standing: standing === "active" ? "retired" : "active" })}
        >
          <p>A retired character keeps its name and its history, and cannot fight.</p>
          <Reason />
        </Deed>
      )}
    </>
  );
}

/** Staff's answer to a player's new character. */
export function Approval({ id, name }: Pick<Character, "id" | "name">): ReactNode {
  const { at } = useHall();
  const gone = (): void => navigate(`${at}/characters`, { replace: true });
  async function decide(standing: string, reason: string): Promise<void> {
    await api("PATCH", `${at}/characters/${id}`, { body: { standing, reason } });
    if (standing === "retired") gone();
  }
  return (
    <>
      <Deed
        label="Approve"
        title={`Approve ${name}`}
        className="primary"
        send={(typed) => decide("active", typed("reason") || "The sheet is in order.")}
      >
        <Reason label="A note, if you like" optional />
      </Deed>
      <Deed label="Turn down" title={`Turn down ${name}`} danger send={(typed) => decide("retired", typed("reason"))}>
        <p>Its name is then free for another try.</p>
        <Reason />
      </Deed>
      <Hide kind="character" id={id} label="Remove for abuse" after={gone} />
    </>
  );
}
