import { sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Books, Character, Effect } from "../../../referee/books.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Sheet } from "../sheet.ts";
import { between, checkBounty, contractOn, refuseIfSeen } from "./contracts.ts";
import { commissionOf } from "./guilds.ts";
import { isDead, living } from "./living.ts";
import { inScene } from "./skills.ts";

type Entrant = Character<Sheet>;

export function admit(challenge: Setup<IslesKinds>, books: Books<Sheet>): { fighters: Entrant[]; effects: Effect[] } {
  for (const { name } of challenge.fighters) living(books, name);
  const [assassin, target] = challenge.fighters;
  if (challenge.type === "assassination" && assassin !== undefined && target !== undefined) {
    checkAttempt(books, assassin.name, target.name, challenge.official);
  }
  const fighters = challenge.fighters.map((fighter) => freeze(books, fighter));
  // The fight uses up whatever sneaking and thieving came before it.
  const effects = fighters.flatMap(({ name }) => {
    const on = inScene(books, name);
    return ["unseen", "exposed", "caught"].filter((mark) => books.mark(on, mark)).map((clear) => ({ on, clear }));
  });
  return { fighters, effects };
}

function checkAttempt(books: Books<Sheet>, assassin: string, target: string, proctor: string | undefined): void {
  refuseIfSeen(books, assassin, target);
  const contract = contractOn(books, assassin, target);
  if (contract === undefined) {
    refuse("no-contract", `${assassin} needs a contract on ${target}, from a guild's commander or second in command.`);
  }
  checkBounty(books, contract, target);
  if (books.mark(between(assassin, target), "consent") === undefined) {
    refuse("no-consent", `${target}'s player has not consented to an attempt by ${assassin}.`);
  }
  if (proctor === undefined) refuse("no-proctor", "An assassination needs a proctor in the room to announce it.");
}

export function asAppointed(books: Books<Sheet>, character: Entrant): Entrant {
  const { name } = character;
  return { ...character, ...(books.mark({ character: name }, "commission") && commissionOf(books, name)) };
}

function freeze(books: Books<Sheet>, fighter: Entrant): Entrant {
  const on = inScene(books, fighter.name);
  return {
    ...asAppointed(books, fighter),
    ...(books.mark(on, "exposed") && { exposed: true }),
    ...(books.mark(on, "caught") && { caught: true }),
    bodyguards: withSheets(books, fighter.bodyguards),
  };
}

/** A bodyguard who is a character fights with that character's sheet, if alive. */
function withSheets(books: Books<Sheet>, bodyguards: Sheet["bodyguards"]): Sheet["bodyguards"] {
  if (!Array.isArray(bodyguards)) return bodyguards;
  return bodyguards.flatMap((guard) => {
    const known = books.characters().find(({ name }) => typeof guard === "string" && sameName(name, guard));
    if (known === undefined) return [guard];
    const { name, dice, health, mage } = known;
    return isDead(books, name) ? [] : [{ name, dice, health, mage }];
  });
}
