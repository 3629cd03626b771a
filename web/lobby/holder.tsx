import type { JSX } from 'preact';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, usePlayer } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { holderOf } from '../common/words.js';

/** Who has a seat, or whom it is kept for. */
export function Holder({ seat }: { seat: Schemas['MatchSeat'] }): JSX.Element {
  const id = seat.controller === 'open' ? seat.for : undefined;
  const isOwn = usePlayer()?.id === id;
  const { current: rival } = useLoad(
    () => (id && !isOwn ? unwrap(api.GET('/v1/players/{id}', { params: { path: { id } } })) : undefined),
    [id],
  );
  return (
    <bdi data-side={seat.side}>{id ? `Kept for ${isOwn ? 'you' : (rival?.name ?? 'someone')}` : holderOf(seat)}</bdi>
  );
}
