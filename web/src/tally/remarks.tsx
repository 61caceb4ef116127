import { type ReactNode, useState } from "react";
import { makePlace, type Place } from "../../../src/basics/refusal.ts";
import { counted } from "../../../src/basics/wording.ts";
import type { Remark } from "../../../src/referee/verdict.ts";
import type { Ruled } from "./work/tallied.ts";

const AT_A_TIME = 30;

type Seek = (place: Partial<Place>) => void;

export function PlaceButton({ place, onSeek }: { place: Partial<Place>; onSeek: Seek | undefined }): ReactNode {
  if (place.line === undefined) return null;
  if (onSeek === undefined) return <strong>{makePlace(place)}:</strong>;
  return (
    <button type="button" className="place small" title="Show it in the transcript" onClick={() => onSeek(place)}>
      {makePlace(place)}
    </button>
  );
}

function Remarks({ remarks, onSeek }: { remarks: Omit<Remark, "code">[]; onSeek?: Seek }): ReactNode {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    <>
      <ul className="remarks plain">
        {remarks.slice(0, most).map((remark, index) => (
          <li key={index}>
            <PlaceButton place={remark} onSeek={onSeek} /> {remark.message}{" "}
            {remark.rule && <span className="hint">Rule: {remark.rule}</span>}
          </li>
        ))}
      </ul>
      {remarks.length > most && (
        <button type="button" className="small" onClick={() => setMost(most * 4)}>
          Show more ({remarks.length - most} left)
        </button>
      )}
    </>
  );
}

export function Findings({ findings, onSeek }: { findings: Remark[]; onSeek: Seek }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <section className="findings card stack" aria-label="Findings">
      <h2>{counted(findings.length, "finding")}</h2>
      <Remarks remarks={findings} onSeek={onSeek} />
    </section>
  );
}

export function SmallPrint({ ruled: { shown, notes }, onSeek }: { ruled: Ruled; onSeek: Seek }): ReactNode {
  const { verdict } = shown;
  const working = verdict.working.map(({ round, text, ...rest }) => ({
    ...rest,
    message: round === undefined ? text : `Round ${round}. ${text}`,
  }));
  return (
    <section className="card stack">
      <h2>Notes and working</h2>
      {verdict.notes.length > 0 && <Remarks remarks={verdict.notes} onSeek={onSeek} />}
      {notes.length > 0 && (
        <>
          <h3>On the transcript as a whole</h3>
          <Remarks remarks={notes} />
        </>
      )}
      <details>
        <summary>All the working, step by step</summary>
        <Remarks remarks={working} onSeek={onSeek} />
      </details>
    </section>
  );
}
