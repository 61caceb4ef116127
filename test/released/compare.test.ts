import { expect, test } from "vitest";
import * as z from "zod";
import { compare } from "./compare.ts";
import { shapeLines } from "./shapes.ts";
import { promisedOf } from "./surfaces.ts";

const FIGHTER = { name: z.string().max(40), size: z.enum(["small", "large"]).optional(), xp: z.int().optional() };
const linesOf = (verb, fields) => shapeLines("body", verb, z.toJSONSchema(z.object(fields), { io: "input" }));
const after = (verb, change) => compare(linesOf(verb, FIGHTER), linesOf(verb, { ...FIGHTER, ...change }));

test("nothing differs from itself", () => {
  expect(after("takes", {})).toEqual({ broken: [], added: [] });
});

test.each([
  ["takes", { xp: z.int() }, "no longer body.xp: is optional"],
  ["takes", { side: z.string() }, "newly body.side: is required"],
  ["takes", { size: z.enum(["small"]).optional() }, 'no longer body.size: takes "large"'],
  ["takes", { name: z.string().max(39) }, "no longer body.name: takes at most 40 characters"],
  ["takes", { xp: z.int().min(0).optional() }, "newly body.xp: takes at least 0"],
  ["takes", { xp: z.string().optional() }, "no longer body.xp: takes integer"],
  ["gives", { name: z.string().optional() }, "no longer body.name: is always given"],
  ["gives", { name: z.string().nullable() }, "newly body.name: gives null"],
])("broken %#: what it %s", (verb, change, line) => {
  expect(after(verb, change).broken).toEqual([line]);
});

test.each([
  ["takes", { name: z.string().max(40).optional() }],
  ["takes", { name: z.string().max(80) }],
  ["takes", { size: z.string().optional(), xp: z.number().optional() }],
  ["takes", { mods: z.array(z.object({ bonus: z.int().max(5) })).optional() }],
  ["gives", { side: z.string() }],
  ["gives", { size: z.enum(["small", "large", "huge"]).optional() }],
])("only new %#: what it %s", (verb, change) => {
  const { broken, added } = after(verb, change);
  expect(broken).toEqual([]);
  expect(added).not.toEqual([]);
});

test("a limit that was raised cannot come down again", () => {
  const [low, high] = [40, 80].map((most) => linesOf("takes", { name: z.string().max(most) }));
  expect(compare([...low, ...high], high).broken).toEqual([]);
  expect(compare([...low, ...high], low).broken).toEqual(["no longer body.name: takes at most 80 characters"]);
});

test.each([
  ["library", "tally(): is a function", "tally() argument3: is required"],
  ["commands", "dicewarden tally --sheets: has a value", "dicewarden tally --key: is required"],
  ["api", "/fights POST 201.seats: is always given", "/fights POST query:key: is required"],
  ["rulebook-file", "file.gauges: takes object", "file.author: is required"],
])("the real list of %s notices a loss and a new demand", (surface, lost, demand) => {
  const promised = promisedOf(surface);
  const today = [...promised.filter((line) => line !== lost), demand];
  expect(compare(promised, today).broken).toEqual([`no longer ${lost}`, `newly ${demand}`]);
});
