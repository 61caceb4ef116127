import type { FastifyReply, FastifyRequest } from "fastify";
import type * as z from "zod";
import { changeFight, type Ringside, watchFight } from "../community/fights/ring.ts";
import { accountByToken } from "../community/people/accounts.ts";
import type { Account } from "../community/rows.ts";
import type { Service } from "../community/service.ts";
import type { Reads, Writes } from "../community/storage.ts";
import { changeCommunity, openVisit, type Visit } from "../community/visit.ts";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
type ParamsOf<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** A request once it has been checked against its route's schemas. */
export interface Call<Path extends string = string, Body = unknown, Query = unknown> {
  service: Service;
  params: Record<ParamsOf<Path>, string>;
  body: Body;
  query: Query;
  token: string | undefined;
  idempotencyKey: string | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

interface Described<Body extends z.ZodType, Query extends z.ZodType, Answer extends z.ZodType> {
  summary: string;
  body?: Body;
  query?: Query;
  /** Absent for an answer with no body. */
  answer?: Answer;
  /** The answer is text of this type, not JSON. */
  contentType?: string;
  /** It answers 201. */
  creates?: true;
  /** It answers 303. */
  redirects?: true;
  /** Its body may hold a transcript or a roster. */
  large?: true;
  /** It honours an Idempotency-Key. */
  repeatable?: true;
  /** Its answer's `token` is a log-in, which the web app gets as a cookie. */
  logsIn?: true;
}

/** Everything about one route: the server, the checks and the OpenAPI description are all made from it. */
export interface Route extends Described<z.ZodType, z.ZodType, z.ZodType> {
  method: Method;
  path: string;
  /** Who may knock. What they may then do is for the use case to say. */
  door: "anyone" | "account" | "member" | "fight";
  run(call: Call, account: Account | undefined): Promise<unknown>;
}

/** A GET only reads. Anything else runs in one transaction, under its community's or its fight's lock. */
type Db<M extends Method> = M extends "GET" ? Reads : Writes;

interface Openings<M extends Method> {
  anyone: Service;
  account: Account;
  member: Visit<Db<M>>;
  fight: Ringside<Db<M>>;
}

type Opener<Door extends Route["door"]> = (
  method: Method,
  call: Call<"/:id/:community">,
  account: Account,
  work: (opened: Openings<Method>[Door]) => unknown,
) => Promise<unknown>;

function doorOf<Door extends Route["door"]>(door: Door, prefix: string, open: Opener<Door>) {
  return <
    M extends Method,
    Path extends string,
    Body extends z.ZodType,
    Query extends z.ZodType,
    Answer extends z.ZodType = z.ZodVoid,
  >(
    method: M,
    path: Path,
    described: Described<Body, Query, Answer>,
    work: (
      opened: Openings<M>[Door],
      call: Call<Path, z.output<Body>, z.output<Query>>,
    ) => z.input<Answer> | Promise<z.input<Answer>>,
  ): Route => ({
    ...described,
    method,
    path: prefix + path,
    door,
    run: (call, account) =>
      open(method, call as never, account as Account, (opened) => work(opened as never, call as never)),
  });
}

export const forAnyone = doorOf("anyone", "", async (_, { service }, __, work) => work(service));

export const forAccount = doorOf("account", "", async (_, __, account, work) => work(account));

export const forMember = doorOf(
  "member",
  "/communities/:community",
  async (method, { service, params }, account, work) => {
    if (method === "GET") return work(await openVisit(service, service.storage, account, params.community));
    return changeCommunity(service, account, params.community, async (visit) => work(visit));
  },
);

export const forFight = doorOf("fight", "/fights/:id", async (method, { service, params, token }, _, work) => {
  if (method === "GET") return work(await watchFight(service, params.id, token));
  return changeFight(service, params.id, token, async (side) => work(side));
});

/** Known before the body is read, so that a stranger cannot make us take in a large one. */
export async function knock(
  { door }: Route,
  service: Service,
  token: string | undefined,
): Promise<Account | undefined> {
  return door === "account" || door === "member" ? accountByToken(service, token) : undefined;
}
