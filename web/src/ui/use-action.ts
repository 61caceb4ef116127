import { useRef, useState } from "react";

interface Action<Given extends unknown[]> {
  /** Gives whether the work succeeded. A second press while it runs does nothing. */
  run(...given: Given): Promise<boolean>;
  busy: boolean;
  error: unknown;
}

/** Something that a press sets going, and that may be refused. */
export function useAction<Given extends unknown[]>(work: (...given: Given) => unknown): Action<Given> {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: undefined });
  const running = useRef(false);
  async function run(...given: Given): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true, error: undefined });
    try {
      await work(...given);
      setState({ busy: false, error: undefined });
      return true;
    } catch (error) {
      setState({ busy: false, error });
      return false;
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}
