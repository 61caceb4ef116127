import { suggestion } from "../../../basics/wording.ts";
import type { Path } from "../../../referee/schema.ts";
import { findTrait } from "../formula/access.ts";
import { Compiler } from "../formula/compiler.ts";
import { bounded } from "../formula/operators.ts";
import { parseFormula, plain } from "../formula/parse.ts";
import type { Scope } from "../formula/scope.ts";
import { listOfType, NUMBER, type Rolled, type Run, TEXT, type Type, type Value } from "../formula/types.ts";
import { compileFormula, flaw, reading, watched } from "./formula.ts";
import { checkName, inWords } from "./names.ts";
import { isGlobal } from "./vocabulary.ts";

const SIGN = /(?<![=!<>])[-+]?=(?!=)/;

interface Assignment {
  left: string;
  /** 1 for `+=`, -1 for `-=`, and 0 for `=`. */
  sign: number;
  value(as: Type | undefined, label: string): ReturnType<typeof compileFormula>;
}

/** `damage = 1d8 + 2`, `target.health -= damage` */
export function compileAssignment(scope: Scope, written: string, path: Path): Run<void> {
  const text = plain(written);
  if (/\n[^\S\n]*[\w.]+ *[-+]?=(?!=)/.test(text))
    flaw("bad-step", "Each step needs a line of its own that starts with a dash.", path);
  const found = SIGN.exec(text);
  if (found === null) {
    const shapes = "A step sets something, as in damage = 1d6 or target.health -= 2, or is again, endRound or draw.";
    return flaw("bad-step", shapes, path);
  }
  const left = text.slice(0, found.index).trimEnd();
  if (/[*/%]$/.test(left))
    flaw("bad-step", "Only =, += and -= can set something: write x = x * 2.", path, left.length - 1);
  const from = found.index + found[0].length;
  const source = text.slice(from).trimStart();
  const assignment: Assignment = {
    left,
    sign: { "+=": 1, "-=": -1 }[found[0]] ?? 0,
    value: (as, label) => compileFormula(scope, source, path, { as, label, from: text.length - source.length }),
  };
  return watched(text, path, 1, (left.includes(".") ? setGauge : setLocal)(scope, assignment, path));
}

function setGauge(scope: Scope, { left, sign, value }: Assignment, path: Path): Run<void> {
  const found = reading(path, 0, () => {
    const tree = parseFormula(left);
    return tree.op === "." ? findTrait(new Compiler(scope, left, undefined), tree) : undefined;
  });
  if (found === undefined || "other" in found || found.trait.set === undefined) {
    return flaw(
      "not-a-gauge",
      `Steps can change only gauges, and ${left} is not one. Add it under gauges; or for an effect, use give or clear.`,
      path,
      0,
    );
  }
  const { who } = found;
  const { type, set } = found.trait;
  if (sign !== 0 && type.kind !== "number")
    flaw("wrong-type", `${left} is not a number, so it can only be set with =.`, path, 0);
  const { run } = value(type, "roll");
  return (frame) => {
    const [whose, amount] = [who(frame), run(frame)];
    if (sign < 0 && (amount as number) < 0) frame.bout.note({ says: `taking away ${amount} adds`, slip: path });
    set(frame.bout, whose, sign < 0 ? 0 - (amount as number) : amount, sign !== 0);
  };
}

function setLocal(scope: Scope, { left: name, sign, value }: Assignment, path: Path): Run<void> {
  const known = scope.locals.get(name);
  checkName(name, path, () => known?.fixed ?? isGlobal(scope.vocabulary, name), 0);
  if (known === undefined && sign !== 0) {
    const hint = scope.vocabulary.traits.has(name)
      ? `; did you mean "me.${name}"?`
      : suggestion(name, [...scope.locals.keys()]);
    flaw("unknown-name", `Nothing has set "${name}" yet${hint}`, path, 0);
  }
  const adds = known?.type.kind === "number" || known?.type.kind === "dice";
  if (sign !== 0 && !adds) flaw("wrong-type", `${name} is not a number, so it can only be set with =.`, path, 0);
  const given = value(sign === 0 ? known?.type : NUMBER, name);
  const { slot, type } = known ?? scope.declare(name, widened(given.type), false);
  const run = sign === 0 ? given.run : added(scope.find(name)?.run as Run, given.run as Run<number>, sign);
  const label = inWords(name);
  const shown = ["number", "dice", "text", "flag"].includes(type.kind);
  return (frame) => {
    const { bout, me, slots } = frame;
    const result = run(frame);
    if (typeof result === "object") bout.counted(Array.isArray(result) ? result : result.faces);
    slots[slot] = result;
    if (!shown) return;
    const is = type.kind === "dice" ? (result as Rolled).total : (result as number | string | boolean);
    bout.note(bout.isAbout(me) ? { name: label, is } : { name: label, who: bout.nameOf(me), is });
  };
}

/** A later step may give the name another word, or fill an empty list. */
function widened(type: Type): Type {
  if (type.kind === "list") return listOfType(widened(type.of ?? NUMBER));
  return type.kind === "text" ? TEXT : type;
}

/** Dice keep their faces when something is added to them. */
function added(old: Run, amount: Run<number>, sign: number): Run {
  return (frame): Value => {
    const [value, change] = [old(frame) as number | Rolled, sign * amount(frame)];
    return typeof value === "number"
      ? bounded(value + change)
      : { faces: value.faces, total: bounded(value.total + change) };
  };
}
