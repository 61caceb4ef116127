// Checks the rules of docs/architecture.md. Usage: node scripts/layers.js [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";

const PURE = ["basics", "dice", "transcripts", "referee", "rulebooks", "tally", "odds", "record", "reports"];
const LAYERS = [...PURE, "community", "store", "server", "discord", "discourse", "cli"];

/** `from "x"`, `import "x"`, `import("x")` and `require("x")`, type imports included. */
const IMPORT = /(?:^(?:import|export|\})[^"\n]*\bfrom |^import |\b(?:import|require)\()["']([^"']+)["']/gm;
/** Node's globals, the clock and unseeded chance. */
const IMPURE =
  /\b(?:process\.[a-z]\w+|Buffer\.\w+|console\.\w+|Date\.now|new Date\(\)|DateTime\.now|Math\.random|setTimeout\(|fetch\()/;

const source = process.argv[2] ?? "src";
const files = readdirSync(source, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path));
const rulebooks = [...new Set(files.flatMap((file) => /^rulebooks\/(?!common\/)([^/]+)\//.exec(file)?.[1] ?? []))];

function importFault(file, specifier) {
  const [layer, folder] = file.split("/");
  if (!specifier.startsWith("."))
    return isBuiltin(specifier) && PURE.includes(layer) && `is pure, but imports ${specifier}`;
  const [toLayer, toFolder] = posix.join(posix.dirname(file), specifier).split("/");
  if (LAYERS.indexOf(toLayer) > LAYERS.indexOf(layer)) return `imports ${specifier}, from a later layer`;
  const intoRulebook = toLayer === "rulebooks" && rulebooks.includes(toFolder);
  const mayKnowIt = layer === "rulebooks" && (folder === toFolder || folder === "registry.ts");
  return intoRulebook && !mayKnowIt && `imports the ${toFolder} rulebook, which only the registry may`;
}

function faultsOf(file) {
  const [layer] = file.split("/");
  if (!LAYERS.includes(layer)) return ["is in no layer"];
  const code = readFileSync(join(source, file), "utf8").replace(/^\s*(?:\/\/|\/?\*).*/gm, "");
  const impure = PURE.includes(layer) && IMPURE.exec(code)?.[0];
  const named = layer !== "rulebooks" && rulebooks.find((id) => code.includes(`"${id}"`));
  return [
    ...[...code.matchAll(IMPORT)].map(([, specifier]) => importFault(file, specifier)),
    impure && `is pure, but uses ${impure}`,
    named && `names the ${named} rulebook`,
  ].filter(Boolean);
}

const faults = files.flatMap((file) => faultsOf(file).map((fault) => `${file} ${fault}`));
if (files.length === 0) faults.push(`${source} has no source files`);
console.log(faults.join("\n") || `The layers hold in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
