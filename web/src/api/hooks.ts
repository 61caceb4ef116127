import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from "swr";
import { ApiError, api } from "./client.ts";

/** A refusal would only be given again. */
export const RETRYING: SWRConfiguration = {
  shouldRetryOnError: (error) => !(error instanceof ApiError) || error.status === 0 || error.status >= 429,
  dedupingInterval: 200,
};

/** What a GET gives, kept fresh. A null path asks nothing. */
export function useApi<Answer>(path: string | null, token?: string): SWRResponse<Answer, ApiError> {
  return useSWR(
    path === null ? null : [path, token],
    ([path]: [string]) => api<Answer>("GET", path, { token }),
    RETRYING,
  );
}

/** Asks again for all that is on the screen, after a change. */
export async function refresh(): Promise<void> {
  await mutate(() => true);
}
