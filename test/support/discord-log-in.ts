import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Discord's OAuth2 on loopback. `user` is whoever says yes on its page; with none, they say no. */
export async function startDiscordLogIn(user = { id: "1146000000000000001", username: "ann" }) {
  const discord = { user, status: 200 };
  const [codes, tokens] = [new Map(), new Map()];
  const [id, secret] = ["1146000000000000099", "the client's secret"];

  function authorize(query) {
    const asked = ["response_type", "client_id", "scope"].map((key) => query.get(key)).join();
    if (asked !== `code,${id},identify`) return [400, { error: "invalid_request" }];
    const code = crypto.randomUUID();
    codes.set(code, { user: discord.user, back: query.get("redirect_uri") });
    const answer = new URLSearchParams({
      state: query.get("state"),
      ...(discord.user ? { code } : { error: "access_denied" }),
    });
    return [302, {}, { location: `${query.get("redirect_uri")}?${answer}` }];
  }

  function grant(type, form) {
    if (!type?.startsWith("application/x-www-form-urlencoded")) return [400, { error: "invalid_request" }];
    if (form.get("client_id") !== id || form.get("client_secret") !== secret) return [401, { error: "invalid_client" }];
    const [given, token] = [codes.get(form.get("code")), crypto.randomUUID()];
    codes.delete(form.get("code"));
    if (form.get("grant_type") !== "client_credentials" && given?.back !== form.get("redirect_uri"))
      return [400, { error: "invalid_grant" }];
    tokens.set(`Bearer ${token}`, given?.user);
    return [200, { access_token: token, token_type: "Bearer" }];
  }

  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/oauth2/authorize") return authorize(searchParams);
    if (discord.status !== 200) return [discord.status, {}];
    if (pathname === "/api/v10/oauth2/token")
      return grant(request.headers["content-type"], new URLSearchParams(await text(request)));
    const known = pathname === "/api/v10/users/@me" && tokens.get(request.headers.authorization);
    return known ? [200, known] : [401, { message: "401: Unauthorized", code: 0 }];
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = await answer(request);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const env = {
    DISCORD_API_URL: `http://127.0.0.1:${server.address().port}/api`,
    DISCORD_CLIENT_ID: id,
    DISCORD_CLIENT_SECRET: secret,
  };
  return Object.assign(discord, { env });
}
