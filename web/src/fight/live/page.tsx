import { type ReactNode, useCallback, useEffect, useEffectEvent } from "react";
import { useParams } from "wouter";
import { versus } from "../../../../src/basics/wording.ts";
import type { ShownFight } from "../../../../src/community/fights/show.ts";
import type { ApiError } from "../../api/client.ts";
import { useApi } from "../../api/hooks.ts";
import { Aftermath } from "../../community/books/aftermath.tsx";
import { ChanceFold } from "../../odds/fold.tsx";
import { FightSwings } from "../../odds/hosted.tsx";
import { addressOf, useQuery } from "../../shell/location.ts";
import { Copyable } from "../../ui/copy.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loading, Problem } from "../../ui/states.tsx";
import { Time } from "../../ui/time.tsx";
import { useStored } from "../../ui/use-stored.ts";
import { Board } from "../board/board.tsx";
import { awaitedOf } from "../board/standings.tsx";
import type { Entry } from "../bout.ts";
import { CheckDice } from "./check-dice.tsx";
import { Dispute, HideText, Officiating } from "./officiating.tsx";
import { type Seat, seatPath, useSeats } from "./seats.ts";
import { useSender } from "./sending.ts";
import { useEntries } from "./stream.ts";

/** More names than this make too long a heading. */
const MOST_NAMED = 4;

interface Props {
  fight: ShownFight;
  token: string | undefined;
}

/** Remembers the reader's seat, or says why they have none. */
function Seating({ fight: { id, you, community }, token }: Props): ReactNode {
  const { seats, remember } = useSeats();
  const seated = you.referees || you.plays.length > 0;
  const sit = useEffectEvent((held: string) => remember({ fight: id, token: held, name: you.plays[0] }));
  useEffect(() => {
    if (token && seated && !community) sit(token);
  }, [token, seated, community]);
  if (seated || community) return null;
  if (token) {
    return (
      <p className="notice warn">
        This link holds no seat, so you can only watch. A part of it may be missing, or the referee has issued a new
        one.
      </p>
    );
  }
  const held = seats.filter(({ fight }) => fight === id);
  return (
    <p className="row muted">
      You are watching.
      {held.map((seat) => (
        <a key={seat.token} href={`#${seatPath(seat)}`}>
          Go back to the seat of {seat.name ?? "the referee"}
        </a>
      ))}
    </p>
  );
}

function Whereabouts({ fight: { community, scene, tournament } }: { fight: ShownFight }): ReactNode {
  const at = `#/communities/${community?.id}`;
  return (
    <span className="spread">
      <a href={at}>{community?.name}</a>
      {tournament && <a href={`${at}/tournaments/${tournament}`}>The bracket</a>}
      {scene && <a href={`${at}/scenes/${scene}`}>This fight’s scene</a>}
    </span>
  );
}

function Sharing({ fight: { id, community, expiresAt }, link }: { fight: ShownFight; link: string }): ReactNode {
  const [made] = useStored<Seat[]>(`links ${id}`, []);
  return (
    <details className="card fold">
      <summary>Share this fight</summary>
      <div className="stack">
        <Copyable label={community ? "Link for members" : "Link for watchers"} text={link} />
        {made.length > 0 && <a href={`#/fights/${id}/links`}>The links for the seats</a>}
        {expiresAt && (
          <p className="hint">
            Keep a seat’s address to yourself. If nobody acts, this fight is deleted on <Time at={expiresAt} />.
          </p>
        )}
      </div>
    </details>
  );
}

/** A fight that falls overdue gains no entry, so its stream says nothing. */
function useDeadline({ deadline, clock }: ShownFight, look: () => unknown): void {
  useEffect(() => {
    if (deadline === undefined || clock !== undefined) return;
    const timer = setInterval(() => Date.now() > Date.parse(deadline) && look(), 5000);
    return () => clearInterval(timer);
  }, [deadline, clock, look]);
}

function Live({ fight, token, look }: Props & { look(): Promise<ShownFight | undefined> }): ReactNode {
  const { id, community, you } = fight;
  const { entries, connected } = useEntries(id, token, look);
  const { take, stuck, giveUp, error } = useSender(id, token, fight, look);
  useDeadline(fight, look);
  const link = addressOf(`/fights/${id}`);
  const title = fight.fighters.length <= MOST_NAMED ? versus(fight.fighters) : `${fight.fighters.length} fighters`;
  const notices = (
    <>
      {(stuck || !connected) && (
        <div className="notice warn spread" role="status">
          <p>
            The connection is lost.{" "}
            {stuck
              ? "Your move is kept, and goes as soon as it is back."
              : "This page catches up as soon as it is back."}
          </p>
          {stuck && (
            <button type="button" className="small" onClick={giveUp}>
              Stop trying
            </button>
          )}
        </div>
      )}
      <Problem error={error} />
      {community && fight.status === "finished" && (
        // An overruling brings a new receipt, and other effects.
        <Aftermath key={fight.receipt} community={community.id} fight={id} />
      )}
    </>
  );
  const hiding = ({ text, index }: Entry): ReactNode => text && <HideText fight={fight} token={token} entry={index} />;
  return (
    <Page
      title={title}
      tab={awaitedOf(fight).length > 0 ? `● Your turn: ${title}` : title}
      lead={`${fight.title}${fight.tallied ? ". Tallied from a transcript." : ""}`}
      above={community && <Whereabouts fight={fight} />}
    >
      <Seating fight={fight} token={token} />
      <Board
        bout={{ key: id, fight, entries, take }}
        link={link}
        notices={notices}
        aside={
          !fight.tallied && (
            <ChanceFold over={fight.status === "finished"}>
              <FightSwings id={id} token={token} moves={fight.actions} />
            </ChanceFold>
          )
        }
        officiating={
          you.referees && (!community || fight.status !== "finished") && <Officiating fight={fight} token={token} />
        }
        tools={you.hidesText ? hiding : undefined}
      >
        {!fight.tallied && <CheckDice id={id} token={token} entries={entries ?? []} />}
        <Sharing fight={fight} link={link} />
        {you.disputes && <Dispute id={id} />}
      </Board>
    </Page>
  );
}

function Shut({ id, error }: { id: string; error: ApiError }): ReactNode {
  return (
    <Page title={error.status === 401 ? "Log in to see this fight" : "This fight cannot be shown"} narrow>
      <Empty title={error.message}>
        {error.status === 401 ? (
          <a className="button primary" href={`#/log-in?next=${encodeURIComponent(`/fights/${id}`)}`}>
            Log in
          </a>
        ) : (
          <p>
            A part of the link may be missing, and a quick fight is deleted after 30 idle days.{" "}
            <a href="#/fight">Start a new fight.</a>
          </p>
        )}
      </Empty>
    </Page>
  );
}

export default function FightPage(): ReactNode {
  const id = encodeURIComponent(useParams().id ?? "");
  // A chat may leave a full stop or a bracket on the end of a link.
  const token =
    useQuery()
      .get("seat")
      ?.replace(/[^\w-]/g, "") || undefined;
  const { data, error, mutate } = useApi<ShownFight>(`/fights/${id}`, token);
  const look = useCallback(() => mutate(), [mutate]);
  if (error && [401, 403, 404].includes(error.status)) return <Shut id={id} error={error} />;
  if (data === undefined) return error ? <Problem error={error} retry={look} /> : <Loading />;
  return <Live key={token} fight={data} token={token} look={look} />;
}
