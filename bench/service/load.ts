import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

/** A spar in which `next` is to attack. */
export interface Spar {
  id: string;
  seats: Record<string, string>;
  next: string;
}

const agent = new Agent({ keepAlive: true, timeout: 4_000 });

/** A POST if there is a body. Anything but success ends the benchmark, since a refusal would be quick. */
export function send<Answer>(url: string, body?: object, token = ""): Promise<Answer> {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    const sending = request(url, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
      json(response).then((answer) => {
        if ((response.statusCode ?? 500) < 300) resolve(answer as Answer);
        else reject(new Error(`${url} answered ${JSON.stringify(answer)}`));
      }, reject);
    });
    sending.on("error", reject).end(body && JSON.stringify(body));
  });
}

export async function takeStep(server: string, spar: Spar, step: string): Promise<void> {
  const url = `${server}/api/v1/fights/${spar.id}/actions`;
  const answer = await send<{ waitingFor?: string[] }>(url, { do: step, nonce: randomUUID() }, spar.seats[spar.next]);
  spar.next = answer.waitingFor?.[0] ?? spar.next;
}

/** Attacks a second. Each client takes the spar that has waited longest, and puts it back when it has its answer. */
export async function attackRate(
  server: string,
  spars: Spar[],
  clients: number,
  milliseconds: number,
): Promise<number> {
  const start = performance.now();
  let attacks = 0;
  async function client(): Promise<void> {
    while (performance.now() - start < milliseconds) {
      const spar = spars.shift() as Spar;
      await takeStep(server, spar, "attack");
      spars.push(spar);
      attacks += 1;
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  return attacks / ((performance.now() - start) / 1000);
}
