import * as z from "zod";
import { parseDate } from "../../../basics/dates.ts";
import { refuse } from "../../../basics/refusal.ts";
import { countColumn, dateCell, dateColumn, markColumn } from "../../../referee/balances.ts";
import { nameSchema, type Parsed } from "../../../referee/schema.ts";
import type { Balance } from "../../../referee/upkeep.ts";
import type { ProctorKinds } from "../kinds.ts";
import { DEAD, EXILED, WOUNDED, woundsOf } from "./death.ts";
import { BLACKLISTED, CAUGHT } from "./penalties.ts";
import { ASSASSIN, CERTIFIED, registrationOf } from "./registers.ts";
import { SERVICE, serviceOf } from "./service.ts";

const damage: Balance<ProctorKinds> = {
  columns: () => ({
    damage: z
      .int()
      .min(0)
      .max(10_000)
      .optional()
      .meta({ headings: ["damage taken", "hp lost"] }),
  }),
  open: ({ name }, values) => ({
    effects: values.damage
      ? [{ on: { character: name }, mark: WOUNDED, detail: { damage: Number(values.damage) } }]
      : [],
  }),
  read: ({ name }, books) => ({ damage: woundsOf(books, name) }),
};

const registration: Balance<ProctorKinds> = {
  columns: () => ({
    assassin: z
      .union([z.boolean(), z.enum(["listed", "unlisted"])])
      .optional()
      .meta({ headings: ["registered assassin"] }),
  }),
  open: ({ name }, { assassin }) => ({
    effects: assassin ? [{ on: { character: name }, mark: ASSASSIN, detail: { listed: assassin !== "unlisted" } }] : [],
  }),
  read({ name }, books) {
    const registered = registrationOf(books, name);
    return { assassin: registered === "none" ? false : registered };
  },
};

const serviceColumns = () => ({
  serves: nameSchema()
    .optional()
    .meta({ headings: ["slave of", "owned by"] }),
  servesSince: dateColumn("service began"),
  servesUntil: dateColumn("service ends", "slave until"),
});

/** On the standard terms. */
const service: Balance<ProctorKinds> = {
  columns: serviceColumns,
  open({ name }, values, books) {
    const { serves, servesSince, servesUntil } = values as Parsed<typeof serviceColumns>;
    if (serves === undefined && servesUntil === undefined) return { effects: [] };
    if (serves === undefined || servesUntil === undefined) {
      refuse("invalid-value", `${name}'s term of service needs both "Serves" and "Serves until".`);
    }
    const began = servesSince === undefined ? books.now : parseDate(servesSince, books.timezone, "Serves since");
    const until = parseDate(servesUntil, books.timezone, "Serves until");
    const detail = { owner: books.character(serves).name, began };
    return { effects: [{ on: { character: name }, mark: SERVICE, until, detail }] };
  },
  read({ name }, books) {
    const { owner, began, until } = serviceOf(books, name) ?? {};
    return { serves: owner, servesSince: dateCell(began), servesUntil: dateCell(until) };
  },
};

export const balances: Balance<ProctorKinds>[] = [
  damage,
  markColumn("certified", CERTIFIED, ["certified proctor"]),
  registration,
  service,
  markColumn("dead", DEAD, ["deceased"]),
  markColumn("exiled", EXILED),
  countColumn("caughtCheating", CAUGHT),
  markColumn("blacklisted", BLACKLISTED),
];
