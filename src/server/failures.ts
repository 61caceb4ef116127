import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { Refusal } from "../basics/refusal.ts";
import { Unready } from "../community/scenes/submissions.ts";
import { StorageDown } from "../community/storage.ts";
import { Misfit } from "../referee/schema.ts";

const STATUSES: [status: number, codes: string[]][] = [
  [400, ["invalid-value", "unknown-key", "unknown-step", "not-yours-to-give", "too-deep"]],
  [401, ["unauthorized"]],
  [403, ["forbidden", "banned", "own-fight", "odds-hidden"]],
  [404, ["not-found"]],
  [409, ["stale-version", "key-reused", "taken", "already-decided", "out-of-turn", "fight-over", "overdue"]],
  [413, ["too-large"]],
  [429, ["too-many-requests", "too-many-log-ins", "busy"]],
];

/** Whatever else the rules turn down. */
const REFUSED = 422;

const BY_FASTIFY: Partial<Record<number, [code: string, message: string]>> = {
  413: ["too-large", "The request's body is over this route's limit."],
  414: ["too-large", "The address is too long."],
  415: ["not-json", "Send JSON, with the header Content-Type: application/json."],
};

export interface Failure {
  status: number;
  body: { code: string; message: string };
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) {
    const { code, message, place } = error;
    const status = STATUSES.find(([, codes]) => codes.includes(code))?.[0] ?? REFUSED;
    const where = { ...place, ...(error instanceof Misfit && { path: error.path }) };
    return { status, body: { code, message, ...where, ...(error instanceof Unready && { fights: error.fights }) } };
  }
  if (error instanceof StorageDown) {
    const message =
      "The store cannot be written or reached just now. Try again shortly, with the same Idempotency-Key.";
    return { status: 503, body: { code: "unavailable", message } };
  }
  const { statusCode: status = 500, message: cause } = error as Error & { statusCode?: number };
  if (status >= 500)
    return {
      status: 500,
      body: { code: "internal", message: "Something went wrong inside Dicewarden, and nothing was changed." },
    };
  const [code, message] = BY_FASTIFY[status] ?? ["bad-request", `The request cannot be read (${cause}).`];
  return { status, body: { code, message } };
}

const UNREADABLE: Partial<Record<string, [status: number, code: string, message: string]>> = {
  HPE_HEADER_OVERFLOW: [431, "too-large", "The request's address and headers are over the limit of 16 KB."],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "too-slow", "The request took too long to arrive."],
};

/** Answers what never became a request. */
export function answerUnreadable({ code: cause = "" }: NodeJS.ErrnoException, socket: Socket): void {
  const [status, code, message] = UNREADABLE[cause] ?? [400, "bad-request", "This is not an HTTP request."];
  const body = JSON.stringify({ code, message });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Content-Type: application/json",
    `Content-Length: ${body.length}`,
    "Connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}
