import { addCommunity, LIONS, PROSE } from "./people.ts";
import { startService } from "./service.ts";

export const iso = (at) => new Date(at).toISOString();

/** A pride fight in which Asha has just posted, so that Boro has 72 hours from `begun`. */
export async function startTimedFight(dialect, { community = {}, ...settings } = {}) {
  const world = await startService(dialect, settings);
  const plains = await addCommunity(world, { ...LIONS, ...community });
  const fight = await plains.startFight();
  const post = (who) => who.post(`${fight}/actions`, { do: "post", text: PROSE });
  await post(plains.ann);
  const order = (step, hours) => plains.owner.post(`${fight}/clock`, { do: step, hours, reason: "A holiday." });
  return { ...world, ...plains, world, fight, post, order, look: () => plains.ann.get(fight), begun: world.clock.now };
}
