import type { Field, Offer } from "../../../../src/referee/offer.ts";
import { OUTCOMES } from "../../../../src/referee/verdict.ts";
import { labelOf } from "../../forms/wording.ts";
import type { Shown } from "../bout.ts";

const REASON: Field = { kind: "text", name: "reason", label: "Why, for the record" };

/** Something that staff may do, always with a reason. */
export function deed(step: string, label: string, fields: Field[] = [], fixed: Offer["fixed"] = {}): Offer {
  return { do: step, label, fixed, fields: [...fields, REASON], optional: true };
}

function overruling(names: string[]): Offer {
  const outcomes = OUTCOMES.map((value) => ({ value, label: labelOf(value) }));
  return deed("overrule", "Overrule the result", [
    { kind: "choice", name: "outcome", label: "The new outcome", choices: outcomes },
    {
      kind: "list",
      name: "winners",
      label: "The winners, if any",
      min: 0,
      max: names.length - 1,
      choices: names.map((name) => ({ value: name, label: name, costs: { [`once ${name}`]: 1 } })),
      budgets: Object.fromEntries(names.map((name) => [`once ${name}`, 1])),
    },
  ]);
}

/** The rulebook's own offers to the referee, and the steps that every rulebook has. */
export function rulingsOn({ you, status, fighters, offers, actions }: Shown): Offer[] {
  if (!you.referees) return [];
  const names = fighters.map(({ name }) => name);
  const own = offers.filter(({ by }) => by === undefined);
  const retract = actions > 0 ? [deed("retract", "Take back the last step")] : [];
  if (status === "finished") return you.overrules ? [...own, overruling(names), ...retract] : own;
  const choices = names.map((name) => ({ value: name, label: name }));
  return [
    ...own,
    ...retract,
    deed("rule", "Disqualify", [{ kind: "choice", name: "fighter", label: "Fighter", choices }], {
      ruling: "disqualify",
    }),
    deed("rule", "Void the fight", [], { ruling: "void" }),
  ];
}
