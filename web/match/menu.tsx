import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Match, unwrap } from 'xwing-referee/client';
import { api, usePlayer } from '../common/api.js';
import { Dialog } from '../common/dialog.js';
import { ShareLink } from '../common/fields.js';
import { useIdempotency, useTask } from '../common/hooks.js';
import { Failure, IconButton } from '../common/parts.js';
import { Orders } from './orders.js';
import { useOwnSeats } from './seats.js';
import { useMayTakeBack } from './takebacks.js';

interface Props {
  match: Match;
  answeredAt: number | undefined;
  onLookBack: (version: number) => void;
}

export function Menu({ match, answeredAt, onLookBack }: Props): JSX.Element {
  const player = usePlayer();
  const own = useOwnSeats(match);
  const mayTakeBack = useMayTakeBack(match);
  const playing = match.status === 'active' ? own.filter(({ conceded }) => !conceded) : [];
  const [open, setOpen] = useState<'menu' | 'orders'>();
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const close = (): void => setOpen(undefined);
  const lookBack = (version: number) => () => {
    close();
    onLookBack(version);
  };
  const path = { id: match.id };
  const concede = async (): Promise<void> => {
    if (!confirm('Concede this match?')) return;
    const body = { seat: playing[0]?.seat };
    await unwrap(api.POST('/v1/matches/{id}/concede', { params: { path, header: keyFor(body) }, body }));
    close();
  };
  const publish = async (): Promise<void> => {
    if (confirm('Once every player agrees, anyone can watch this match, for good. Agree?'))
      await unwrap(api.POST('/v1/matches/{id}/publish', { params: { path } }));
  };
  const hasAgreed = match.publishedBy.includes(player?.id ?? '');

  return (
    <>
      <IconButton icon="menu" label="Menu" onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title="This match" kind="menu" onClose={close}>
          <button onClick={lookBack(match.version)}>Look back</button>
          {mayTakeBack && (
            <button onClick={lookBack(answeredAt ?? Math.max(0, match.version - 1))}>Take back a move…</button>
          )}
          {playing.length > 0 && <button onClick={() => setOpen('orders')}>Standing orders…</button>}
          {match.visibility === 'private' && own.length > 0 && (
            <button disabled={busy || hasAgreed} onClick={() => run(publish)}>
              {hasAgreed ? 'You have agreed to make it public' : 'Agree to make it public'}
            </button>
          )}
          {match.visibility === 'public' && (
            <ShareLink label="Anyone can watch by this link" route={{ match: match.id }} />
          )}
          {playing.length > 0 && (
            <button class="danger" disabled={busy} onClick={() => run(concede)}>
              Concede
            </button>
          )}
          <Failure>{error}</Failure>
        </Dialog>
      )}
      {open === 'orders' && <Orders match={match} seats={playing} onClose={close} />}
    </>
  );
}
