// Checks the rules of docs/architecture.md. Usage: node scripts/layers.js [PROJECT]
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";

const PURE = ["basics", "dice", "transcripts", "referee", "rulebooks", "tally", "odds", "record", "reports"];
const LAYERS = [...PURE, "library", "community", "store", "server", "discord", "discourse", "cli"];

/** `from "x"`, `import "x"`, `import("x")` and `require("x")`, type imports included. */
const IMPORT = /(?:^(?:import|export|\})[^"\n]*\bfrom |^import |\b(?:import|require)\()["']([^"']+)["']/gm;
/** Node's globals, the clock and unseeded chance. */
const IMPURE =
  /\b(?:process\.[a-z]\w+|Buffer\.\w+|console\.\w+|Date\.now|new Date\(\)|DateTime\.now|Math\.random|(?<!function )systemDice\(|setTimeout\(|fetch\()/;

const [source, web] = ["src", "web/src"].map((folder) => join(process.argv[2] ?? ".", folder));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path));
const codeOf = (path) => readFileSync(path, "utf8").replace(/^\s*(?:\/\/|\/?\*).*/gm, "");
const files = filesIn(source);
const rulebooks = [...new Set(files.flatMap((file) => /^rulebooks\/(?!common\/)([^/]+)\//.exec(file)?.[1] ?? []))];

function importFault(file, specifier) {
  const [layer, folder] = file.split("/");
  if (!specifier.startsWith("."))
    return isBuiltin(specifier) && PURE.includes(layer) && `is pure, but imports ${specifier}`;
  const [toLayer, toFolder] = posix.join(posix.dirname(file), specifier).split("/");
  if (LAYERS.indexOf(toLayer) > LAYERS.indexOf(layer)) return `imports ${specifier}, from a later layer`;
  const intoRulebook = toLayer === "rulebooks" && rulebooks.includes(toFolder);
  const mayKnowIt = layer === "rulebooks" && (folder === toFolder || folder === "registry.ts" || folder === "files.ts");
  return intoRulebook && !mayKnowIt && `imports the ${toFolder} rulebook, which only the registry may`;
}

function faultsOf(file) {
  const [layer] = file.split("/");
  if (!LAYERS.includes(layer)) return ["is in no layer"];
  const code = codeOf(join(source, file));
  const impure = PURE.includes(layer) && IMPURE.exec(code)?.[0];
  const named = layer !== "rulebooks" && rulebooks.find((id) => code.includes(`"${id}"`));
  return [
    ...[...code.matchAll(IMPORT)].map(([, specifier]) => importFault(file, specifier)),
    impure && `is pure, but uses ${impure}`,
    named && `names the ${named} rulebook`,
  ].filter(Boolean);
}

/** The web app runs only pure layers, though it may take the types of any. */
function webFaultsOf(file) {
  const code = codeOf(join(web, file)).replace(/^import type [^;]*;/gm, "");
  const reached = [...code.matchAll(IMPORT)].flatMap(([, specifier]) => /\.\.\/src\/(.*)/.exec(specifier)?.[1] ?? []);
  const named = rulebooks.find((id) => code.includes(`"${id}"`));
  return [
    ...reached.map((path) => importFault(`${PURE.at(-1)}/page`, `../${path}`)),
    named && `names the ${named} rulebook`,
  ].filter(Boolean);
}

const faults = [
  ...files.flatMap((file) => faultsOf(file).map((fault) => `${file} ${fault}`)),
  ...filesIn(web).flatMap((file) => webFaultsOf(file).map((fault) => `web/src/${file} ${fault}`)),
];
if (files.length === 0) faults.push(`${source} has no source files`);
console.log(faults.join("\n") || `The layers hold in ${files.length + filesIn(web).length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
