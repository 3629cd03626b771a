import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api } from '../common/api.js';
import { type Cards, loadMissions, type Xws } from '../common/catalog.js';
import { Select } from '../common/fields.js';
import { useIdempotency, useLoad, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { title } from '../common/words.js';
import { Paste } from '../squads/paste.js';
import { type Limits, loadSquads, pilotNames, squadName } from '../squads/shelf.js';

/** Undefined while there is no squad yet, as when a list is being read. */
export type Picked = Schemas['ForceSquadRequest'] | undefined;

interface Props {
  label: string;
  side: Schemas['MissionSideView'];
  slot: Schemas['SquadSlotView'];
  sample: Schemas['ForceSquad'];
  savedId?: string;
  cards: Cards | undefined;
  onChange: (squad: Picked) => void;
}

type Shelved = Pick<Schemas['Squad'], 'id' | 'xws' | 'valid'>;

const [SAMPLE, PASTED] = ['sample', 'pasted'];

/** The player's saved squads, and the samples of other missions that are of about this size. */
async function loadShelf({ side, slot, sample }: Props): Promise<Shelved[]> {
  const [saved, missions] = await Promise.all([loadSquads(), loadMissions()]);
  const samples = missions
    .flatMap(({ sides }) => sides.flatMap(({ variants }) => variants.flatMap(({ ready }) => ready)))
    .map(({ xws }) => ({ id: JSON.stringify(xws.pilots), xws, valid: true }))
    .filter(({ xws: { points = 0 } }) => slot.points !== null && points <= slot.points && points >= 0.9 * slot.points)
    .filter(
      ({ id }, at, all) => id !== JSON.stringify(sample.xws.pilots) && all.findIndex((each) => each.id === id) === at,
    );
  return [...saved, ...samples].filter(({ xws }) => side.factions.includes(xws.faction));
}

export function SquadPicker(props: Props): JSX.Element {
  const { label, slot, sample, savedId, cards, onChange } = props;
  const loaded = useLoad(() => loadShelf(props), []);
  const shelf = [{ id: SAMPLE, xws: sample.xws, valid: true }, ...(loaded.data ?? [])];
  const [source, setSource] = useState(savedId ?? SAMPLE);
  const [pasted, setPasted] = useState<Xws>();
  const [marks, setMarks] = useState(sample.marks);
  const xws = source === PASTED ? pasted : shelf.find(({ id }) => id === source)?.xws;
  useLayoutEffect(() => onChange(xws && { role: sample.role, xws, marks }), [xws, marks]);
  const limits: Limits = {
    format: (slot.points ?? Infinity) > 150 ? 'epic' : 'standard',
    points: slot.points || undefined,
  };

  return (
    <>
      <div class="row end">
        <div class="grow">
          <Select
            label={label}
            value={source}
            choices={[
              ...shelf.map(
                (each) =>
                  [
                    each.id,
                    `${squadName(each.xws, cards)} (${each.xws.points ?? '?'}${each.valid ? '' : ', not legal'})`,
                  ] as const,
              ),
              [PASTED, 'A pasted list'],
            ]}
            onChange={setSource}
          />
        </div>
        {source !== PASTED && (
          <button type="button" onClick={() => setSource(PASTED)}>
            Paste a list
          </button>
        )}
      </div>
      <Failure retry={loaded.reload}>{loaded.error}</Failure>
      {source === PASTED && <Paste {...{ limits, cards }} onChange={setPasted} />}
      {source === PASTED && pasted && <Keep key={JSON.stringify(pasted)} xws={pasted} limits={limits} />}
      {xws &&
        slot.marks.map((mark) => (
          <Select
            key={mark}
            label={title(mark)}
            value={marks?.[mark]}
            choices={pilotNames(xws, cards).map((name, index) => [index, name] as const)}
            onChange={(index) => setMarks({ ...marks, [mark]: index ?? 0 })}
          />
        ))}
    </>
  );
}

function Keep({ xws, limits }: { xws: Xws; limits: Limits }): JSX.Element {
  const [isSaved, setIsSaved] = useState(false);
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const save = async (): Promise<void> => {
    await unwrap(
      api.POST('/v1/squads', { params: { query: { ...limits, draft: true }, header: keyFor(xws) }, body: xws }),
    );
    setIsSaved(true);
  };
  return (
    <div>
      <button type="button" class="link" disabled={busy || isSaved} onClick={() => run(save)}>
        {isSaved ? 'Saved with your squads' : 'Save it for next time'}
      </button>
      <Failure>{error}</Failure>
    </div>
  );
}
