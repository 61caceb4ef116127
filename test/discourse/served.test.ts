import { describe, expect, test } from "vitest";
import { TEMPLATES } from "../../src/rulebooks/files.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { PROSE } from "../support/people.ts";
import { eventually, startServer } from "../support/server.ts";
import { PASSWORD } from "../support/service.ts";
import { DIALECTS, emptyStore } from "../support/stores.ts";
import { REFEREE, startForum } from "./stand-in.ts";

const PLAYERS = { Ash: "ann", Bex: "bob", Cid: "cy" };
const CAT = "moons=35 rank=guard clan=Dusk str=3 dex=2 bot=2 per=2";
const GAMES = {
  proctor: { sheet: "dice=4d60", challenge: "spar Bex target=15" },
  pride: { sheet: "dice=5-3-5", challenge: "dominance Ash vs Bex" },
  clans: { sheet: CAT, challenge: "duel Bex" },
  isles: { sheet: "dice={combat: 2d38}", challenge: "duel Bex" },
  sins: {
    sheet: "sin=yes",
    challenge: "exhibition Bex referee=Cid",
    first: "!approve-referee referee=Cid reason=Trusted.",
  },
};

function hookUp(forum, server, { webhook, secret }) {
  const send = async (body, headers) =>
    (await fetch(server.url + new URL(webhook).pathname, { method: "POST", body, headers })).status;
  forum.hook = { secret, send };
}

/** The built server with a connected forum, and a fight that has begun there. */
async function begin(dialect, rulebook) {
  const [store, forum] = [await emptyStore(dialect), await startForum()];
  const [server, rules] = [await startServer(store), TEMPLATES.find(({ id }) => id === rulebook)?.text];
  const { token } = await server.post(/link: (\S+)/.exec(server.printed.stdout)[1], {
    username: "Olga",
    password: PASSWORD,
  });
  const { id } = await server.post(
    "/communities",
    { name: "The Plains", ...(rules ? { rules } : { rulebook }) },
    token,
  );
  const place = await server.post(`/communities/${id}/forums`, { url: forum.url, ...REFEREE }, token);
  hookUp(forum, server, place);

  async function after(deed, count = 1) {
    const before = forum.replies().length;
    await deed();
    await eventually(() => expect(forum.replies().length).toBeGreaterThanOrEqual(before + count));
    return forum.replies().at(-1);
  }
  async function say(user, raw) {
    const reply = await after(() => forum.write(user, raw));
    expect(reply, raw.slice(-200)).not.toContain("was not played");
    return reply;
  }

  const { sheet, challenge, first } = GAMES[rulebook] ?? { sheet: "", challenge: "Bex" };
  for (const [name, user] of Object.entries(PLAYERS)) {
    await say(user, `!character ${name} ${sheet}`);
    await say("mod", `!approve ${name}`);
  }
  if (first) await say("mod", first);
  let reply = await say("ann", `Ash steps into the ring.\n\n!challenge ${challenge}`);
  while (!reply.includes("The fight begins")) reply = await say(/@(\w+)/.exec(reply)[1], "!accept");
  return { store, forum, server, token, place, after, say, reply, fight: { id: /\/fights\/(\w+)/.exec(reply)[1] } };
}

/** The post that a player would write, who knows no rule and has only the referee's last reply to go by. */
function nextPost(reply, turn = 0) {
  const [, fighter, line, fields] = /\*\*(\w+)\*\* can write:\n\n- `(.*?)`.*((?:\n {2}- .*)*)/.exec(reply);
  const filled = line.replace(/(\w+)=…/g, (_, key) => {
    const range = fields
      .split("\n")
      .find((each) => each.includes(`\`${key}=\``))
      .replace(`\`${key}=\``, "");
    const [, least, most] = /: (\d+) to (\d+)(?!\d| of)/.exec(range) ?? [];
    const numbers = [0, 1, 2].map((step) => Math.min(Number(least) + ((turn + step) % 3), most));
    if (least !== undefined) return `${key}=${numbers.find((number) => !range.endsWith(`not ${number}`))}`;
    const count = Number(/(\d+) of these/.exec(range)?.[1] ?? 1);
    return `${key}=${Array(count)
      .fill(/`(.*?)`/.exec(range)[1])
      .join(", ")}`;
  });
  return [PLAYERS[fighter], `${PROSE.repeat(3)}\n\n${filled}`];
}

test("every rulebook has a game here", () =>
  expect(Object.keys(GAMES).sort()).toEqual(shelf.map(({ id }) => id).sort()));

test.each([...Object.keys(GAMES), "starter", "move-matrix"])(
  "a whole %s fight is played in a topic, from the replies alone",
  async (rulebook) => {
    const { forum, server, token, say, fight, ...begun } = await begin(DIALECTS.at(-1), rulebook);
    const receipts = [];
    let { reply } = begun;
    while (reply.includes("can write:")) {
      const [user, raw] = nextPost(reply, receipts.length);
      expect(forum.mentionsIn(reply)).toContain(`@${user}`);
      reply = await say(user, raw);
      receipts.push(/Receipt `(.*?)`/.exec(reply)[1]);
    }
    const { status, winners, actions } = await server.get(`/fights/${fight.id}`, token);
    expect([status, actions]).toEqual(["finished", receipts.length]);
    expect(reply).toContain(winners.length > 0 ? `## ${winners[0]} wins` : "## A tie");
    await server.verified(fight, { receipts, token });
    expect([forum.refused, forum.mentionsIn(reply)]).toEqual([[], []]);
    expect(server.printed.stderr).not.toContain("failed");
  },
  300_000,
);

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a wrong signature, a repeat, an edit, a 429, a 5xx and an outage on each side lose no move and add none", async () => {
    const { forum, store, server, token, place, after, fight, reply } = await begin(dialect, "pride");
    const actions = async (at = server) => (await at.get(`/fights/${fight.id}`, token)).actions;
    const first = forum.add(...nextPost(reply));
    expect(await forum.notify({ ...first, id: 999 }, "post_created", "another secret")).toBe(401);

    forum.trouble.push(429, 502, "lost");
    const second = await after(() => Promise.all([forum.notify(first), forum.notify(first), forum.notify(first)]));
    expect(await forum.edit(first, `${first.raw} nonce=again`)).toBe(200);
    await eventually(() => expect(forum.replies().at(-1)).toContain("an edit changes nothing"));
    expect([await actions(), forum.trouble]).toEqual([1, []]);

    const moved = forum.add(...nextPost(second));
    forum.down = true;
    expect(await forum.notify(moved)).toBe(200);
    expect(await actions()).toBe(2);
    await eventually(() => expect(server.printed.stderr).toContain("cannot be reached"));
    expect(await server.stop()).toBe(0);

    await forum.write(...nextPost(reply));
    for (let chatter = 0; chatter < 120; chatter++) forum.add("cy", `Other talk, number ${chatter}.`, { topic: 8 });
    forum.down = false;
    let again;
    await after(async () => (again = await startServer(store)), 2);
    hookUp(forum, again, place);
    expect(await actions(again)).toBe(3);
    const receipts = forum.replies().flatMap((each) => /Receipt `(.*?)`/.exec(each)?.[1] ?? []);
    expect(receipts.map((receipt) => receipt.split("-")[0])).toEqual(["0", "1", "2", "3"]);
    await again.verified(fight, { receipts, token });
    expect(server.printed.stderr + again.printed.stderr).not.toMatch(new RegExp(`${REFEREE.apiKey}|${place.secret}`));
  }, 300_000);
});
