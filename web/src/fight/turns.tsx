import { type ReactNode, useEffect, useEffectEvent } from "react";
import useSWR from "swr";
import { listOf, versus } from "../../../src/basics/wording.ts";
import type { Standing } from "../../../src/community/fights/moves.ts";
import type { ShownFight } from "../../../src/community/fights/show.ts";
import type { Turn } from "../../../src/community/fights/turns.ts";
import type { Asked } from "../../../src/community/scenes/answering.ts";
import { useAccount } from "../api/account.ts";
import { ApiError, api } from "../api/client.ts";
import { RETRYING } from "../api/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";
import { Challenges } from "./challenges.tsx";
import { type Seat, seatPath, useSeats } from "./live/seats.ts";
import "./fight.css";

const LOOK_EVERY = 60_000;

interface Listed {
  fight: Standing;
  path: string;
  where: string;
  /** The reader's fighters that it waits for. */
  mine: string[];
  seat?: Seat;
}

/** Nothing if the fight is gone, or the seat is no longer one. */
async function lookAt(seat: Seat): Promise<Listed[]> {
  const fight = await api<ShownFight>("GET", `/fights/${seat.fight}`, { token: seat.token }).catch((error: unknown) =>
    error instanceof ApiError && error.status === 404 ? undefined : Promise.reject(error),
  );
  if (fight === undefined || !(fight.you.referees || fight.you.plays.length > 0)) return [];
  const mine = fight.waitingFor.filter((name) => fight.you.plays.includes(name));
  return [{ fight, seat, mine, path: seatPath(seat), where: `Quick fight, as ${seat.name ?? "referee"}` }];
}

async function lookAround(
  loggedIn: boolean,
  seats: Seat[],
): Promise<{ listed: Listed[]; gone: Seat[]; challenges: Asked[] }> {
  const [{ turns, challenges }, ...held] = await Promise.all([
    loggedIn ? api<{ turns: Turn[]; challenges: Asked[] }>("GET", "/account/turns") : { turns: [], challenges: [] },
    ...seats.map(lookAt),
  ]);
  const own = turns.map((fight) => ({
    fight,
    mine: fight.mine,
    path: `/fights/${fight.id}`,
    where: fight.community.name,
  }));
  const dueAt = ({ fight: { deadline } }: Listed): number => (deadline ? Date.parse(deadline) : Number.MAX_VALUE);
  return {
    challenges,
    listed: [...own, ...held.flat()].sort((one, other) => dueAt(one) - dueAt(other)),
    gone: seats.filter((_, index) => held[index]?.length === 0),
  };
}

function stateOf({ fight: { status, waitingFor, reason }, mine }: Listed): string {
  if (status === "finished") return reason ?? "Finished.";
  return mine.length > 0 ? `Your turn, ${listOf(mine)}.` : `Waiting for ${listOf(waitingFor) || "the referee"}.`;
}

function Fights({ heading, listed }: { heading: string; listed: Listed[] }): ReactNode {
  const { forget } = useSeats();
  if (listed.length === 0) return null;
  return (
    <section className="stack" aria-label={heading}>
      <h2>{heading}</h2>
      <ol className="turns stack plain">
        {listed.map((each) => {
          const { fight, path, where, seat } = each;
          const names = versus(fight.fighters);
          return (
            <li key={path} className="card spread">
              <div>
                <h3>
                  <a href={`#${path}`}>{names}</a>
                </h3>
                <p className="hint">
                  {fight.title} · {where}
                </p>
                <p>
                  {stateOf(each)} {fight.clock === "paused" && "The clock is paused."}
                  {fight.deadline && (
                    <strong>
                      {fight.clock === "overdue" ? "Overdue since" : "Due by"} <Time at={fight.deadline} />
                    </strong>
                  )}
                </p>
              </div>
              {seat && fight.status === "finished" && (
                <button type="button" className="small" aria-label={`Forget ${names}`} onClick={() => forget([seat])}>
                  Forget
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export default function Turns(): ReactNode {
  const { account, error, retry } = useAccount();
  const { seats, forget } = useSeats();
  const answer = useSWR(
    account === undefined ? null : ["turns", account?.id, seats],
    () => lookAround(account !== null, seats),
    { ...RETRYING, refreshInterval: LOOK_EVERY, keepPreviousData: true },
  );
  const gone = answer.data?.gone;
  const tidy = useEffectEvent(forget);
  useEffect(() => {
    if (gone?.length) tidy(gone);
  }, [gone]);
  return (
    <Page title="My turn" lead="Every fight and challenge that waits for you, the most urgent first." narrow>
      <Loaded answer={account === undefined ? { error, mutate: retry } : answer}>
        {({ listed, challenges }) => {
          const waiting = listed.filter(({ mine }) => mine.length > 0);
          const over = listed.filter(({ fight }) => fight.status === "finished");
          return (
            <>
              {waiting.length + challenges.length === 0 && (
                <Empty title="No fight is waiting for you.">
                  <a href="#/fight">Start a fight</a>, or open a seat’s link: this browser remembers it.
                </Empty>
              )}
              <Fights heading="Waiting for you" listed={waiting} />
              <Challenges asked={challenges} />
              <Fights
                heading="Waiting for others"
                listed={listed.filter((it) => ![...waiting, ...over].includes(it))}
              />
              <Fights heading="Finished" listed={over.toReversed()} />
            </>
          );
        }}
      </Loaded>
      {account === null && (
        <p className="muted">
          <a href="#/log-in?next=%2Fturns">Log in</a> to see your communities’ fights here too.
        </p>
      )}
    </Page>
  );
}
