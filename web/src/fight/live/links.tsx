import type { ReactNode } from "react";
import { useParams } from "wouter";
import { addressOf } from "../../shell/location.ts";
import { Copyable } from "../../ui/copy.tsx";
import { Page } from "../../ui/page.tsx";
import { useStored } from "../../ui/use-stored.ts";
import { type Seat, seatPath } from "./seats.ts";

/** The seats of a fight that was made in this browser. The server keeps only their hashes. */
export default function Links(): ReactNode {
  const { id = "" } = useParams();
  const [seats] = useStored<Seat[]>(`links ${id}`, []);
  return (
    <Page
      title="Hand out the links"
      lead="Whoever has a seat’s link plays that fighter, so send each in private. Then open your own."
      narrow
    >
      {seats.length === 0 && <p className="notice">The seats’ links are only in the browser that made this fight.</p>}
      {seats.map((seat) => (
        <div key={seat.token} className="card stack">
          <Copyable label={`Link for ${seat.name ?? "the referee"}`} text={addressOf(seatPath(seat))} />
          <a className="button primary" href={`#${seatPath(seat)}`}>
            {seat.name === undefined ? "Referee the fight" : `Play as ${seat.name}`}
          </a>
        </div>
      ))}
      <div className="card stack">
        <Copyable label="Link for watchers" text={addressOf(`/fights/${id}`)} />
        <a className="button" href={`#/fights/${id}`}>
          Watch
        </a>
      </div>
    </Page>
  );
}
