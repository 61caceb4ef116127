// The whole address of a page is in the fragment, which a browser sends to nobody: seats and one-time links stay
// out of logs and referrers, and the static build needs nothing from its web space.
import { useMemo, useSyncExternalStore } from "react";

function subscribe(changed: () => void): () => void {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

/** Such as /fights/ID?seat=TOKEN. */
export function useFragment(): string {
  return useSyncExternalStore(subscribe, () => location.hash.replace(/^#?\/?/, "/"));
}

export function usePath(): string {
  return useFragment().replace(/\?.*/, "");
}

export function useQuery(): URLSearchParams {
  const query = useFragment().replace(/^[^?]*/, "");
  return useMemo(() => new URLSearchParams(query), [query]);
}

export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
}

/** A link to a page that can be given to someone else. */
export function addressOf(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}
