// A JSON Schema as lines. A field is "a.b", a list's items are "a[]", and a map's values are "a.*".

const WORDS = {
  takes: { needed: "is required", not: "is optional" },
  gives: { needed: "is always given" },
};
const LIMITS = {
  maximum: ["at most", ""],
  minimum: ["at least", ""],
  maxLength: ["at most", " characters"],
  minLength: ["at least", " characters"],
  maxItems: ["at most", " items"],
  minItems: ["at least", " items"],
};

/** The plain schemas that a value may fit. */
function choicesOf(schema, root) {
  if (schema.$ref !== undefined) {
    const steps = schema.$ref.split("/").slice(1);
    const target = steps.reduce((node, key) => node?.[key], root);
    return choicesOf(target ?? {}, root);
  }
  const several = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  return several === undefined ? [schema] : several.flatMap((each) => choicesOf(each, root));
}

function kindsOf({ const: only, enum: values, type = "anything" }) {
  if (only !== undefined) return [JSON.stringify(only)];
  return values?.map((value) => JSON.stringify(value)) ?? [type].flat();
}

function limitsOf(choice) {
  const limits = Object.entries(LIMITS).filter(([key]) => Math.abs(choice[key]) < Number.MAX_SAFE_INTEGER);
  return limits.map(([key, [side, unit]]) => `takes ${side} ${choice[key]}${unit}`);
}

/**
 * `verb` is "takes" for what callers send, and "gives" for what they get.
 * A part that `nameOf` names is told once, under that name.
 */
export function shapeLines(subject, verb, root, nameOf = () => undefined) {
  const named = new Map();
  function* walk(at, schemas, above) {
    const all = [...new Set(schemas.flatMap((schema) => choicesOf(schema, root)))];
    const elsewhere = all.filter((choice) => ![undefined, at].includes(nameOf(choice)));
    for (const choice of elsewhere) named.set(nameOf(choice), choice);
    yield* elsewhere.map((choice) => `${at}: ${verb} a ${nameOf(choice)}`);
    const choices = all.filter((choice) => !elsewhere.includes(choice));
    if (choices.length === 0) return;
    const again = above.find((outer) => choices.every((choice) => outer.choices.includes(choice)));
    if (again !== undefined) return yield `${at}: ${verb} the same as ${again.at}`;
    for (const kind of choices.flatMap(kindsOf)) yield `${at}: ${verb} ${kind}`;
    // A limit on one of several forms is no limit on the value.
    const forms = all.filter(({ type }) => type !== "null");
    if (verb === "takes" && forms.length === 1) yield* limitsOf(forms[0]).map((limit) => `${at}: ${limit}`);
    const inside = (suffix, inner) => walk(at + suffix, inner, [...above, { at, choices }]);
    const partsIn = (key) => choices.flatMap((each) => (typeof each[key] === "object" ? each[key] : []));
    yield* inside("[]", [...partsIn("items"), ...partsIn("prefixItems")]);
    yield* inside(".*", partsIn("additionalProperties"));
    const objects = choices.filter(({ type }) => type === "object");
    for (const name of new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)))) {
      const word = WORDS[verb][objects.every(({ required }) => required?.includes(name)) ? "needed" : "not"];
      if (word !== undefined) yield `${at}.${name}: ${word}`;
      const forms = objects.flatMap(({ properties }) => properties?.[name] ?? []);
      yield* inside(`.${name}`, forms);
    }
  }
  const lines = [...walk(subject, [root], [])];
  for (const [name, choice] of named) lines.push(...walk(name, [choice], []));
  return lines;
}

/** The fields of a value that was printed. Those under a key of `whole` are its own affair. */
export function fieldLines(at, value, whole = []) {
  if (value === null) return [];
  if (Array.isArray(value)) return [`${at}: has array`, ...value.flatMap((each) => fieldLines(`${at}[]`, each, whole))];
  if (typeof value !== "object") return [`${at}: has ${typeof value}`];
  const fields = Object.entries(value).flatMap(([key, inner]) =>
    whole.includes(key) ? `${at}.${key}: is there` : fieldLines(`${at}.${key}`, inner, whole),
  );
  return [`${at}: has object`, ...fields];
}
