import type { ASTNode } from "@marcbachmann/cel-js";
import { excerpt, nearest, suggestion } from "../../../basics/wording.ts";
import { makeLimit } from "../../../dice/limits.ts";
import { LIMITS } from "../limits.ts";
import { compileIndex, compileMember } from "./access.ts";
import { bonusOn, isOpponents } from "./contest.ts";
import { diceFault, parseNotation, rollDice } from "./dice.ts";
import { compileCall } from "./functions.ts";
import { compileOperator } from "./operators.ts";
import { Slip } from "./parse.ts";
import type { DiceUse, Scope } from "./scope.ts";
import {
  converted,
  DICE,
  either,
  FLAG,
  listOfType,
  makeType,
  NUMBER,
  type Run,
  type Type,
  type Typed,
  type Value,
} from "./types.ts";

const HINTS: Record<string, string> = {
  "number as flag": " Compare it, as in > 0.",
  "dice as flag": " Compare them, as in >= 4.",
  "flag as number": " To count true as 1, put it in int( ).",
  "text as number": " If it names dice, put it in roll( ).",
  "list as number": " Put it in size( ) or sum( ).",
};

/**
 * Checks the types of one formula's CEL tree, and turns it into closures. The library's own evaluator is not used:
 * it has no budget of steps, keeps whole numbers apart from fractions, and offers regular expressions.
 */
export class Compiler {
  readonly scope: Scope;
  private readonly text: string;
  /** What its dice are called. Without one, it may roll none. */
  private readonly label: string | undefined;

  constructor(scope: Scope, text: string, label: string | undefined) {
    this.scope = scope;
    this.text = text;
    this.label = label;
  }

  slip(code: string, message: string, at: ASTNode | number): never {
    throw new Slip(code, message, typeof at === "number" ? at : at.start);
  }

  quote(node: ASTNode): string {
    return excerpt(this.text.slice(node.start, node.end), 40);
  }

  compile(node: ASTNode): Typed {
    if (++this.scope.vocabulary.parts > LIMITS.formulaParts) {
      this.slip("too-large", `The formulas have over ${makeLimit(LIMITS.formulaParts)} parts in all.`, node);
    }
    switch (node.op) {
      case "value":
        return this.literal(node, node.args);
      case "id":
        return /^_+$/.test(node.args) ? this.dice(node) : this.name(node, node.args);
      case ".":
        return compileMember(this, node);
      case "[]":
        return compileIndex(this, ...node.args);
      case "call":
        return compileCall(this, node, ...node.args);
      case "rcall":
        return compileCall(this, node, node.args[0], [node.args[1], ...node.args[2]]);
      case "list":
        return this.list(node.args);
      case "map":
      case ".?":
      case "[?]":
        return this.slip("bad-formula", "A formula cannot hold a map: put it under tables.", node);
      default:
        return compileOperator(this, node);
    }
  }

  /** Compiles the node as the wanted kind. */
  as<T = Value>(node: ASTNode, wanted: Type, typed = this.compile(node)): Run<T> {
    const fitted = converted(typed, wanted);
    if (fitted === undefined) {
      const hint = HINTS[`${typed.type.kind} as ${wanted.kind}`] ?? "";
      const message = `${this.quote(node)} is ${makeType(typed.type)}, but here it must be ${makeType(wanted)}.${hint}`;
      this.slip("wrong-type", message, node);
    }
    this.checkWord(node, typed.type, wanted);
    return fitted.run as Run<T>;
  }

  /** A word that the formula spells out must be one that the other side can be. */
  checkWord(node: ASTNode, type: Type, other: Type | undefined): void {
    if (other?.kind !== "text" || other.words === undefined || other.literal) return;
    const spelt = node.op === "list" ? node.args : node.op === "?:" ? node.args.slice(1) : [node];
    if (type.kind !== "text" && type.kind !== "list") return;
    for (const each of spelt) {
      if (each.op === "?:") this.checkWord(each, type, other);
      if (each.op !== "value" || typeof each.args !== "string" || other.words.includes(each.args)) continue;
      this.slip("unknown-name", `It can never be "${excerpt(each.args)}"${suggestion(each.args, other.words)}`, each);
    }
  }

  /** Notes dice that this formula may roll, and gives their label. */
  rolls(node: ASTNode, dice: Pick<DiceUse, "count" | "sides">): string {
    const { label } = this;
    if (label === undefined)
      return this.slip(
        "no-dice-here",
        "Dice can be rolled only in steps and initiative. To roll a value once, set a gauge under when › fightStarts.",
        node,
      );
    const { text } = this;
    const bare = node.end - node.start === text.trim().length;
    this.scope.dice.push({ label, ...dice, theirs: isOpponents(text, node, label), bare, bonus: bonusOn(text, node) });
    return label;
  }

  private literal(node: ASTNode, given: unknown): Typed {
    const value = typeof given === "bigint" ? Number(given) : given;
    if (typeof value === "number") {
      if (value > LIMITS.number) this.slip("bad-formula", `A number can be at most ${makeLimit(LIMITS.number)}.`, node);
      return { type: NUMBER, run: () => value };
    }
    if (typeof value === "boolean") return { type: FLAG, run: () => value };
    if (typeof value === "string") return { type: { kind: "text", words: [value], literal: true }, run: () => value };
    return this.slip("bad-formula", `${this.quote(node)} is not a value that a formula can use.`, node);
  }

  private dice(node: ASTNode): Typed {
    const notation = parseNotation(this.text.slice(node.start, node.end));
    if (notation === undefined) return this.slip("bad-dice", `${this.quote(node)} cannot be rolled.`, node);
    const fault = diceFault(notation);
    if (fault !== undefined) this.slip("bad-dice", `${this.quote(node)} cannot be rolled: ${fault}.`, node);
    const label = this.rolls(node, { count: notation.count, sides: notation.sides });
    return { type: DICE, run: (frame) => rollDice(frame, label, notation) };
  }

  private name(node: ASTNode, name: string): Typed {
    const found = this.scope.find(name);
    if (found !== undefined) return found;
    const { vocabulary, hasMe } = this.scope;
    if (vocabulary.personal.has(name)) {
      this.slip("unknown-name", `This formula is about the whole fight, so it has no "${name}".`, node);
    }
    const names = this.scope.names();
    const dotted = [...(hasMe ? vocabulary.traits.keys() : [])].map((trait) => `me.${trait}`).concat(names);
    const ending = (word: string | undefined) => dotted.find((each) => each.split(".").slice(1).join(".") === word);
    const tails = dotted.map((each) => each.slice(each.indexOf(".") + 1));
    const meant = ending(name) ?? nearest(name, names) ?? ending(nearest(name, tails));
    const hint = meant === undefined ? suggestion(name, names) : `; did you mean "${meant}"?`;
    return this.slip("unknown-name", `There is no "${excerpt(name)}" here${hint}`, node);
  }

  /** What may stand in a list. Lists of lists could double in size at every step. */
  item(node: ASTNode): Typed {
    const typed = this.compile(node);
    if (typed.type.kind === "list") this.slip("wrong-type", "A list cannot hold lists.", node);
    return converted(typed, NUMBER) ?? typed;
  }

  private list(nodes: readonly ASTNode[]): Typed {
    let of: Type | undefined;
    const items = nodes.map((node) => {
      const { type, run } = this.item(node);
      of = either(of ?? type, type) ?? this.slip("wrong-type", "A list must hold things of one kind.", node);
      return run;
    });
    return { type: listOfType(of), run: (frame) => items.map((item) => item(frame)) };
  }
}
