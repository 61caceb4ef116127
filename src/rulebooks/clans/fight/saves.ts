import { refuse } from "../../../basics/refusal.ts";
import type { Dice } from "../../../dice/source.ts";
import type { Cat, Event, Fallen, Saves, State } from "../kinds.ts";
import { isKnockedOut } from "./cats.ts";

const SAVES_ON = 10;
const SAVES_NEEDED = 3;

export interface Save {
  face: number;
  saves: Saves;
  status: Fallen;
}

export function rollSave({ successes, failures }: Saves, dice: Dice): Save {
  const [face = 0] = dice.roll("death-save", 1, 20);
  const saves = face >= SAVES_ON ? { successes: successes + 1, failures } : { successes, failures: failures + 1 };
  if (saves.successes >= SAVES_NEEDED) return { face, saves, status: "stable" };
  return { face, saves, status: saves.failures >= SAVES_NEEDED ? "doomed" : "dying" };
}

export function describeSave(name: string, { face, saves, status }: Save): string {
  const count = `${saves.successes} passed, ${saves.failures} failed`;
  const rolled = `${name}'s death save: ${face}, ${face >= SAVES_ON ? "a success" : "a failure"} (${count}).`;
  if (status === "stable") return `${rolled} ${name} is stable.`;
  return status === "doomed" ? `${rolled} Its player chooses death or a scar.` : rolled;
}

export function describeFate(name: string, status: Fallen): string {
  return status === "dead" ? `${name} dies.` : `${name} lives, with a lasting injury or scar.`;
}

export function deathSave({ terms }: State, cat: Cat, dice: Dice): Event[] {
  if (!terms.deathSaves) refuse("no-death-saves", "This fight has no death saves: a cat at 0 HP is simply out.");
  if (cat.status !== "dying") {
    const why = isKnockedOut(cat) ? "has no death saves left to roll" : "is not at death's door";
    refuse("not-dying", `${cat.name} ${why}.`);
  }
  return [{ kind: "death-save", by: cat.name, ...rollSave(cat.saves, dice) }];
}

export function fate(cat: Cat, choice: "death" | "scar"): Event[] {
  if (cat.status !== "doomed")
    refuse("not-doomed", `${cat.name} has no choice to make: that takes three failed saves.`);
  return [{ kind: "fate", by: cat.name, status: choice === "death" ? "dead" : "scarred" }];
}
