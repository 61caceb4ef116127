import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Answer } from "../../../../src/community/fights/moves.ts";
import { ApiError, api } from "../../api/client.ts";
import { same } from "../../forms/offer.ts";
import { useAction } from "../../ui/use-action.ts";
import { store, useStored } from "../../ui/use-stored.ts";
import type { Move, Shown } from "../bout.ts";
import { pause, retryDelay } from "./waiting.ts";

const ANSWER_WITHIN = 20_000;

/** A move that has had no answer. However often it is sent, its key makes it roll once. */
interface Unanswered {
  key: string;
  body: Move["step"];
  draft: string | undefined;
}

/** `randomUUID` is missing from a page that is served over plain HTTP. */
function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.status !== 429 && error.status <= 500 && error.code !== "offline";

/** Where several move at once, as for initiative, another's move may leave the reader's own choice just as it was. */
function sameChoice(before: Shown, after: Shown, { as }: Move): boolean {
  const seen = ({ fighters, offers }: Shown): unknown => [fighters, offers.filter(({ by }) => by === as)];
  const sameRound = after.actions > before.actions && after.actions - before.actions < before.waitingFor.length;
  return as !== undefined && sameRound && same(seen(before), seen(after));
}

export function useReceipts(id: string): [string[], (receipts: string[]) => void] {
  return useStored<string[]>(`receipts ${id}`, []);
}

export function useSender(id: string, token: string | undefined, fight: Shown, look: () => Promise<Shown | undefined>) {
  const [unanswered, keep] = useStored<Unanswered | null>(`unanswered ${id} ${token ?? "member"}`, null);
  const [receipts, keepReceipts] = useReceipts(id);
  const [stuck, setStuck] = useState(false);
  const sending = useRef<AbortController>(undefined);

  async function deliver({ key, body, draft }: Unanswered): Promise<void> {
    const mine = new AbortController();
    sending.current = mine;
    try {
      for (let tries = 0; !mine.signal.aborted; tries++) {
        const signal = AbortSignal.timeout(ANSWER_WITHIN);
        const answer = await api<Answer>("POST", `/fights/${id}/actions`, { body, token, key, signal }).catch(
          (error) => {
            if (!isRefusal(error)) return undefined;
            keep(undefined);
            throw error;
          },
        );
        if (answer !== undefined) {
          keep(undefined);
          keepReceipts([...receipts, answer.receipt]);
          if (draft !== undefined) store(draft, undefined);
          return void (await look());
        }
        setStuck(true);
        await pause(retryDelay(tries + 1), mine.signal);
      }
      throw new Error("The move was not sent again. If it had already arrived, it will be shown here.");
    } finally {
      sending.current = undefined;
      setStuck(false);
    }
  }

  async function send(move: Move, seen: Shown): Promise<void> {
    const { step, as, text, draft } = move;
    const request = {
      key: randomText(),
      body: { ...step, as, text, nonce: randomText(), version: seen.actions },
      draft,
    };
    keep(request);
    try {
      await deliver(request);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      const now = await look();
      if (error.code !== "stale-version") throw error;
      if (now && sameChoice(seen, now, move)) return send(move, now);
      throw new Error("The fight moved on just before your move, so nothing was rolled. Look again, and then choose.");
    }
  }

  // A page that was closed or reloaded before the answer came takes up where it left off.
  const resumed = useAction(deliver);
  const resume = useEffectEvent(() => unanswered && void resumed.run(unanswered));
  useEffect(() => {
    resume();
    return () => sending.current?.abort();
  }, []);

  return {
    take: (move: Move): Promise<void> =>
      sending.current ? Promise.reject(new Error("Your last move is still being sent.")) : send(move, fight),
    stuck,
    giveUp(): void {
      keep(undefined);
      sending.current?.abort();
    },
    /** Why a move from before the reload was refused. */
    error: resumed.error,
  };
}
