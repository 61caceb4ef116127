// A promise is a line, "SUBJECT: FACT". These say which differences between two lists of them break a program.

const split = (line) => [line.slice(0, line.indexOf(": ")), line.slice(line.indexOf(": ") + 2)];
const LIMIT = /^takes (at most|at least) (\S+)( \w+)?$/;

function bySubject(lines) {
  const facts = new Map();
  for (const [subject, fact] of lines.map(split)) facts.set(subject, [...(facts.get(subject) ?? []), fact]);
  return facts;
}

/** The limits among some facts that are of the same kind as this one, each as how much more it allows. */
function slackOf(facts, limit) {
  const [, side, bound, unit] = LIMIT.exec(limit);
  const alike = facts.map((fact) => LIMIT.exec(fact)).filter((found) => found?.[1] === side && found[3] === unit);
  return alike.map((found) => (found[2] - bound) * (side === "at most" ? 1 : -1));
}

/** "string" for `takes "spar"`, and "number" for `takes 1` or `takes integer`. */
function widerThan(fact) {
  if (fact.startsWith('takes "')) return "takes string";
  return /^takes (?:integer|-?[\d.]+)$/.test(fact) ? "takes number" : undefined;
}

/** Whether what is so today still does all that the fact promised. */
function isKept(fact, today) {
  if (today.includes(fact) || today.includes(widerThan(fact))) return true;
  if (LIMIT.test(fact)) return today.length > 0 && slackOf(today, fact).every((slack) => slack >= 0);
  if (fact.startsWith("takes ")) return today.includes("takes anything");
  return fact === "is required" && today.includes("is optional");
}

/** Whether a new fact asks more of a caller, or hands them a kind of value that they never met. */
function isDemand([subject, fact], promised) {
  const known = promised.get(subject);
  if (fact === "is required") return known === undefined && promised.has(subject.replace(/[ .][^ .]+$/, ""));
  if (known === undefined) return false;
  if (LIMIT.test(fact)) return slackOf(known, fact).length === 0;
  return /^gives (?:null|string|number|boolean|object|array)$/.test(fact) && !known.includes("gives anything");
}

/** `broken` fails for good. `added` only needs to be written down. */
export function compare(promisedLines, todaysLines) {
  const [promised, today] = [bySubject(promisedLines), bySubject(todaysLines)];
  const written = new Set(promisedLines);
  const added = todaysLines.filter((line) => !written.has(line));
  const gone = promisedLines.filter((line) => !isKept(split(line)[1], today.get(split(line)[0]) ?? []));
  const demands = added.filter((line) => isDemand(split(line), promised));
  return { broken: [...gone.map((line) => `no longer ${line}`), ...demands.map((line) => `newly ${line}`)], added };
}
