import { PROSE } from "../support/people.ts";
import { fillOffer } from "../support/random-play.ts";

/** Plays from the offers until the fight ends or has had so many steps. `players` has each fighter's token. */
export async function playOn({ as }, { path, players }, chance, steps = 2000) {
  const look = (token) => as(token).get(path);
  let fight = await look(Object.values(players)[0]);
  for (let left = steps; left > 0 && fight.status === "unfinished"; left--) {
    const [name] = fight.waitingFor;
    const offers = (await look(players[name])).offers.filter(({ by, optional }) => by === name && !optional);
    const offer = chance.pick(offers);
    const { by: _, ...step } = fillOffer(offer, chance);
    const text = offer.minWords ? PROSE : `${name} says “${step.do}” ⚔`;
    await as(players[name]).post(`${path}/actions`, { ...step, text, nonce: "n" });
    fight = await look(players[name]);
  }
  return fight;
}
