import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { SignedIn } from '../account/sign-in.js';
import { api } from '../common/api.js';
import { type Cards, loadCards } from '../common/catalog.js';
import { ShareLink, TextField } from '../common/fields.js';
import { useIdempotency, useLoad, useTask } from '../common/hooks.js';
import { Page } from '../common/page.js';
import { Failure } from '../common/parts.js';
import { hrefOf, type Route } from '../common/routes.js';
import { isFound, tallied, title } from '../common/words.js';
import { limitsOf, loadSquads, pilotNames, squadName } from './shelf.js';
import { Faults, Legality } from './verdict.js';

/** A new match, with this squad picked. */
export const flying = ({ id, format }: Pick<Schemas['Squad'], 'id' | 'format'>): Route => ({
  mission: format === 'epic' ? 'epic-dogfight' : undefined,
  squad: id,
});

export function SquadList(): JSX.Element {
  return (
    <Page title="Your squads">
      <div class="row">
        <a class="button primary grow" href={hrefOf({ page: 'builder' })}>
          Build a squad
        </a>
        <a class="button grow" href={hrefOf({ page: 'collection' })}>
          Your collection
        </a>
      </div>
      <SignedIn>
        <Saved />
      </SignedIn>
    </Page>
  );
}

function Saved(): JSX.Element {
  const { data: squads, error, reload } = useLoad(loadSquads, []);
  const { data: cards } = useLoad(loadCards, []);
  const [search, setSearch] = useState('');
  return (
    <>
      <Failure retry={reload}>{error}</Failure>
      {squads?.length === 0 && <p class="faint">None yet. Build one, or paste a list into the builder.</p>}
      {squads && squads.length > 5 && (
        <TextField label="Find a squad or pilot" type="search" value={search} onChange={setSearch} />
      )}
      <ul class="rows">
        {squads
          ?.filter(({ xws }) => isFound(search, [xws.name, ...pilotNames(xws, cards)].join(' ')))
          .map((squad) => (
            <Row key={squad.id} {...{ squad, cards }} onChange={reload} />
          ))}
      </ul>
    </>
  );
}

function Row({
  squad,
  cards,
  onChange,
}: {
  squad: Schemas['Squad'];
  cards: Cards | undefined;
  onChange: () => void;
}): JSX.Element {
  const { id, xws, shareCode } = squad;
  const name = squadName(xws, cards);
  const [path, query] = [{ id }, { ...limitsOf(squad), draft: true }];
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();

  const rename = async (): Promise<void> => {
    const wanted = prompt('Its name', name);
    const params = { path, query, header: { 'if-match': `"${squad.revision}"` } };
    if (wanted) await unwrap(api.PUT('/v1/squads/{id}', { params, body: { ...xws, name: wanted } }));
  };
  const copy = async (): Promise<void> => {
    const body = { ...xws, name: `${name.slice(0, 190)} (copy)` };
    await unwrap(api.POST('/v1/squads', { params: { query, header: keyFor(body) }, body }));
  };
  const share = (): Promise<unknown> => unwrap(api.PUT('/v1/squads/{id}/share', { params: { path } }));
  const unshare = (): Promise<unknown> => unwrap(api.DELETE('/v1/squads/{id}/share', { params: { path } }));
  const remove = async (): Promise<void> => {
    if (confirm(`Delete ${name}?`)) await unwrap(api.DELETE('/v1/squads/{id}', { params: { path } }));
  };
  const actions = {
    Rename: rename,
    Copy: copy,
    ...(shareCode ? { Unshare: unshare } : { Share: share }),
    Delete: remove,
  };

  return (
    <li class="squad stack">
      <div class="row">
        <span class="grow">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <small>
            {title(xws.faction)} · {tallied(pilotNames(xws, cards))}
          </small>
          <Legality {...squad} />
        </span>
        <a class="button primary" href={hrefOf(flying(squad))}>
          Fly
        </a>
      </div>
      <Faults violations={squad.violations} />
      <div class="actions">
        <a class="button" href={hrefOf({ page: 'builder', squad: id })}>
          Edit
        </a>
        {Object.entries(actions).map(([label, act]) => (
          <button key={label} disabled={busy} onClick={() => run(() => act().finally(onChange))}>
            {label}
          </button>
        ))}
      </div>
      {shareCode && (
        <ShareLink label="Anyone with this link can see it" route={{ page: 'builder', shared: shareCode }} />
      )}
      <Failure>{error}</Failure>
    </li>
  );
}
