import { refuse } from "../../../basics/refusal.ts";
import type { Cat, ClansDesk, Event, PostAction, State } from "../kinds.ts";
import { attack } from "./attack.ts";
import { catNamed, isStanding } from "./cats.ts";
import { counter, dodge } from "./defence.ts";
import { heal } from "./heal.ts";
import { checkTurn, roundFor } from "./order.ts";
import { deathSave } from "./saves.ts";
import { afterTaking } from "./take.ts";

export function checkStanding(cat: Cat): void {
  if (isStanding(cat)) return;
  const instead = cat.status === "dying" ? ", and can only roll death saves" : "";
  refuse("out-of-fight", `${cat.name} is out of the fight${instead}.`);
}

/** One post: a cat's turn, with one roll of Strength, Dexterity or Botany at most. */
export function post(state: State, action: PostAction, desk: ClansDesk): Event[] {
  const cat = catNamed(state, action.by);
  if (action.do !== "death-save") checkStanding(cat);
  if (action.do !== "death-save" || cat.status === "dying") checkTurn(state, cat, desk);
  return asPost(state, action, false, act(state, cat, action, desk));
}

export function asPost(state: State, action: PostAction, again: boolean, events: readonly Event[]): Event[] {
  const round = roundFor(state, catNamed(state, action.by));
  return [{ kind: "post", by: action.by, action, round, again }, ...events.map((event) => ({ ...event, round }))];
}

export function act(state: State, cat: Cat, action: PostAction, desk: ClansDesk): Event[] {
  switch (action.do) {
    case "attack":
      return attack(state, cat, action, desk);
    case "dodge":
      return dodge(state, cat, action, desk);
    case "counter":
      return counter(state, cat, action, desk);
    case "heal":
      return heal(state, cat, action, desk);
    case "take":
      return afterTaking(state, cat);
    case "death-save":
      return deathSave(state, cat, desk);
  }
}
