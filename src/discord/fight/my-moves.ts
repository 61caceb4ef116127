import { refuse } from "../../basics/refusal.ts";
import { listOf } from "../../basics/wording.ts";
import { ringsideOf } from "../../community/outside/people.ts";
import type { FightRow } from "../../community/rows.ts";
import type { Offer } from "../../referee/offer.ts";
import { look } from "../calls.ts";
import { addressOf, button, type Message, MOST, rowsOf } from "../message.ts";
import type { Press, Reply } from "../press.ts";
import { clip, plain } from "../text.ts";
import { buttonsOf, distinct, handOf } from "./offers.ts";

const ON_PAGE = MOST.rows * MOST.buttonsInRow - 1;

/** Every move that the presser has, for their eyes alone. */
export async function pressMyMoves(press: Press): Promise<Reply> {
  const [fight = "", page] = press.address;
  const call = await look(press);
  const side = await ringsideOf(call, fight);
  const { fighters, offers } = await handOf(side, call);
  if (side.row.status === "finished" && offers.length === 0) refuse("fight-over", "This fight is over.");
  if (fighters.length === 0 && offers.length === 0) refuse("forbidden", "You have no character in this fight.");
  const { waitingFor } = side.row.summary;
  const waiting = waitingFor.length === 0 ? "" : `The fight waits for ${plain(clip(listOf(waitingFor), 500))}. `;
  const text = `${waiting}${offers.length === 0 ? "You have no move now." : "You may:"}`;
  return { tell: menuOf(side.row, offers, text, Number(page) || 0) };
}

export function menuOf(row: FightRow, offers: readonly Offer[], content: string, page: number): Message {
  const named = new Set(offers.map(({ by }) => by)).size > 1;
  const buttons = distinct(offers.flatMap((offer) => buttonsOf(row, offer, { named })));
  const pages = Math.max(1, Math.ceil(buttons.length / ON_PAGE));
  const from = (page % pages) * ON_PAGE;
  const more = pages > 1 ? [button("More moves", addressOf("moves", row.id, (page + 1) % pages))] : [];
  return { content, rows: rowsOf([...buttons.slice(from, from + ON_PAGE), ...more]) };
}
