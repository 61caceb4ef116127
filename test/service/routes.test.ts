import { Validator } from "@seriousme/openapi-schema-validator";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { statusOf } from "../../src/server/openapi.ts";
import { ROUTES } from "../../src/server/routes/index.ts";
import { everything } from "../support/people.ts";
import { DIALECTS } from "../support/stores.ts";
import { EVERYONE, TABLE } from "./routes-table.ts";
import { buildWorld } from "./routes-world.ts";

const ROUTE_BY_NAME = new Map(
  Object.values(ROUTES)
    .flat()
    .map((route) => [`${route.method} /api/v1${route.path.replace(/:(\w+)/g, "{$1}")}`, route]),
);
const ROWS = Object.entries(TABLE).flatMap(([name, rows]) => [rows].flat().map((row) => [name, row]));
const UNDO = new Error("Undo it.");

/** A member is told no. To an outsider, a community and all that is in it do not exist. */
function statusFor(who, name, { refused = 403 }) {
  if (who === "nobody") return 401;
  return who === "outsider" && /\{(community|id)\}/.test(name) ? 404 : refused;
}

describe.each(DIALECTS)("on %s", (dialect) => {
  const cleanUps = [];
  let world;
  let described;
  let untouched;

  beforeAll(async () => {
    world = await buildWorld(dialect, (cleanUp) => cleanUps.unshift(cleanUp));
    described = await world.as().get("/openapi.json");
    untouched = await everything(world.store);
  }, 120_000);

  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  }, 120_000);

  function requestFor(who, name, { body, at = {} }, ids = world.ids) {
    const [method, path] = name.split(" ");
    const { token } = world.people[who];
    return {
      method,
      url: path.replace(/\{(\w+)\}/g, (_, key) => ids[at[key] ?? key]),
      body: typeof body === "function" ? body(world, who) : body,
      headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
    };
  }

  /** Gives the status and the body, or of a stream its first part. */
  async function send(request) {
    const hangUp = new AbortController();
    const response = await world.app.inject({ ...request, payloadAsStream: true, signal: hangUp.signal });
    const type = response.headers["content-type"] ?? "";
    const stream = response.stream().on("error", () => {});
    const endless = type.includes("event-stream");
    const parts = endless ? [await new Promise((resolve) => stream.once("data", resolve))] : await stream.toArray();
    if (endless) hangUp.abort();
    const text = Buffer.concat(parts).toString();
    return { status: response.statusCode, type, text, body: type.includes("json") ? JSON.parse(text) : text };
  }

  /** Sends a request inside a transaction that is then undone, so that everyone meets the same world. */
  async function sendAndUndo(request, inspect = async () => {}) {
    if (request.method === "GET") return send(request);
    let answer;
    const inside = async (db) => {
      world.service.storage = { ...db, write: (work) => work(db) };
      answer = await send(request);
      await inspect(db);
      throw UNDO;
    };
    const thrown = await world.store.write(inside).catch((error) => error);
    world.service.storage = world.store;
    if (thrown !== UNDO) throw thrown;
    return answer;
  }

  const operations = () =>
    Object.entries(described.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    );

  test("every route has a row, and every row a route", () => {
    expect(
      operations()
        .map(([name]) => name)
        .sort(),
    ).toEqual(Object.keys(TABLE).sort());
  });

  test("the description is valid OpenAPI", async () => {
    const validator = new Validator();
    expect(await validator.validate(structuredClone(described))).toEqual({ valid: true });
    validator.resolveRefs();
    const ids = operations().flatMap(([, { operationId }]) => operationId ?? []);
    expect(new Set(ids).size).toBe(ROUTE_BY_NAME.size);
    for (const [name, { parameters = [] }] of operations()) {
      const inPath = parameters.filter((each) => each.in === "path").map((each) => `{${each.name}}`);
      expect(inPath, name).toEqual(name.match(/\{\w+\}/g) ?? []);
    }
  });

  test.each(ROWS)("%s", async (name, row) => {
    const route = ROUTE_BY_NAME.get(name);
    for (const who of row.may) {
      const { status, type, text, body } = await sendAndUndo(requestFor(who, name, row));
      expect(status, `${who}: ${text}`).toBe(route === undefined ? 200 : statusOf(route));
      expect(route?.answer?.safeParse(body).error?.issues, who).toBeUndefined();
      if (status !== 204) expect(type).toContain(route?.contentType ?? "application/json");
    }
    for (const who of EVERYONE.filter((each) => !row.may.includes(each))) {
      const { status, text, body } = await send(requestFor(who, name, row));
      expect(status, `${who}: ${text}`).toBe(statusFor(who, name, row));
      expect(body).toEqual({ code: expect.any(String), message: expect.any(String) });
    }
    if (name.includes("{community}")) await tryFromNextDoor(name, row);
    expect(await everything(world.store)).toEqual(untouched);
  });

  /** The other community's owner, by their own community's path, with this one's ids. */
  async function tryFromNextDoor(name, row) {
    const request = requestFor("outsider", name, row, { ...world.ids, community: world.otherId });
    const ours = (text) => Object.values(world.ids).filter((id) => text.includes(id));
    if (ours(JSON.stringify(request)).length > 0) {
      const { status, text } = await send(request);
      expect(status, `from next door: ${text}`).toBe(404);
      return;
    }
    const { community } = world.ids;
    const ourRows = (tables) =>
      Object.values(tables)
        .flat()
        .filter((each) => [each.community, each.id].includes(community));
    const { status, text } = await sendAndUndo(request, async (db) =>
      expect(ourRows(await everything(db))).toEqual(ourRows(untouched)),
    );
    expect(status, `from next door: ${text}`).toBeLessThan(300);
    expect(ours(text)).toEqual([]);
  }

  test("an id that cannot be one is not found", async () => {
    for (const [name, row] of ROWS.filter(([, { may }]) => may.length > 0)) {
      for (const [, key] of name.matchAll(/\{(\w+)\}/g)) {
        const { status, text } = await send(
          requestFor(row.may[0], name, row, { ...world.ids, [row.at?.[key] ?? key]: "%00'" }),
        );
        expect(status, `${name}: ${text}`).toBe(404);
      }
    }
  });

  test("every list can be read an item at a time", async () => {
    const lists = [...ROUTE_BY_NAME].filter(([, { answer }]) => answer?.shape?.items !== undefined);
    expect(lists.length).toBeGreaterThan(10);
    for (const [name] of lists) {
      const request = requestFor(name.includes("/account") ? "player" : "owner", name, {});
      const page = (query) => send({ ...request, query });
      const all = (await page({ limit: 200 })).body;
      expect([name, all.items.length > 1, all.next]).toEqual([name, true, null]);
      const pages = [(await page({ limit: 1 })).body];
      while (pages.at(-1).next !== null) pages.push((await page({ limit: 1, after: pages.at(-1).next })).body);
      expect(
        pages.map(({ items }) => items),
        name,
      ).toEqual(all.items.map((item) => [item]));
      for (const limit of [0, 201, "many"]) expect((await page({ limit })).status, name).toBe(400);
    }
  });
});
