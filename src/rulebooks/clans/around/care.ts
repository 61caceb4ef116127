import { refuse } from "../../../basics/refusal.ts";
import type { Effect } from "../../../referee/books.ts";
import { nameSchema } from "../../../referee/schema.ts";
import { describeFate, describeSave, rollSave } from "../fight/saves.ts";
import { healingDieOf } from "../figures.ts";
import type { Cat, Saves } from "../kinds.ts";
import { rankOf, wholeBuildOf } from "../sheet.ts";
import { rollHealing } from "../skills.ts";
import { fateFields } from "../steps.ts";
import { ableCat, type ClansBooks, checkAwake, earn, levelIn, livingCat, procedure, woundsOf } from "./standing.ts";

export const heal = procedure({
  summary: "Heals a cat outside a fight: a Botany roll, then the healer's die.",
  fields: () => ({ target: nameSchema("character").optional().describe("Who is healed, if not the healer.") }),
  decide({ by, target }, books, desk) {
    const healer = ableCat(books, by);
    const patient = livingCat(books, target ?? by);
    checkAwake(books, patient.name);
    const { maxHealth } = wholeBuildOf(patient);
    const ownLoss = books.count(woundsOf(books, by, desk), "hp-lost");
    if (ownLoss >= wholeBuildOf(healer).maxHealth) refuse("knocked-out", `${by} is at 0 HP, and needs another's help.`);
    const wounds = woundsOf(books, patient.name, desk);
    const lost = books.count(wounds, "hp-lost");
    const { restores, working } = rollHealing(levelIn(healer, "bot"), healingDieOf(rankOf(healer)), desk);
    const stillLost = Math.max(0, Math.min(maxHealth, lost - restores));
    const health = maxHealth - stillLost;
    return {
      working: `${by} heals${patient.name === by ? "" : ` ${patient.name}`}: ${working}. ${patient.name} ${health} HP.`,
      result: { restored: lost - stillLost, health },
      effects: [{ on: wounds, count: "hp-lost", by: stillLost - lost }, ...earn(books, by, { bot: 1 }, desk).effects],
    };
  },
});

/** What the books must remember of a cat's death saves. */
export function afterSaves(character: string, status: Cat["status"], saves?: Saves): Effect[] {
  const on = { character };
  if (status === "dying" || status === "doomed") return [{ on, mark: "deaths-door", detail: { status, ...saves } }];
  if (status === "stable") return [{ on, clear: "deaths-door" }];
  if (status !== "dead" && status !== "scarred") return [];
  return [{ on, clear: "deaths-door" }, status === "dead" ? { on, mark: "dead" } : { on, count: "scars", by: 1 }];
}

function savesOf(books: ClansBooks, character: string): Saves & { status: unknown } {
  const detail = books.mark({ character }, "deaths-door")?.detail;
  return { status: detail?.status, successes: Number(detail?.successes ?? 0), failures: Number(detail?.failures ?? 0) };
}

export const deathSave = procedure({
  summary: "Goes on with the death saves of a cat that was still at death's door when its fight ended.",
  decide({ by }, books, desk) {
    const { status, ...saves } = savesOf(books, by);
    if (status !== "dying") refuse("not-dying", `${by} has no death save to roll.`);
    const save = rollSave(saves, desk);
    return {
      working: describeSave(by, save),
      result: { status: save.status, ...save.saves },
      effects: afterSaves(by, save.status, save.saves),
    };
  },
});

export const fate = procedure({
  summary: "The player's choice after three failed death saves, if the fight ended before it was made.",
  fields: fateFields,
  decide({ by, choice }, books) {
    if (savesOf(books, by).status !== "doomed") {
      refuse("not-doomed", `${by} has no choice to make: that takes three failed saves.`);
    }
    const status = choice === "death" ? "dead" : "scarred";
    return { working: describeFate(by, status), result: { status }, effects: afterSaves(by, status) };
  },
});
