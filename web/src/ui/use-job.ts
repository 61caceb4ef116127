import { useEffect, useRef, useState } from "react";
import type { Failure, News, Progress } from "./job.ts";

export interface Job<Output> {
  /** The latest there has been: while `busy`, or after a failure, it belongs to an earlier input. */
  output: Output | undefined;
  failure: Failure | undefined;
  busy: boolean;
  progress: Progress | undefined;
  cancel(): void;
  retry(): void;
}

interface State<Output> {
  /** The input that the rest is about. */
  key?: string | undefined;
  output?: Output | undefined;
  failure?: Failure;
  progress?: Progress;
}

const UNSTARTED = { message: "The work could not be done. You may be offline, or this device is short of memory." };

/**
 * Has a worker do something whenever the input, as JSON, changes. Nothing runs, or is fetched, for an undefined input.
 * Unfinished work on an earlier input is ended, unless the worker `remembers` what it would have to do again.
 */
export function useJob<Input, Output>(hire: () => Worker, input: Input | undefined, remembers = false): Job<Output> {
  const [tries, setTries] = useState(0);
  const key = input === undefined ? undefined : `${tries} ${JSON.stringify(input)}`;
  const [state, setState] = useState<State<Output>>({});
  const hired = useRef<{ worker?: Worker | undefined; id: number }>({ id: 0 }).current;
  function dismiss(): void {
    hired.worker?.terminate();
    hired.worker = undefined;
  }
  useEffect(() => {
    if (key === undefined) {
      dismiss();
      return setState({});
    }
    hired.worker ??= hire();
    const id = ++hired.id;
    let working = true;
    hired.worker.onmessage = ({ data }: MessageEvent<News<Output>>) => {
      if (data.id !== id) return;
      working = "progress" in data;
      setState(({ output }) => ({ key, output, ...data }));
    };
    hired.worker.onerror = () => {
      dismiss();
      setState(({ output }) => ({ key, output, failure: UNSTARTED }));
    };
    hired.worker.postMessage({ id, input });
    return () => {
      if (working && !remembers) dismiss();
    };
  }, [key]);
  useEffect(() => dismiss, []);
  const { failure, progress } = state.key === key ? state : ({} as State<Output>);
  return {
    output: key === undefined ? undefined : state.output,
    failure,
    busy: state.key !== key ? key !== undefined : progress !== undefined,
    progress,
    cancel() {
      dismiss();
      setState(({ output }) => ({ key, output, failure: { message: "You stopped it before it had finished." } }));
    },
    retry: () => setTries(tries + 1),
  };
}
