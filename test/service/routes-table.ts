import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { PASSWORD } from "../support/service.ts";
import { forum, reason, SHEET, SPAR, SPAR_LOG } from "./routes-world.ts";

const OWNER = ["owner"];
const STAFF = [...OWNER, "staff"];
const REFEREES = [...STAFF, "referee"];
/** The player has a part in whatever the route is about. The bystander is a player who has none. */
const PLAYER = ["player"];
const MEMBERS = [...REFEREES, ...PLAYER, "bystander"];
const FOUNDERS = ["owner", "outsider"];
const ACCOUNTS = [...MEMBERS, "banned", "outsider"];
export const EVERYONE = [...ACCOUNTS, "nobody"];

const IN = "/api/v1/communities/{community}";
const CUP = `${IN}/tournaments/{tournament}`;

/**
 * Each route, who may use it, and a request that is valid for them.
 * `body` may be made from the world and the caller. `at` says which of the world's ids a path's parameter takes,
 * where it is not the one of the same name. `refused` is the status for the others, where it is not the usual one.
 */
export const TABLE = {
  "GET /healthz": { may: EVERYONE },
  "GET /api/v1/openapi.json": { may: EVERYONE },
  "GET /api/v1/rulebooks": { may: EVERYONE },
  "POST /api/v1/tally": { may: EVERYONE, body: { text: SPAR_LOG } },
  "POST /api/v1/fights": { may: EVERYONE, body: ({ script }) => script },

  "GET /api/v1/fights/{id}": { may: MEMBERS },
  "GET /api/v1/fights/{id}/record": { may: MEMBERS },
  "GET /api/v1/fights/{id}/odds": { may: MEMBERS },
  "GET /api/v1/fights/{id}/events": { may: MEMBERS },
  "POST /api/v1/fights/{id}/actions": [
    { may: PLAYER, body: { do: "initiative" } },
    { may: PLAYER, body: { do: "initiative", as: "Asha" } },
    { may: REFEREES, body: { do: "rule", ruling: "void", reason } },
    { may: REFEREES, body: { do: "retract", reason } },
    { may: REFEREES, body: { do: "warn", fighter: "Boro", reason } },
  ],
  // Only a quick fight has seats, and its referee's are tried with the staff's other steps.
  "POST /api/v1/fights/{id}/seats": { may: [], body: { fighter: "Asha", reason } },
  "POST /api/v1/fights/{id}/clock": { may: REFEREES, body: { do: "pause", reason } },
  "POST /api/v1/fights/{id}/hidden-texts": { may: STAFF, body: { entry: 1, reason } },
  "POST /api/v1/fights/{id}/disputes": { may: PLAYER, body: { text: "Unfair." } },

  "GET /api/v1/links/{code}": { may: EVERYONE },
  "POST /api/v1/links/{code}": {
    may: EVERYONE,
    body: (_, who) => (who === "nobody" ? { username: "new", password: PASSWORD } : {}),
  },
  "POST /api/v1/sessions": { may: EVERYONE, body: { username: "visitor", password: PASSWORD } },
  "DELETE /api/v1/sessions/current": { may: ACCOUNTS },
  "GET /api/v1/account": { may: ACCOUNTS },
  "PATCH /api/v1/account": { may: ACCOUNTS, body: { email: "new@example.org" } },
  "POST /api/v1/account/password": { may: ACCOUNTS, body: { password: PASSWORD, newPassword: "another password" } },
  "POST /api/v1/account/erasure": { may: ACCOUNTS, body: { password: PASSWORD } },
  "GET /api/v1/account/turns": { may: ACCOUNTS },
  "GET /api/v1/account/tokens": { may: ACCOUNTS },
  "POST /api/v1/account/tokens": { may: ACCOUNTS, body: { name: "A bot" } },
  "DELETE /api/v1/account/tokens/{token}": { may: PLAYER, refused: 404 },
  "POST /api/v1/account/calendar": { may: ACCOUNTS },
  "GET /api/v1/calendars/{secret}": { may: EVERYONE },
  "POST /api/v1/founder-links": { may: FOUNDERS },
  "POST /api/v1/communities": { may: FOUNDERS, body: { name: "The Isles", rulebook: "isles" } },

  "GET /api/v1/log-ins": { may: EVERYONE },
  "POST /api/v1/log-ins/discord": [{ may: EVERYONE }, { may: ACCOUNTS, body: { link: true } }],
  "GET /api/v1/log-ins/discord/callback": { may: EVERYONE },
  "GET /api/v1/account/identities": { may: ACCOUNTS },
  "DELETE /api/v1/account/identities/{identity}": { may: PLAYER, refused: 404 },
  [`GET ${IN}/places`]: { may: MEMBERS },
  [`DELETE ${IN}/places/{place}`]: { may: OWNER },
  [`POST ${IN}/forums`]: { may: OWNER, body: forum(2) },
  [`POST ${IN}/places/{place}/links`]: { may: MEMBERS, body: { username: "ann" } },
  [`GET ${IN}/undelivered`]: { may: STAFF },
  [`POST ${IN}/undelivered/retries`]: { may: STAFF },
  [`DELETE ${IN}/undelivered/{message}`]: { may: STAFF },

  [`GET ${IN}`]: { may: MEMBERS },
  [`PATCH ${IN}`]: { may: OWNER, body: { timezone: "Europe/Paris" } },
  [`GET ${IN}/rules`]: { may: MEMBERS },
  [`GET ${IN}/rulebook`]: { may: MEMBERS },
  [`PUT ${IN}/rulebook`]: { may: STAFF, body: { source: TEMPLATES[0].text, reason } },
  [`GET ${IN}/members`]: { may: MEMBERS },
  [`PATCH ${IN}/members/{member}`]: [
    { may: STAFF, body: { banned: true, reason } },
    { may: OWNER, body: { role: "referee", reason } },
  ],
  [`POST ${IN}/members/{member}/reset-links`]: { may: OWNER, body: { reason } },
  [`GET ${IN}/invitations`]: { may: STAFF },
  [`POST ${IN}/invitations`]: [
    { may: STAFF, body: { role: "referee" } },
    { may: OWNER, body: { role: "staff" } },
  ],
  [`DELETE ${IN}/invitations/{invitation}`]: { may: STAFF },
  [`GET ${IN}/queue`]: { may: REFEREES },
  [`POST ${IN}/queue/{task}/close`]: { may: REFEREES, body: { reason } },
  [`POST ${IN}/hidden-texts`]: ["task", "transcript", "scene"].map((what) => ({
    may: STAFF,
    body: ({ ids }) => ({ kind: what === "task" ? "dispute" : what, id: ids[what], reason }),
  })),
  [`GET ${IN}/log`]: { may: MEMBERS },

  [`GET ${IN}/characters`]: { may: MEMBERS },
  [`POST ${IN}/characters`]: [
    { may: MEMBERS, body: { name: "Emba", sheet: SHEET } },
    { may: STAFF, body: ({ ids }) => ({ name: "Emba", sheet: SHEET, player: ids.member }) },
  ],
  [`GET ${IN}/characters/{character}`]: { may: MEMBERS },
  [`PATCH ${IN}/characters/{character}`]: { may: STAFF, body: { aliases: ["Ash"], reason } },
  [`GET ${IN}/roster`]: { may: MEMBERS },
  [`POST ${IN}/roster`]: { may: STAFF, body: { csv: "Name,Dice\nEmba,2d20\n" } },
  [`GET ${IN}/leaderboard`]: { may: MEMBERS },
  [`GET ${IN}/books`]: { may: MEMBERS },
  [`POST ${IN}/books/audit`]: { may: STAFF },
  [`GET ${IN}/postings`]: { may: MEMBERS },
  [`POST ${IN}/postings`]: {
    may: STAFF,
    body: { effects: [{ on: { group: "The Watch" }, count: "gold", by: 5 }], reason },
  },
  [`POST ${IN}/postings/{posting}/reverse`]: { may: STAFF, body: { reason } },

  [`GET ${IN}/scenes`]: { may: MEMBERS },
  [`POST ${IN}/scenes`]: { may: MEMBERS, body: { name: "The ford" } },
  [`GET ${IN}/scenes/{scene}`]: { may: MEMBERS },
  [`GET ${IN}/scenes/{scene}/record`]: { may: MEMBERS },
  [`POST ${IN}/scenes/{scene}/procedures`]: [
    { may: STAFF, body: { do: "certify", character: "Thornwick", reason } },
    { may: MEMBERS, body: { do: "check-log", has: [] } },
    { may: PLAYER, body: { do: "check-log", has: [], as: "Asha" } },
  ],
  [`POST ${IN}/scenes/{scene}/hidden-texts`]: { may: STAFF, body: { entry: 1, reason } },
  [`GET ${IN}/fights`]: { may: MEMBERS },
  [`GET ${IN}/challenges`]: { may: MEMBERS },
  [`POST ${IN}/challenges`]: {
    may: PLAYER,
    body: ({ ids }) => ({ type: "spar", fighters: ["Asha", "Quill"], scene: ids.scene }),
  },
  [`GET ${IN}/challenges/{challenge}`]: { may: MEMBERS },
  [`GET ${IN}/challenges/{challenge}/odds`]: { may: MEMBERS },
  [`GET ${IN}/dice`]: { may: MEMBERS },
  [`PATCH ${IN}/challenges/{challenge}`]: { may: PLAYER, body: { terms: { target: 30 } } },
  [`POST ${IN}/challenges/{challenge}/accept`]: { may: PLAYER },
  [`POST ${IN}/challenges/{challenge}/decline`]: { may: PLAYER },
  [`POST ${IN}/challenges/{challenge}/ruling`]: { may: REFEREES, body: { ruling: "call-off", reason } },

  [`GET ${IN}/transcripts`]: { may: MEMBERS },
  [`POST ${IN}/transcripts`]: { may: MEMBERS, body: ({ ids }) => ({ text: SPAR_LOG, scene: ids.scene }) },
  [`GET ${IN}/transcripts/{transcript}`]: { may: [...REFEREES, ...PLAYER] },
  [`POST ${IN}/transcripts/{transcript}/approve`]: { may: REFEREES },
  [`POST ${IN}/transcripts/{transcript}/reject`]: { may: REFEREES, body: { reason } },

  [`GET ${IN}/tournaments`]: { may: MEMBERS },
  [`POST ${IN}/tournaments`]: { may: STAFF, body: { name: "The Cup", type: "spar", entrants: SPAR.fighters } },
  [`GET ${CUP}`]: { may: MEMBERS },
  [`POST ${CUP}/matches`]: { may: REFEREES, body: { fighters: SPAR.fighters } },
  [`POST ${CUP}/rounds`]: { may: REFEREES, at: { tournament: "roundOver" } },
  [`POST ${CUP}/walkovers`]: { may: STAFF, body: { to: "Asha", reason } },
  [`POST ${CUP}/reviews`]: {
    may: STAFF,
    at: { tournament: "disputed" },
    body: { fighter: "Asha", mistake: false, reason },
  },
  [`POST ${CUP}/rematches`]: { may: PLAYER, at: { tournament: "reviewed" }, body: { as: "Asha", wanted: true } },
};
