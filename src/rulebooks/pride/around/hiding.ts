import { isoTime } from "../../../basics/calendar.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { escapeDiceOf } from "../lion.ts";
import { getsAway, MOST_ESCAPES } from "../rolling.ts";
import { levelIn } from "../sheet.ts";
import { arrivals, here, type PrideBooks, procedure } from "./marks.ts";

const FOUND_ON = 6;

/** A lion that was found, or has tried to escape, cannot hide again in the thread. */
export function exposure(books: PrideBooks, name: string): Effect[] {
  const on = here(books, name);
  return [
    { on, clear: "hidden" },
    { on, mark: "exposed" },
  ];
}

export const hide = procedure({
  summary:
    "Hides in the thread. A level 5 Sleuth cannot be found; a level 3 Assassin or Pathfinder rolls 1d2, and cannot be found on a 1.",
  decide({ by }, books, desk) {
    const on = here(books, by);
    if (books.mark(on, "exposed"))
      refuse("cannot-hide", `${by} was found or tried to escape, and cannot hide again in this thread.`);
    if (books.mark(on, "hidden")) refuse("already-hidden", `${by} is already hiding in this thread.`);
    const lion = books.character(by);
    const master = levelIn(lion, "sleuth") >= 5;
    const skilled = Math.max(levelIn(lion, "assassin"), levelIn(lion, "pathfinder")) >= 3;
    const [face] = skilled && !master ? desk.roll("hiding", 1, 2) : [];
    const safe = master || face === 1;
    return {
      working: `${by} hides${face === undefined ? "" : ` and rolls ${face}`}, and ${safe ? "cannot" : "can still"} be found.`,
      result: { safe },
      effects: [...arrivals(books, [by]), { on, mark: "hidden", detail: { safe } }],
    };
  },
});

export const find = procedure({
  summary: "Looks for a hidden lion: 1d10, found on 6 or more. Each hidden lion can be looked for once a thread.",
  fields: () => ({ lion: nameSchema("character").describe("Who is hiding.") }),
  decide({ by, lion }, books, desk) {
    const { name } = books.character(lion);
    const on = here(books, name);
    const hidden = books.mark(on, "hidden");
    if (hidden === undefined || name === by) refuse("not-hidden", `${name} is not hiding from ${by} in this thread.`);
    if (hidden.detail?.safe)
      refuse("cannot-be-found", `${name} cannot be found by anyone for the rest of this thread.`);
    const [face = 0] = desk.roll("finding", 1, 10);
    const found = face >= FOUND_ON;
    const effects: Effect[] = found ? exposure(books, name) : [{ on, mark: "hidden", detail: { safe: true } }];
    return {
      working: `${by} rolls ${face}: ${name} ${found ? "is found" : "stays hidden from everyone"}.`,
      result: { found },
      effects: [...arrivals(books, [by]), ...effects],
    };
  },
});

export const flee = procedure({
  summary: "A lion that was found rolls its escape dice to leave the thread. It uses one of the three tries.",
  decide({ by }, books, desk) {
    const on = here(books, by);
    if (!books.mark(on, "exposed"))
      refuse("not-found-out", `${by} has not been found hiding, and leaves by an ordinary exit.`);
    if (books.mark(on, "fighting")) refuse("in-a-fight", `${by} is in a fight, and must escape from that.`);
    if (books.count(on, "escapes") >= MOST_ESCAPES) {
      refuse("no-escapes-left", `${by} has used all ${MOST_ESCAPES} escape attempts in this thread.`);
    }
    const faces = desk.roll("escape", escapeDiceOf(books.character(by)), 10);
    const escaped = getsAway(faces, desk);
    const gone: Effect[] = escaped ? [{ on, mark: "exit", detail: { validAt: isoTime(books.now) } }] : [];
    return {
      working: `${by} rolls ${faces.join(" ")} and ${escaped ? "gets away" : "fails to get away"}.`,
      result: { escaped },
      effects: [{ on, count: "escapes", by: 1 }, ...gone],
    };
  },
});
