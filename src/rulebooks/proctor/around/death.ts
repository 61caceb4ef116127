/** Death, resurrection, exile, and the wounds that outlast an aggress. */
import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { State } from "../state.ts";
import { diesIn } from "../xp.ts";
import { type ProctorBooks, procedure, who, why } from "./books.ts";

export const DEAD = "dead";
export const EXILED = "exiled";
export const WOUNDED = "wounded";
const ACCUSED = "accused-of-murder";

export function woundsOf(books: ProctorBooks, character: string): number | undefined {
  const mark = books.mark({ character }, WOUNDED);
  return mark && Number(mark.detail?.damage ?? 0);
}

function death(character: string, resurrectable: boolean): Effect[] {
  const on = { character };
  return [
    { on, mark: DEAD, detail: { resurrectable } },
    { on, clear: WOUNDED },
  ];
}

/** Only those who die against the offender of an aggress can come back. */
export function deathsAndWounds(state: State, ending: Ending): Effect[] {
  const offender = state.fighters.find(({ role }) => role === "offender");
  return state.fighters.flatMap((fighter): Effect[] => {
    const { name, status, damage, side } = fighter;
    const defending = offender !== undefined && fighter !== offender;
    if (!diesIn(state, ending, fighter)) {
      const droppedOut = defending && (status === "left" || status === "removed") && damage > 0;
      return droppedOut ? [{ on: { character: name }, mark: WOUNDED, detail: { damage } }] : [];
    }
    const murdered = defending && state.terms.offence === "murder" && side !== offender.side;
    if (!murdered) return death(name, defending);
    return [...death(name, true), { on: { character: offender.name }, mark: ACCUSED, detail: { victim: name } }];
  });
}

export const resurrect = procedure({
  summary: "Brings back someone who died against the offender of an aggress. No other death can be undone.",
  by: "staff",
  fields: () => ({ character: who("Who died.") }),
  decide({ character }, books) {
    const { name } = books.character(character);
    const on = { character: name };
    const dead = books.mark(on, DEAD) ?? refuse("not-dead", `${name} is not dead.`);
    if (dead.detail?.resurrectable !== true) {
      refuse("no-resurrection", `${name} is dead for good: only those who fall to an aggress's offender come back.`);
    }
    return { working: `${name} is resurrected.`, result: { alive: true }, effects: [{ on, clear: DEAD }] };
  },
});

export const recordDeath = procedure({
  summary: "Records a death for good that no verdict shows, such as that of a war match fought to the death.",
  by: "staff",
  fields: () => ({ character: who("Who died."), reason: why() }),
  decide({ character }, books) {
    const { name } = books.character(character);
    return { working: `${name} is dead.`, result: { alive: false }, effects: death(name, false) };
  },
});

export const convict = procedure({
  summary: "Convicts someone whose victim died in a murder aggress. The penalty is exile.",
  by: "staff",
  fields: () => ({ character: who("The murderer.") }),
  decide({ character }, books) {
    const { name } = books.character(character);
    const on = { character: name };
    if (books.mark(on, ACCUSED) === undefined) refuse("no-murder", `Nobody has died in a murder aggress by ${name}.`);
    return {
      working: `${name} is convicted of murder, and exiled.`,
      result: { exiled: true },
      effects: [
        { on, clear: ACCUSED },
        { on, mark: EXILED },
      ],
    };
  },
});

export const clericHeal = procedure({
  summary: "Records that a cleric has healed the damage of someone who dropped out of an aggress.",
  by: "staff",
  fields: () => ({ character: who("Who is healed.") }),
  decide({ character }, books) {
    const { name } = books.character(character);
    const healed = woundsOf(books, name) ?? refuse("not-wounded", `${name} has no damage to heal.`);
    return {
      working: `A cleric heals ${name}'s ${healed} damage.`,
      result: { healed },
      effects: [{ on: { character: name }, clear: WOUNDED }],
    };
  },
});
