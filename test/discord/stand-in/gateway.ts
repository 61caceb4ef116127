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

  sockets.on("connection", (socket) => {
    const send = (payload) => socket.send(JSON.stringify(payload));
    socket.on("error", () => {});
    socket.on("close", () => {
      if (gateway.live === socket) gateway.live = undefined;
    });
    socket.on("message", (text) => {
      const { op, d } = JSON.parse(text);
      if (op === 1) return send({ op: 11 });
      if (op !== 2 && op !== 6) return;
      if (d.token !== token) return socket.close(4004);
      if (op === 2 && d.intents & PRIVILEGED) return socket.close(4014);
      if (op === 6 && d.session_id !== session?.id) return send({ op: 9, d: false });
      gateway.live = socket;
      if (op === 6) {
        gateway.resumes += 1;
        session.events.slice(d.seq).forEach(send);
        return dispatch("RESUMED", {});
      }
      gateway.identifies += 1;
      session = { id: `session-${gateway.identifies}`, events: [] };
      const application = { id: bot.application, flags: 0 };
      const user = { id: bot.id, username: bot.username, discriminator: "0", bot: true };
      dispatch("READY", { v: 10, user, application, guilds: [], session_id: session.id, resume_gateway_url: url() });
    });
    send({ op: 10, d: { heartbeat_interval: 41_250 } });
  });
  return gateway;
}
