/** A term of service: what the books keep of it, and what its owner may do with it. */
import { HOUR } from "../../../basics/calendar.ts";
import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import { type ProctorBooks, procedure, untilWhen, who } from "./books.ts";

export const SERVICE = "service";
const OFFERED = "service-offered";
/** No agreement can shorten it. */
const FIRST_72_HOURS = 72 * HOUR;

export interface Service {
  servant: string;
  owner: string;
  began: number;
  until: number | undefined;
  /** The earliest time for a release match. */
  releaseFrom: number;
  releasesLeft: number;
  transferable: boolean;
  mayHarm: boolean;
  kidnapped: boolean;
}

/** Whatever the mark leaves out is as the standard terms have it. */
export function serviceOf(books: ProctorBooks, servant: string): Service | undefined {
  const mark = books.mark({ character: servant }, SERVICE);
  if (mark === undefined) return undefined;
  const { owner, began = mark.since, releaseFrom, releasesLeft = 1, ...agreed } = mark.detail ?? {};
  return {
    servant,
    owner: String(owner),
    began: Number(began),
    until: mark.until,
    releaseFrom: Math.max(Number(releaseFrom ?? 0), Number(began) + FIRST_72_HOURS),
    releasesLeft: Number(releasesLeft),
    transferable: agreed.transferable !== false,
    mayHarm: agreed.mayHarm === true,
    kidnapped: agreed.kidnapped === true,
  };
}

export function recordService({ servant, until, ...detail }: Service): Effect {
  return { on: { character: servant }, mark: SERVICE, until, detail };
}

export function endService(servant: string): Effect[] {
  return [SERVICE, OFFERED].map((clear) => ({ on: { character: servant }, clear }));
}

export function serviceOwedTo(books: ProctorBooks, owner: string, servant: string): Service {
  const { name } = books.character(servant);
  const service = serviceOf(books, name);
  const owed = service !== undefined && sameName(service.owner, owner);
  return owed ? service : refuse("not-in-service", `${name} does not serve ${owner}.`);
}

export const free = procedure({
  summary: "The owner ends a term of service early, once its first 72 hours are served.",
  fields: () => ({ servant: who("Who is set free.") }),
  decide(step, books) {
    const { servant, began } = serviceOwedTo(books, step.by, step.servant);
    const until = began + FIRST_72_HOURS;
    if (books.now < until) {
      refuse(
        "too-early",
        `${servant} cannot be freed${untilWhen({ until }, books)}: the first 72 hours are always served.`,
      );
    }
    return { working: `${step.by} sets ${servant} free.`, result: { free: true }, effects: endService(servant) };
  },
});

export const transfer = procedure({
  summary: "The owner offers a term of service to a new owner.",
  fields: () => ({ servant: who("Who serves."), to: who("The new owner.") }),
  decide(step, books) {
    const { servant, transferable, until } = serviceOwedTo(books, step.by, step.servant);
    const { name: to } = books.character(step.to);
    if (!transferable) refuse("not-transferable", `It was agreed that ${servant}'s service cannot be handed on.`);
    if (to === servant || to === step.by) refuse("invalid-target", "The new owner must be a third character.");
    return {
      working: `${step.by} offers ${servant}'s service to ${to}, who must accept its terms.`,
      result: { offeredTo: to },
      effects: [{ on: { character: servant }, mark: OFFERED, until, detail: { from: step.by, to } }],
    };
  },
});

export const acceptTransfer = procedure({
  summary: "The new owner agrees to the original terms, and takes over what is left of the service.",
  fields: () => ({ servant: who("Who serves.") }),
  decide({ by, servant: named }, books) {
    const on = { character: books.character(named).name };
    const offer = books.mark(on, OFFERED);
    if (offer?.detail?.to !== by) refuse("not-offered", `Nobody has offered ${on.character}'s service to ${by}.`);
    const service = serviceOwedTo(books, String(offer.detail.from), named);
    return {
      working: `${service.servant} now serves ${by}${untilWhen(service, books)}, on the same terms.`,
      result: { owner: by },
      effects: [{ on, clear: OFFERED }, recordService({ ...service, owner: by })],
    };
  },
});
