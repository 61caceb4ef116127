import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { parseRecord } from "../../src/record/parse.ts";
import { verify } from "../../src/record/verify.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { COMMAND, dicewarden } from "./command.ts";
import { scratchFolder } from "./stores.ts";

/** A fight that no test plays to its end: an honor match is a spar that may go on to any score. */
export const LONG_SPAR = {
  rulebook: "proctor",
  type: "honor-match",
  terms: { target: 10_000, selfies: false, instants: false, doubles: false },
  fighters: [
    { name: "Ash", dice: "4d60" },
    { name: "Bex", dice: "4d60" },
  ],
};

/** A fight in which Asha's post passes the turn to Boro, and starts his timer. */
export const lionFight = (terms = {}) => ({
  rulebook: "pride",
  type: "minor-maim",
  terms,
  fighters: [
    { name: "Asha", dice: "5-3-5" },
    { name: "Boro", dice: "4-4-5" },
  ],
});

/** Waits, as long as a busy machine may need, until the check stops throwing. */
export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

const NO_SETTINGS = {
  SMTP_URL: undefined,
  PUBLIC_URL: undefined,
  DISCORD_TOKEN: undefined,
  DISCORD_CLIENT_SECRET: undefined,
  DISCOURSE_URLS: undefined,
};

/** Runs one of the host's commands on a store. */
export function onStore({ data, databaseUrl = "", env }, ...args) {
  return dicewarden([...args, "--data", data], { env: { ...NO_SETTINGS, DATABASE_URL: databaseUrl, ...env } });
}

/** The built command's server, as a process of its own on a free loopback port. */
export async function startServer({ data, databaseUrl = "", env }, ...flags) {
  const args = [COMMAND, "serve", "--port", "0", "--data", data, "--rate-limit", "0", ...flags];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...NO_SETTINGS, DATABASE_URL: databaseUrl, ...env },
  });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (printed[name] += chunk));
  const ended = once(child, "close");

  /** Gives the exit status, or the signal that ended it. */
  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    const [status, endedBy] = await ended;
    return status ?? endedBy;
  }

  onTestFinished(() => stop("SIGKILL"));
  await Promise.race([once(child.stdout, "data"), ended]);
  const url = /serving at (\S+)/.exec(printed.stdout)?.[1];
  if (url === undefined) throw new Error(`The server did not start: ${printed.stderr}`);
  return { ...clientOf(url), url, pid: child.pid, printed, stop };
}

function clientOf(url) {
  /** Gives { status, body, headers }. The path may be a whole link, and a body that is text is sent as it is. */
  async function call(method, path, { token, body, headers } = {}) {
    const response = await fetch(`${url}/api/v1${path.replace(/^.*\/(?:api\/v1|#)/, "")}`, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text), headers: response.headers };
  }
  return { call, ...playerOf(call) };
}

/** What players do, through any `call`. `get` and `post` expect success and give the body. */
export function playerOf(call) {
  const succeed = async (method, path, body, token) => {
    const answer = await call(method, path, { body, token });
    expect(answer.status, `${path} ${JSON.stringify([body, answer.body])}`).toBeLessThan(300);
    return answer.body;
  };
  const get = (path, token) => succeed("GET", path, undefined, token);
  const post = (path, body, token) => succeed("POST", path, body, token);

  const act = ({ id, seats }, by, body, key) =>
    call("POST", `/fights/${id}/actions`, { token: seats[by], body, headers: key && { "idempotency-key": key } });

  /** A long spar, played up to its first attack. `next` is who makes that. */
  async function startSpar(more = {}) {
    const fight = await post("/fights", { ...LONG_SPAR, ...more });
    for (;;) {
      const offer = (await get(`/fights/${fight.id}`)).offers.find(({ optional }) => !optional);
      if (offer.do === "attack") return { ...fight, next: offer.by };
      await post(`/fights/${fight.id}/actions`, { do: offer.do }, fight.seats[offer.by]);
    }
  }

  /** The spar's next attack. It gives the whole answer. */
  async function attack(fight, more = {}, key = undefined) {
    const answer = await act(fight, fight.next, { do: "attack", ...more }, key);
    if (answer.status === 200) [fight.next] = answer.body.waitingFor;
    return answer;
  }

  /** A fight's record, which must verify and hold these receipts. */
  async function verified({ id }, { receipts = [], token } = {}) {
    const record = parseRecord(JSON.stringify(await get(`/fights/${id}/record`, token)));
    expect(verify(record, shelf, receipts)).toMatchObject({ ok: true, problems: [] });
    return record;
  }

  return { get, post, act, startSpar, attack, verified };
}

/** Opens a fight's stream. `events` fills as they come, and `ended` settles when the server ends it. */
export async function watch({ url }, { id }, { query = "", headers } = {}) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await fetch(`${url}/api/v1/fights/${id}/events${query}`, { headers, signal: leaving.signal });
  const events = [];
  async function read() {
    let text = "";
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (text + chunk).split("\n\n");
      text = blocks.pop();
      for (const block of blocks.filter((each) => each.startsWith("id: "))) {
        const [idLine, dataLine] = block.split("\n");
        events.push({ id: Number(idLine.slice("id: ".length)), ...JSON.parse(dataLine.slice("data: ".length)) });
      }
    }
    return "ended";
  }
  return { status: response.status, events, ended: read().catch(() => "broken"), leave: () => leaving.abort() };
}

/** Saves something in a file that goes when the test ends, and gives its path. */
export function saved(content, name = "record.json") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
