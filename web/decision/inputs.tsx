import type { JSX } from 'preact';
import type { Match, Schemas } from 'xwing-referee/client';
import type { Pose } from '../common/catalog.js';
import { NumberInput } from '../common/fields.js';
import { Die, IconButton } from '../common/parts.js';
import { title } from '../common/words.js';
import type { Choice } from './use-choice.js';

interface Field<T> {
  value: T;
  onChange: (value: T) => void;
}

export function InputFields(props: { spec: Schemas['InputSpec']; match: Match; choice: Choice }): JSX.Element | null {
  const { spec, match } = props;
  const { input, setInput: onChange } = props.choice;
  switch (spec.type) {
    case 'pose':
      return <PoseFields value={input as Pose} onChange={onChange} />;
    case 'poses': {
      const poses = input as Pose[];
      return (
        <>
          {poses.map((pose, index) => (
            <PoseFields key={index} value={pose} onChange={(next) => onChange(poses.with(index, next))} />
          ))}
        </>
      );
    }
    case 'slide':
      return <Slide spec={spec} value={input as number} onChange={onChange} />;
    case 'count':
      return <Count spec={spec} value={input as number} onChange={onChange} />;
    case 'dice':
      return <Dice spec={spec} match={match} value={input as number[]} onChange={onChange} />;
    default:
      // A type from a later release: the option is sent bare.
      return null;
  }
}

/** The same as dragging on the table, for the keyboard and for exact work. */
function PoseFields({ value, onChange }: Field<Pose>): JSX.Element {
  return (
    <div class="pose">
      {(['x', 'y', 'heading'] as const).map((part) => (
        <label key={part}>
          {title(part)}
          <NumberInput step="any" value={value[part]} onChange={(next) => onChange({ ...value, [part]: next })} />
        </label>
      ))}
      <IconButton
        icon="turn"
        label="Turn 45°"
        onClick={() => onChange({ ...value, heading: (value.heading + 45) % 360 })}
      />
    </div>
  );
}

function Slide({ spec, value, onChange }: Field<number> & { spec: Schemas['SlideInput'] }): JSX.Element {
  // Stops at each interval's ends and each millimetre between, so the slider skips what is blocked.
  const stops = spec.intervals.flatMap(([from = 0, to = 0]) => [
    from,
    ...Array.from({ length: Math.floor(to) - Math.ceil(from) + 1 }, (_, index) => Math.ceil(from) + index),
    to,
  ]);
  const ordered = [...new Set([...stops, spec.default])].sort((a, b) => a - b);
  const text = `${Math.abs(value).toFixed(1)} mm ${value < 0 ? 'back' : 'forward'}`;
  return (
    <label>
      Slide: {text}
      <input
        type="range"
        aria-valuetext={text}
        max={ordered.length - 1}
        value={ordered.indexOf(value)}
        onInput={(event) => onChange(ordered[event.currentTarget.valueAsNumber] ?? value)}
      />
    </label>
  );
}

function Count({ spec: { min, max }, value, onChange }: Field<number> & { spec: Schemas['CountInput'] }): JSX.Element {
  return (
    <div class="queue" role="group" aria-label="How many">
      {Array.from({ length: max - min + 1 }, (_, index) => min + index).map((count) => (
        <button key={count} type="button" class="square" aria-pressed={count === value} onClick={() => onChange(count)}>
          {count}
        </button>
      ))}
    </div>
  );
}

function Dice({
  spec,
  match,
  value,
  onChange,
}: Field<number[]> & { spec: Schemas['DiceInput']; match: Match }): JSX.Element {
  const { pool, allowed, min, max } = spec;
  const dice = match.roll?.dice ?? match.attack?.[`${pool}Dice`] ?? [];
  const toggle = (index: number): void =>
    onChange(value.includes(index) ? value.filter((each) => each !== index) : [...value, index].slice(-max));
  return (
    <div class="queue" role="group" aria-label="Dice">
      {dice.map(({ result }, index) => (
        <button
          key={index}
          type="button"
          disabled={!allowed.includes(index)}
          aria-pressed={value.includes(index)}
          onClick={() => toggle(index)}
        >
          <Die pool={pool} result={result} />
        </button>
      ))}
      <small class="faint">Pick {min === max ? min : `${min} to ${max}`}</small>
    </div>
  );
}
