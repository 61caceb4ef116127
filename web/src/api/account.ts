import useSWR from "swr";
import type * as z from "zod";
import type * as answers from "../../../src/server/answers.ts";
import { ApiError, api, HOSTED } from "./client.ts";
import { RETRYING } from "./hooks.ts";

export type Account = z.output<typeof answers.account>;

function whoAmI(): Promise<Account | null> {
  return api<Account>("GET", "/account").catch((error: unknown) =>
    error instanceof ApiError && error.status === 401 ? null : Promise.reject(error),
  );
}

/** Null for someone who is not logged in, and undefined until that is known. */
export function useAccount(): { account: Account | null | undefined; error: unknown; retry(): void } {
  const { data, error, mutate } = useSWR(HOSTED ? "account" : null, whoAmI, RETRYING);
  return { account: HOSTED ? data : null, error, retry: () => void mutate() };
}
