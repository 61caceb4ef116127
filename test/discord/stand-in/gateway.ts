import { WebSocketServer } from "ws";

/** Members, presences and message content. */
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);

/** Discord's gateway, on an HTTP server. What is dispatched while the bot is away is replayed if it resumes. */
export function openGateway(server, { token, bot, url }) {
  const sockets = new WebSocketServer({ server });
  const gateway = { identifies: 0, resumes: 0, live: undefined, dispatch, drop, close };
  let session: { id: string; events: object[] } | undefined;

  function dispatch(t, d) {
    const event = { op: 0, t, d, s: session.events.length + 1 };
    session.events.push(event);
    gateway.live?.send(JSON.stringify(event));
  }

  /** Without a code, the line just goes dead. */
  function drop(code) {
    const { live } = gateway;
    gateway.live = undefined;
    if (code === undefined) live.terminate();
    else live.close(code);
  }

  function close() {
    for (const socket of sockets.clients) socket.terminate();
  }

  function identify(socket, { intents }) {
    if (intents & PRIVILEGED) return socket.close(4014);
    gateway.live = socket;
    gateway.identifies += 1;
    session = { id: `session-${gateway.identifies}`, events: [] };
    const application = { id: bot.application, flags: 0 };
    const user = { id: bot.id, username: bot.username, discriminator: "0", bot: true };
    dispatch("READY", { v: 10, user, application, guilds: [], session_id: session.id, resume_gateway_url: url() });
  }

  function resume(socket, { session_id, seq }) {
    if (session_id !== session?.id) return socket.send(JSON.stringify({ op: 9, d: false }));
    gateway.live = socket;
    gateway.resumes += 1;
    for (const event of session.events.slice(seq)) socket.send(JSON.stringify(event));
    dispatch("RESUMED", {});
  }

  sockets.on("connection", (socket) => {
    const send = (payload) => socket.send(JSON.stringify(payload));
    socket.on("error", () => {});
    socket.on("close", () => {
      if (gateway.live === socket) gateway.live = undefined;
    });
    socket.on("message", (text) => {
      const { op, d } = JSON.parse(text);
      if (op === 1) send({ op: 11 });
      else if ([2, 6].includes(op) && d.token !== token) socket.close(4004);
      else if (op === 2) identify(socket, d);
      else if (op === 6) resume(socket, d);
    });
    send({ op: 10, d: { heartbeat_interval: 41_250 } });
  });
  return gateway;
}
