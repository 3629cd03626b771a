import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api } from '../common/api.js';
import { loadCards, type Mission } from '../common/catalog.js';
import { Select } from '../common/fields.js';
import { useLoad } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { title, words } from '../common/words.js';
import { Faults, Legality, Lineup } from '../squads/verdict.js';
import { type Picked, SquadPicker } from './squad-picker.js';

type Side = Schemas['MissionSideView'];
type Variant = Schemas['VariantView'];
type Options = Schemas['OptionValues'];

/** Undefined unless the server has found legal exactly what is now on the screen. */
export type Force = Schemas['ForceRequest'] | undefined;

interface Props {
  mission: Mission;
  side: Side;
  options: Options;
  isOwn: boolean;
  /** A saved squad to start with. */
  savedId?: string;
  onChange: (force: Force) => void;
}

/** A variant names the options that it needs; those that name none go with the defaults. */
function variantsUnder({ variants }: Side, options: Options): Variant[] {
  const needs = (variant: Variant): [string, unknown][] => Object.entries(variant.options);
  const met = variants.filter((variant) => needs(variant).every(([name, value]) => options[name] === value));
  const special = met.filter((variant) => needs(variant).length > 0);
  return special.length > 0 ? special : met;
}

export function ForcePicker(props: Props): JSX.Element {
  const variants = variantsUnder(props.side, props.options);
  const [id, setId] = useState<string>();
  const variant = variants.find((each) => each.id === id) ?? variants[0];
  const choices = variants.map((each) => [each.id, title(each.id)] as const);
  return (
    <>
      {variants.length > 1 && <Select label="Force" value={variant?.id} choices={choices} onChange={setId} />}
      {variant && <Squads key={variant.id + variant.summary} {...props} variant={variant} />}
    </>
  );
}

function Squads({
  mission,
  side,
  options,
  isOwn,
  savedId,
  variant,
  onChange,
}: Props & { variant: Variant }): JSX.Element {
  const { data: cards } = useLoad(loadCards, []);
  const params = { path: { id: mission.id, side: side.id } };
  const judge = (force: Schemas['ForceRequest']): Promise<Schemas['ForceVerdict']> =>
    unwrap(api.POST('/v1/missions/{id}/sides/{side}/validate', { params, body: { ...force, options } }));
  const terms = JSON.stringify(options);

  // The ready force ends with a sample for each squad that is to be built. In a scenario, the options may change it.
  const isVariable = mission.hasDocument && variant.build.length > 0;
  const ready = useLoad(() => (isVariable ? judge({ variant: variant.id }) : undefined), [terms]);
  const samples = (ready.data?.squads ?? variant.ready).slice(variant.ready.length - variant.build.length);
  const [picked, setPicked] = useState<Partial<Record<number, Picked>>>({});
  const squads = samples.flatMap((_, index) => picked[index] ?? []);
  const force = { variant: variant.id, ...(squads.length > 0 && { squads }) };
  const isWhole = squads.length === samples.length && (!isVariable || ready.current !== undefined);
  const checked = useLoad(() => (isWhole ? judge(force) : undefined), [picked, isWhole, terms]);
  const verdict = checked.current;
  useLayoutEffect(() => onChange(verdict?.valid ? force : undefined), [verdict]);

  return (
    <>
      <p class="faint">{variant.summary}</p>
      {samples.map((sample, index) => {
        const slot = variant.build[index] ?? variant.build.at(-1);
        return (
          slot && (
            <SquadPicker
              key={index}
              {...{ side, slot, sample, cards }}
              label={slot.role ? `Squad: ${words(slot.role)}` : `Squad${samples.length > 1 ? ` ${index + 1}` : ''}`}
              savedId={index === 0 ? savedId : undefined}
              onChange={(squad) => setPicked((old) => ({ ...old, [index]: squad }))}
            />
          )
        );
      })}
      {verdict && (
        <details open={isOwn}>
          <summary>
            <Legality {...verdict} />
          </summary>
          <Lineup pilots={verdict.squads.flatMap(({ xws }) => xws.pilots)} cards={cards} />
        </details>
      )}
      <Faults violations={verdict?.violations ?? []} />
      <Failure retry={ready.error ? ready.reload : checked.reload}>{ready.error ?? checked.error}</Failure>
    </>
  );
}
