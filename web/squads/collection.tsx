import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api } from '../common/api.js';
import { loadProducts } from '../common/catalog.js';
import { TextField } from '../common/fields.js';
import { useLoad, useTask } from '../common/hooks.js';
import { Failure, IconButton } from '../common/parts.js';
import { goTo } from '../common/routes.js';
import { isFound } from '../common/words.js';

/** How many the player has of a model or card, by the id that a collection gives it. */
export type Owned = (kind: keyof Schemas['Stock'], id: string) => number;

const loadCollection = (): Promise<Schemas['Collection']> => unwrap(api.GET('/v1/players/me/collection'));

/** Undefined for a player who has listed nothing. */
export async function loadOwned(): Promise<Owned | undefined> {
  const [{ products: boxes, extra }, products] = await Promise.all([loadCollection(), loadProducts()]);
  if ([boxes, extra.ships, extra.pilots, extra.upgrades].every((counts) => Object.keys(counts).length === 0))
    return undefined;
  return (kind, id) =>
    products.reduce((sum, box) => sum + (boxes[box.id] ?? 0) * (box[kind][id] ?? 0), extra[kind][id] ?? 0);
}

export function Collection(): JSX.Element {
  const loaded = useLoad(() => Promise.all([loadCollection(), loadProducts()]), []);
  const [changed, setChanged] = useState<Record<string, number>>({});
  const [search, setSearch] = useState('');
  const { busy, error, run } = useTask();
  if (!loaded.data) return <Failure retry={loaded.reload}>{loaded.error}</Failure>;

  const [collection, products] = loaded.data;
  const boxes = { ...collection.products, ...changed };
  const save = async (): Promise<void> => {
    const owned = Object.fromEntries(Object.entries(boxes).filter(([, count]) => count > 0));
    await unwrap(api.PUT('/v1/players/me/collection', { body: { ...collection, products: owned } }));
    goTo({ page: 'squads' });
  };
  return (
    <>
      <p class="faint">The builder then says what a squad needs that you lack, and can hide what you do not own.</p>
      <TextField label="Find a box" type="search" value={search} onChange={setSearch} />
      <ul class="rows">
        {products
          .filter(({ name }) => isFound(search, name))
          .map(({ id, name }) => {
            const count = boxes[id] ?? 0;
            const step = (by: number) => () => setChanged({ ...changed, [id]: count + by });
            return (
              <li key={id} class="row">
                <span class={count > 0 ? 'grow' : 'grow faint'}>{name}</span>
                <IconButton icon="minus" label={`One less ${name}`} disabled={count === 0} onClick={step(-1)} />
                <b>{count}</b>
                <IconButton icon="plus" label={`One more ${name}`} onClick={step(1)} />
              </li>
            );
          })}
      </ul>
      <div class="footer stack">
        <Failure>{error}</Failure>
        <button class="primary" disabled={busy} onClick={() => run(save)}>
          Save the collection
        </button>
      </div>
    </>
  );
}
