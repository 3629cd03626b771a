import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { explain } from './api.js';

export interface Loaded<T> {
  /** The last answer, which may be to earlier inputs. It is good to look at while the next one comes. */
  data?: T;
  /** The answer to the present inputs. Only this may be acted on. */
  current?: T;
  error?: string;
  reload: () => void;
}

/** Loads again when `inputs` change, and drops an answer that comes too late. */
export function useLoad<T>(load: () => Promise<T> | undefined, inputs: unknown[]): Loaded<T> {
  const [reloads, setReloads] = useState(0);
  const question = useMemo(() => Symbol(), [...inputs, reloads]);
  const [answer, setAnswer] = useState<{ to?: symbol; data?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    Promise.resolve()
      .then(load)
      .then(
        (data) => wanted && setAnswer({ to: question, data }),
        (error: unknown) => wanted && setAnswer(({ data }) => ({ to: question, data, error: explain(error) })),
      );
    return () => void (wanted = false);
  }, [question]);
  const { to, data, error } = answer;
  const now = to !== question ? {} : error ? { error } : { current: data };
  return { data, ...now, reload: () => setReloads((count) => count + 1) };
}

/** Runs what a button asks for, one thing at a time, and keeps why it failed. */
export function useTask(): { busy: boolean; error?: string; run: (task: () => Promise<unknown>) => void } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const run = (task: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true });
    task().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error: explain(error) }),
    );
  };
  return { ...state, run };
}

/** Gives a request its `Idempotency-Key`, which stays while the body does. So trying again after a lost reply is safe. */
export function useIdempotency(): (body: unknown) => { 'Idempotency-Key': string } {
  const last = useRef({ text: '', key: '' });
  return (body) => {
    const text = JSON.stringify(body);
    if (text !== last.current.text) last.current = { text, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
    return { 'Idempotency-Key': last.current.key };
  };
}

/** Whether a value has stayed as it is for so long. */
export function useSettled(value: unknown, ms: number): boolean {
  const change = useMemo(() => Symbol(), [value]);
  const [settled, setSettled] = useState<symbol>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(change), ms);
    return () => clearTimeout(timer);
  }, [change]);
  return settled === change;
}

/** Like `useLoad`, for what is being typed: it asks once the typing pauses. */
export function useLoadTyped<T>(text: string, load: () => Promise<T>): Loaded<T> {
  const isDue = useSettled(text, 200) && text.trim() !== '';
  return useLoad(() => (isDue ? load() : undefined), [text, isDue]);
}

/** A count that rises every so often while the page is in sight, and as it comes back. */
export function useTicks(everyMs: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = (): void => {
      if (!document.hidden) setTicks((count) => count + 1);
    };
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return ticks;
}

/** State that outlasts a reload. */
export function useStored<T>(storage: Storage, name: string, initial: T): [T, (value: T) => void, () => void] {
  const key = `xwing-referee.${name}`;
  const [value, setValue] = useState(() => (JSON.parse(storage.getItem(key) ?? 'null') as T | null) ?? initial);
  const store = (next: T): void => {
    storage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, store, () => storage.removeItem(key)];
}

export const wantsStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
