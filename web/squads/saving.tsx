import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { SignIn } from '../account/sign-in.js';
import { api, usePlayer } from '../common/api.js';
import type { Xws } from '../common/catalog.js';
import { Dialog } from '../common/dialog.js';
import { useIdempotency, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { goTo } from '../common/routes.js';
import type { Limits } from './shelf.js';
import { flying } from './squad-list.js';

export interface Draft {
  xws: Xws;
  limits: Limits;
}

interface Props {
  saved: Schemas['Squad'] | undefined;
  draft: Draft;
  options: Schemas['SquadOptions'] | undefined;
  onSaved: () => void;
}

/** The running total, always in sight. A squad that is not legal is saved too, and marked so. */
export function Saving({ draft, saved, options, onSaved }: Props): JSX.Element {
  const player = usePlayer();
  const [isSigningIn, setIsSigningIn] = useState(false);
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const store = (): Promise<Schemas['SavedSquad']> => {
    const [body, query] = [
      { ...draft.xws, name: draft.xws.name || undefined },
      { ...draft.limits, draft: true },
    ];
    if (!saved) return unwrap(api.POST('/v1/squads', { params: { query, header: keyFor(draft) }, body }));
    const params = { path: { id: saved.id }, query, header: { 'if-match': `"${saved.revision}"` } };
    return unwrap(api.PUT('/v1/squads/{id}', { params, body }));
  };
  const save = (isFlown: boolean): void => {
    if (!player) setIsSigningIn(true);
    else
      run(async () => {
        const squad = await store();
        onSaved();
        goTo(isFlown ? flying(squad) : { page: 'squads' });
      });
  };
  const { points = 0, pointsLeft = null, valid = false } = options ?? {};
  const isEmpty = draft.xws.pilots.length === 0;

  return (
    <div class="footer stack">
      <Failure>{error}</Failure>
      <div class="row">
        <p class="grow" role="status">
          <strong class={valid ? 'legal' : isEmpty ? undefined : 'illegal'}>{points} points</strong>
          <small>
            {pointsLeft !== null && `${Math.abs(pointsLeft)} ${pointsLeft < 0 ? 'over' : 'left'}`}
            {!valid && !isEmpty && ' · not legal'}
          </small>
        </p>
        <button disabled={busy || isEmpty} onClick={() => save(false)}>
          Save
        </button>
        <button class="primary" disabled={busy || !valid} onClick={() => save(true)}>
          Save and fly
        </button>
      </div>
      {isSigningIn && (
        <Dialog title="Sign in to save it" onClose={() => setIsSigningIn(false)}>
          <SignIn />
        </Dialog>
      )}
    </div>
  );
}
