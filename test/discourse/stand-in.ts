import { createHmac } from "node:crypto";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const REFEREE = { username: "referee", apiKey: "0123456789abcdef" };

const mentionsIn = (raw) => raw.replace(/(`+).*?\1/g, "").match(/(?<!\w)@[\w.-]+/g) ?? [];

/**
 * A Discourse forum on loopback, which refuses what Discourse would of a user who is not staff.
 * `trouble` holds answers for the next replies: a status, or "lost" to take the post and hang up. `down` hangs up on all.
 * A `bare` forum shows its topics and takes replies, and does nothing else.
 */
export async function startForum({ now = Date.now } = {}) {
  const forum = { posts: [], trouble: [], refused: [], requests: [], closed: new Set(), down: false, hook: undefined };
  const users = new Map();
  const inTopic = (topic) => forum.posts.filter(({ topic_id }) => topic_id === topic);
  let events = 0;

  function add(username, topic, raw, more) {
    if (!users.has(username)) users.set(username, users.size + 1);
    const post = {
      ...{ id: forum.posts.length + 1, topic_id: topic, post_number: inTopic(topic).length + 1, post_type: 1 },
      ...{ username, user_id: users.get(username), staff: username === "mod", topic_title: "By the river" },
      ...{ raw, version: 1, created_at: new Date(now()).toISOString(), ...more },
    };
    forum.posts.push(post);
    return post;
  }

  /** Gives the status of the webhook, or nothing if it could not be sent. Each try has a new event id. */
  async function notify(post, event = "post_created", secret = forum.hook?.secret) {
    const body = JSON.stringify({ post });
    const headers = {
      "content-type": "application/json",
      "x-discourse-event": event,
      "x-discourse-event-id": String(++events),
      "x-discourse-event-signature": `sha256=${createHmac("sha256", secret ?? "")
        .update(body)
        .digest("hex")}`,
    };
    return forum.hook?.send(body, headers).catch(() => undefined);
  }

  function faultIn(topic, raw) {
    const recent = forum.posts.filter((post) => now() - Date.parse(post.created_at) < 300_000);
    const last = inTopic(topic).slice(-3);
    if (raw.length < 20 || raw.length > 32_000) return "Body must be 20 to 32000 characters";
    if (mentionsIn(raw).length > 10) return "Sorry, you can only mention 10 users in a post.";
    if (forum.closed.has(topic)) return "This topic is closed.";
    if (recent.some((post) => post.raw === raw)) return "Body is too similar to what you recently posted";
    const inARow = last.length === 3 && last.every(({ username }) => username === REFEREE.username);
    return inARow ? "No more than 3 consecutive replies are allowed." : undefined;
  }

  function reply({ topic_id: topic, raw, reply_to_post_number }) {
    const trouble = forum.trouble.shift();
    if (typeof trouble === "number") return [trouble, "Slow down, or come back later."];
    if (inTopic(topic).length === 0) return [404, { errors: ["The requested URL or resource could not be found."] }];
    const fault = faultIn(topic, raw);
    if (fault !== undefined) {
      forum.refused.push(fault);
      return [422, { errors: [fault] }];
    }
    const post = add(REFEREE.username, topic, raw, { reply_to_post_number });
    if (trouble === "lost") return undefined;
    void notify(post);
    return [200, post];
  }

  function topicAt(topic, path, query) {
    const all = inTopic(topic);
    if (all.length === 0) return [404, "Not found"];
    const asked = all.filter(({ id }) => query.getAll("post_ids[]").includes(String(id)));
    const shown = (posts) => posts.map(({ raw, ...post }) => (query.has("include_raw") ? { ...post, raw } : post));
    if (path.endsWith("/posts.json")) return [200, { post_stream: { posts: shown(asked) } }];
    const post_stream = { posts: shown(all.slice(0, 20)), stream: all.map(({ id }) => id) };
    return [200, { post_stream, highest_post_number: all.length, closed: forum.closed.has(topic) }];
  }

  function answer(method, { pathname: path, searchParams }, body) {
    const id = Number(/\d+/.exec(path)?.[0]);
    if (method === "POST" && path === "/posts.json") return reply(body);
    if (path.startsWith("/t/")) return topicAt(id, path, searchParams);
    if (forum.bare) return [404, "Not found"];
    if (method === "PUT") return [200, { post: Object.assign(forum.posts[id - 1], body.post) }];
    if (path === "/session/current.json")
      return [200, { current_user: { username: REFEREE.username, moderator: false } }];
    if (path.startsWith("/posts/")) return [200, forum.posts[id - 1]];
    if (path !== "/posts.json") return [404, "Not found"];
    const shown = forum.posts.filter(
      (post) => post.id < (searchParams.get("before") ?? Infinity) && post.post_type === 1,
    );
    return [200, { latest_posts: shown.slice(-50).reverse() }];
  }

  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const sent = await bodyOf(request).catch(() => "");
    forum.requests.push(`${method} ${url}`);
    if (forum.down) return response.destroy();
    if (forum.movedTo) return response.writeHead(301, { location: forum.movedTo + url }).end();
    const known = headers["api-key"] === REFEREE.apiKey && headers["api-username"] === REFEREE.username;
    // What an older forum's cache may hold.
    if (known && url.startsWith("/posts.json") && method === "GET" && !headers.cookie?.includes("_bypass_cache="))
      return response.end(JSON.stringify({ latest_posts: [] }));
    const answered = known
      ? answer(method, new URL(url, forum.url), sent && JSON.parse(sent))
      : [403, { errors: ["The API username or key is invalid."] }];
    if (answered === undefined) return response.destroy();
    const [status, body] = answered;
    response.writeHead(status, status === 429 ? { "retry-after": "2" } : {});
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());

  return Object.assign(forum, {
    url: `http://127.0.0.1:${server.address().port}`,
    notify,
    /** A post whose webhook is never sent. */
    add: (username, raw, { topic = 7, ...more } = {}) => add(username, topic, raw, more),
    async write(...given) {
      const post = forum.add(...given);
      await notify(post);
      return post;
    },
    edit: (post, raw) => notify(Object.assign(post, { raw, version: post.version + 1 }), "post_edited"),
    /** The referee's messages, also where several share a post. */
    replies: (topic = 7) =>
      inTopic(topic).flatMap(({ username, raw }) => (username === REFEREE.username ? raw.split("\n\n---\n\n") : [])),
    mentionsIn,
  });
}
