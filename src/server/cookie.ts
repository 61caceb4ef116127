import type { FastifyReply, FastifyRequest } from "fastify";
import { LOG_IN_LASTS } from "../community/people/accounts.ts";
import type { Service } from "../community/service.ts";

const NAME = "dicewarden";
/** Another site cannot make a browser send this header, so it cannot act with a visitor's cookie. */
const fromWebApp = ({ headers }: FastifyRequest): boolean => headers["x-dicewarden"] === "web";

/** A program's Bearer token or a seat's, or else the web app's log-in. */
export function tokenOf(request: FastifyRequest): string | undefined {
  const bearer = /^Bearer +(\S+)/i.exec(request.headers.authorization ?? "")?.[1];
  return bearer ?? (fromWebApp(request) ? request.cookies[NAME] : undefined);
}

export function keepLogIn(reply: FastifyReply, service: Service, token: string): void {
  const secure = service.publicUrl().startsWith("https:");
  reply.setCookie(NAME, token, { path: "/", httpOnly: true, sameSite: "strict", secure, maxAge: LOG_IN_LASTS / 1000 });
}

export function dropLogIn(reply: FastifyReply): void {
  reply.clearCookie(NAME, { path: "/" });
}

/** The web app gets a log-in as a cookie that no script can read, in place of the answer's `token`. */
export function handOverLogIn(reply: FastifyReply, service: Service, answer: { token?: string }): object {
  const { token, ...rest } = answer;
  if (token === undefined || !fromWebApp(reply.request)) return answer;
  keepLogIn(reply, service, token);
  return rest;
}
