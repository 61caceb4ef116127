import * as z from "zod";
import { Refusal } from "../basics/refusal.ts";
import { excerpt, listOf, suggestion } from "../basics/wording.ts";

export type Json = string | number | boolean | null | undefined | readonly Json[] | { readonly [key: string]: Json };
export type Fields = Record<string, unknown>;
export type Path = readonly PropertyKey[];

/**
 * The keys of a sheet, the terms, the house options or a step. Give each a `.describe()`: the docs are made from it.
 * It is a function so that a command builds only the schemas that it uses.
 */
export type Shape = () => z.ZodRawShape;
export type Parsed<S extends Shape> = z.output<z.ZodObject<ReturnType<S>>>;

/** A house option whose default is our assumption, where the community's text has a hole. */
export function gap<S extends z.ZodType>(schema: S, meaning: string): S {
  return schema.meta({ description: meaning, assumed: true });
}

let anyName: z.ZodType<string, unknown> | undefined;

/** YAML reads the name 77 as a number. A form offers the names that a community has for what the name is `of`. */
export function nameSchema(of?: "character" | "group" | "place"): z.ZodType<string, unknown> {
  anyName ??= z.preprocess(
    (name) => (typeof name === "number" ? String(name) : name),
    z.string().trim().min(1).max(100),
  );
  return of === undefined ? anyName : anyName.meta({ names: of });
}

/** A value that does not fit its schema. The path lets the file's reader name the line. */
export class Misfit extends Refusal {
  readonly path: Path;

  constructor(code: string, message: string, path: Path) {
    super(code, message);
    this.path = path;
  }
}

const built = new WeakMap<Shape, z.ZodObject>();

export function schemaOf<S extends Shape>(shape: S): z.ZodObject<ReturnType<S>> {
  const schema = built.get(shape) ?? z.strictObject(shape());
  built.set(shape, schema);
  return schema as z.ZodObject<ReturnType<S>>;
}

/** The value with its defaults filled in. `under` is where the value stands in its file. */
export function fit<S extends z.ZodType>(schema: S, value: unknown, under: Path = []): z.output<S> {
  const result = schema.safeParse(value, { error: complaint });
  if (result.success) return result.data;
  const issue = mostTelling(result.error.issues);
  const path = [...under, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const where = path.length > 0 ? `In ${makePath(path)}, there` : "There";
    throw new Misfit("unknown-key", `${where} ${issue.message}`, [...path, ...issue.keys.slice(0, 1)]);
  }
  const message = `${path.length > 0 ? makePath(path) : "It"} ${issue.message}`;
  throw new Misfit("invalid-value", /[.?]$/.test(message) ? message : `${message}.`, path);
}

/** "fighters 2 › dice", counting as people do. */
export function makePath(path: Path): string {
  return path
    .map((key, index) => (typeof key === "number" ? ` ${key + 1}` : `${index > 0 ? " › " : ""}${String(key)}`))
    .join("")
    .trim();
}

/** A misspelt key also makes the real key go missing: the spelling is the cause. */
function mostTelling(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  if (issue.code !== "invalid_union") return issue;
  const ofItsKind = issue.errors.filter((branch) => !branch.some(isOtherKind));
  const closest = ofItsKind.toSorted((a, b) => a.length - b.length)[0];
  if (closest === undefined) return issue;
  const inner = mostTelling(closest);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

function isOtherKind(issue: z.core.$ZodIssue): boolean {
  return issue.path.length === 0 && (issue.code === "invalid_type" || issue.code === "invalid_value");
}

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  tuple: "a list, such as [a, b]",
  object: "a set of keys and values",
  record: "a set of keys and values",
};

function shown(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a set of keys";
  return typeof value === "string" ? `"${excerpt(value, 40)}"` : String(value);
}

/** The end of a sentence that begins with the key. A schema's own messages read the same way: "must look like 4d50". */
function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "unrecognized_keys": {
      const key = issue.keys[0] ?? "";
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `is no key "${excerpt(key, 40)}"${suggestion(key, known)}`;
    }
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? issue.expected}, but is ${shown(issue.input)}${onQuotes(issue)}`;
    case "invalid_value": {
      const typed = typeof issue.input === "string" ? issue.input : shown(issue.input);
      return `cannot be ${shown(issue.input)}${suggestion(typed, issue.values.map(String))}`;
    }
    case "too_big":
      return outOfRange(issue.origin, `${issue.inclusive ? "at most" : "under"} ${issue.maximum}`, issue.input);
    case "too_small":
      return outOfRange(issue.origin, `${issue.inclusive ? "at least" : "over"} ${issue.minimum}`, issue.input);
    case "invalid_union":
      return `must be ${listOf([...new Set(issue.errors.flat().flatMap(allowed))], "or") || "something else"}, but is ${shown(issue.input)}`;
    default:
      return `cannot be ${shown(issue.input)}`;
  }
}

function onQuotes({ expected, input }: { expected: string; input: unknown }): string {
  const bare = expected === "boolean" ? /^(?:true|false)$/ : expected === "number" ? /^-?\d+(?:\.\d+)?$/ : undefined;
  return typeof input === "string" && bare?.test(input) ? "; leave out the quotes" : "";
}

function outOfRange(origin: string, bound: string, value: unknown): string {
  if (origin === "array") return `must list ${bound}`;
  if (value === "") return "is empty";
  return origin === "string" ? `must have ${bound} characters` : `must be ${bound}, but is ${shown(value)}`;
}

function allowed(issue: z.core.$ZodIssue): string[] {
  if (issue.code === "invalid_value") return issue.values.map(String);
  return issue.code === "invalid_type" ? [KINDS[issue.expected] ?? issue.expected] : [];
}
