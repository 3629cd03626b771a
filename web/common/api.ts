import { useLayoutEffect, useState } from 'preact/hooks';
import { createClient, RefereeError } from 'xwing-referee/client';

export interface Player {
  id: string;
  name: string;
  token: string;
  /** As far as this device knows. */
  hasPassword?: boolean;
}

const STORAGE_KEY = 'xwing-referee.player';

/** The page is at `<server>/play`, also behind a proxy that adds a prefix. */
export const baseUrl = new URL('.', location.href).href.replace(/\/$/, '');

const storedPlayer = (): Player | null => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Player | null;
let player = storedPlayer();
const listeners = new Set<(player: Player | null) => void>();

/** Calls the API as whoever is signed in. */
export let api = createClient({ baseUrl, token: player?.token });

function adoptStoredPlayer(): void {
  player = storedPlayer();
  api = createClient({ baseUrl, token: player?.token });
  for (const listener of listeners) listener(player);
}
// Another tab may sign in or out.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && adoptStoredPlayer());

export function setPlayer(next: Player | null): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  adoptStoredPlayer();
}

export const hasSignedInBefore = (): boolean => localStorage.getItem(STORAGE_KEY) !== null;

export function usePlayer(): Player | null {
  const [current, setCurrent] = useState(player);
  useLayoutEffect(() => {
    listeners.add(setCurrent);
    setCurrent(player);
    return () => void listeners.delete(setCurrent);
  }, []);
  return current;
}

/** Words for a failure. A token that the server no longer takes is forgotten. */
export function explain(error: unknown): string {
  if (error instanceof RefereeError && ['invalid-token', 'token-revoked', 'token-expired'].includes(error.code))
    setPlayer(null);
  if (error instanceof TypeError) return 'The server cannot be reached.';
  return error instanceof Error ? error.message : String(error);
}

/** All the items of a list that comes in pages. */
export async function everyPage<T>(
  page: (query: { limit: number; cursor?: string }) => Promise<{ items: T[]; nextCursor: string | null }>,
): Promise<T[]> {
  const all: T[] = [];
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await page({ limit: 200, cursor });
    all.push(...items);
    cursor = nextCursor ?? undefined;
  } while (cursor);
  return all;
}

/** Sends a body as it was typed, for the server to read. `body` only satisfies the route's type. */
export const verbatim = (text: string): { body: never; bodySerializer: () => string } => ({
  body: text as never,
  bodySerializer: () => text,
});
