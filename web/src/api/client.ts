/** Whether a server stands behind this page. The static build has none. */
export const HOSTED = document.querySelector<HTMLMetaElement>('meta[name="dicewarden"]')?.content === "hosted";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Ask {
  body?: unknown;
  /** A seat. Without one, the log-in's cookie is used. */
  token?: string | undefined;
  /** An Idempotency-Key. */
  key?: string | undefined;
  signal?: AbortSignal | undefined;
}

interface Failure {
  code: string;
  message: string;
  line?: number;
}

/** A refusal from the server, or with status 0, no answer at all. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly line: number | undefined;
  /** All that the server said. */
  readonly body: Failure;

  constructor(status: number, body: Failure) {
    super(body.message);
    this.status = status;
    this.code = body.code;
    this.line = body.line;
    this.body = body;
  }
}

const UNREACHED = { code: "offline", message: "The server cannot be reached. Check your connection, and try again." };

export async function request(method: Method, path: string, { body, token, key, signal }: Ask = {}): Promise<Response> {
  const headers = {
    "x-dicewarden": "web",
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { "idempotency-key": key }),
  };
  // Relative, so that the app also works under a proxy's sub-path.
  const response = await fetch(`api/v1${path}`, { method, headers, body: JSON.stringify(body), signal }).catch(
    (error: unknown) => Promise.reject(signal?.aborted ? error : new ApiError(0, UNREACHED)),
  );
  if (response.ok) return response;
  // A proxy answers for a server that is down with a page of its own.
  throw new ApiError(response.status, await response.json().catch(() => UNREACHED));
}

export async function api<Answer = void>(method: Method, path: string, ask?: Ask): Promise<Answer> {
  const response = await request(method, path, ask);
  return response.headers.get("content-type")?.includes("json") ? response.json() : ((await response.text()) as Answer);
}
