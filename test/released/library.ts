// The library's exports and their types, as the compiler sees them.
import { resolve } from "node:path";
import { API, SignatureKind, SymbolFlags, TypeFlags } from "typescript/sync";
import { shapeLines } from "./shapes.ts";

const PLAIN = { String: "string", Number: "number", Boolean: "boolean", Null: "null", NonPrimitive: "any object" };
const BUILT_IN = /^(?:Date|Uint8Array)$/;
/** A Refusal has these from Node's own Error. */
const INHERITED = ["stack", "cause"];

/** A type as a JSON Schema, whose parts may lead back to each other. */
function schemaMaker(checker) {
  const made = new Map();
  function describe(type) {
    const plain = Object.keys(PLAIN).find((flag) => type.flags & TypeFlags[flag]);
    if (plain !== undefined) return { type: PLAIN[plain] };
    if (type.flags & TypeFlags.BooleanLiteral) return { type: "boolean" };
    if (type.flags & TypeFlags.Literal) return { const: type.value };
    if (type.flags & TypeFlags.Undefined) return { anyOf: [] };
    if (type.isUnionType()) return { anyOf: type.getTypes().map(schemaOf) };
    if (!type.isObjectType() && !type.isIntersectionType()) return {};
    if (BUILT_IN.test(type.getSymbol()?.name)) return { type: type.getSymbol().name };
    if (checker.isArrayLikeType(type)) return { type: "array", items: schemaOf(type.getNumberIndexType()) };
    const fields = checker.getPropertiesOfType(type).filter(({ name }) => !INHERITED.includes(name));
    const values = type.getStringIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(checker.getTypeOfSymbol(field))])),
      required: fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name),
      additionalProperties: values && schemaOf(values),
    };
  }
  function schemaOf(type) {
    if (made.has(type.id)) return made.get(type.id);
    made.set(type.id, {});
    return Object.assign(made.get(type.id), describe(type));
  }
  return schemaOf;
}

function exportLines(checker, schemaOf, linesOf, name, symbol) {
  if (!(symbol.flags & SymbolFlags.Function)) {
    const kind = symbol.flags & SymbolFlags.Class ? "class" : "type";
    return [`${name}: is a ${kind}`, ...linesOf(name, "gives", schemaOf(checker.getDeclaredTypeOfSymbol(symbol)))];
  }
  const [signature] = checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Call);
  const parameters = signature.getParameters().flatMap((parameter, index) => {
    const { initializer, questionToken } = parameter.valueDeclaration.resolve();
    const at = `${name}() argument${index + 1}`;
    const need = `${at}: is ${initializer || questionToken ? "optional" : "required"}`;
    return [need, ...linesOf(at, "takes", schemaOf(checker.getTypeOfSymbol(parameter)))];
  });
  const result = linesOf(`${name}() result`, "gives", schemaOf(checker.getReturnTypeOfSignature(signature)));
  return [`${name}(): is a function`, ...parameters, ...result];
}

export function libraryLines() {
  const api = new API({ cwd: resolve(".") });
  try {
    const [{ checker, program }] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    const schemaOf = schemaMaker(checker);
    const library = checker.getSymbolAtLocation(program.getSourceFile(resolve("src/library/index.ts")));
    const exported = checker
      .getExportsOfModule(library)
      .map((symbol) => [symbol.name, symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol]);
    const types = exported.filter(([, { flags }]) => flags & SymbolFlags.Type);
    const names = new Map(types.map(([name, symbol]) => [schemaOf(checker.getDeclaredTypeOfSymbol(symbol)), name]));
    const linesOf = (at, verb, schema) => shapeLines(at, verb, schema, (part) => names.get(part));
    return exported.flatMap(([name, symbol]) => exportLines(checker, schemaOf, linesOf, name, symbol));
  } finally {
    api.close();
  }
}
