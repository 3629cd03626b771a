// Where squads come from: the player's own, and lists that they paste.
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, everyPage, verbatim } from '../common/api.js';
import type { Cards, Xws } from '../common/catalog.js';
import { routeIn } from '../common/routes.js';

/** What a squad is judged against. Without `points`, the format has its own limit. */
export interface Limits {
  format: Schemas['FormatId'];
  points?: number;
}

export type Pasted = Pick<Schemas['ParsedSquad'], 'xws' | 'unread' | 'warnings'>;

export const limitsOf = ({ format, pointLimit }: Schemas['SharedSquad']): Limits => ({
  format,
  points: pointLimit ?? undefined,
});

export const loadSquads = (): Promise<Schemas['Squad'][]> =>
  everyPage((query) => unwrap(api.GET('/v1/squads', { params: { query } })));

export const loadShared = (code: string): Promise<Schemas['SharedSquad']> =>
  unwrap(api.GET('/v1/shared-squads/{code}', { params: { path: { code } } }));

/** Reads XWS, a link to a squad that was shared here, or else any list or builder's link. */
export async function readList(text: string, query: Limits): Promise<Pasted> {
  const { shared } = routeIn(/^\s*\S+\/play(#\S+)\s*$/.exec(text)?.[1] ?? '');
  if (shared) return { ...(await loadShared(shared)), unread: [], warnings: [] };
  const request = { ...verbatim(text), params: { query }, headers: { 'content-type': 'text/plain' } };
  if (/^\s*\{/.test(text)) return { ...(await unwrap(api.POST('/v1/squads/validate', request))), unread: [] };
  return unwrap(api.POST('/v1/squads/parse', request));
}

export const nameIn = (list: { xws: string; name: string }[] | undefined, id: string): string =>
  list?.find(({ xws }) => xws === id)?.name ?? id;

export const pilotNames = ({ pilots }: Xws, cards: Cards | undefined): string[] =>
  pilots.map(({ name }) => nameIn(cards?.pilots, name));

export const squadName = (xws: Xws, cards: Cards | undefined): string =>
  xws.name || [...new Set(pilotNames(xws, cards))].join(', ') || 'An empty squad';
