import { type ReactNode, useState } from "react";
import type { ShownFight } from "../../../../src/community/fights/show.ts";
import type { Offer } from "../../../../src/referee/offer.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/hooks.ts";
import { SchemaForm } from "../../forms/schema-form.tsx";
import { addressOf } from "../../shell/location.ts";
import { Copyable } from "../../ui/copy.tsx";
import { Deeds } from "../board/choices.tsx";
import { deed } from "../board/rulings.ts";
import type { Move } from "../bout.ts";
import { seatPath } from "./seats.ts";

interface Props {
  fight: ShownFight;
  token: string | undefined;
}

function clockOrders({ clock, deadline, status }: ShownFight): Offer[] {
  if (status === "finished") return [];
  const extend = deed("extend", "Give more time", [
    { kind: "number", name: "hours", label: "Hours", min: 1, max: 8760 },
  ]);
  if (clock === "paused") return [deed("resume", "Let the clock run"), extend];
  if (clock === "overdue") return [deed("default", "Confirm the default"), extend];
  return deadline === undefined ? [] : [deed("pause", "Pause the clock"), extend];
}

/** The clock, and a quick fight's seats. */
export function Officiating({ fight, token }: Props): ReactNode {
  const { id, community } = fight;
  const [issued, setIssued] = useState<{ fighter: string; seat: string }>();
  const seating = deed("seat", "Issue a seat", [
    { kind: "text", name: "fighter", label: "Who lost theirs, or is to join" },
  ]);
  async function take(step: Move["step"]): Promise<void> {
    const { do: what, ...body } = step;
    if (what === "seat") setIssued(await api("POST", `/fights/${id}/seats`, { body, token }));
    else await api("POST", `/fights/${id}/clock`, { body: step, token });
    await refresh();
  }
  return (
    <>
      <Deeds offers={[...clockOrders(fight), ...(community ? [] : [seating])]} onTake={take} />
      {issued && (
        <Copyable
          label={`New link for ${issued.fighter}`}
          text={addressOf(seatPath({ fight: id, token: issued.seat }))}
        />
      )}
    </>
  );
}

export function HideText({ fight: { id }, token, entry }: Props & { entry: number }): ReactNode {
  return (
    <Deeds
      offers={[deed("hide", "Hide these words")]}
      onTake={({ reason }) => api("POST", `/fights/${id}/hidden-texts`, { body: { entry, reason }, token })}
    />
  );
}

export function Dispute({ id }: { id: string }): ReactNode {
  const [sent, setSent] = useState(false);
  async function send(body: unknown): Promise<void> {
    await api("POST", `/fights/${id}/disputes`, { body });
    setSent(true);
  }
  const text = { type: "string", title: "What went wrong", maxLength: 4000 } as const;
  return (
    <details className="card fold">
      <summary>Take this fight to staff</summary>
      <div aria-live="polite">
        {sent ? (
          <p className="notice good">Your dispute is with staff. The fight stands as it is until they rule.</p>
        ) : (
          <SchemaForm schema={{ type: "object", properties: { text } }} submit="Send the dispute" onSubmit={send} />
        )}
      </div>
    </details>
  );
}
