export interface Measure {
  name: string;
  ratio: number;
  target: string;
  met: boolean;
  detail: string;
}

/** The median time of each job. They take turns, so that a busy moment falls on both. */
export function race(rounds: number, one: () => void, other: () => void): [number, number] {
  const times = Array.from({ length: rounds + 1 }, () =>
    [one, other].map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  const median = (job: number): number =>
    times
      .slice(1)
      .map((round) => round[job] ?? 0)
      .sort((a, b) => a - b)[rounds >> 1] ?? 0;
  return [median(0), median(1)];
}

export const ms = (...times: number[]): string => times.map((time) => `${time.toFixed(0)} ms`).join(" against ");

/** How many times as fast our job is as a peer's, when both do the same work. */
export function speedOver(name: string, goal: number, ours: () => void, peer: () => void): Measure {
  const [ourTime, peerTime] = race(7, ours, peer);
  const ratio = peerTime / ourTime;
  return { name, ratio, target: `${goal} or more`, met: ratio >= goal, detail: ms(ourTime, peerTime) };
}
