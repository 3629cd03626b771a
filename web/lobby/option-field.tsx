import type { JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import { NumberInput, Select } from '../common/fields.js';
import { title } from '../common/words.js';

type Value = Schemas['OptionValues'][string];

interface OptionProps {
  option: Schemas['MissionOptionView'];
  value: Value;
  onChange: (value: Value) => void;
}

/** A mission describes its own options, so none is named here. */
export function OptionField(props: OptionProps): JSX.Element {
  return (
    <div class="setting">
      <div class="fields">
        <Inputs {...props} />
      </div>
      <small>{props.option.description}</small>
    </div>
  );
}

function Inputs({ option, value, onChange }: OptionProps): JSX.Element {
  const { name, values, min, max } = option;
  const whole = (label: string, number: number, set: (number: number) => void): JSX.Element => (
    <label key={label}>
      {label}
      <NumberInput {...{ min, max }} value={number} onChange={set} />
    </label>
  );
  if (typeof value === 'object') {
    const parts = Object.entries(value);
    return (
      <>
        {parts.map(([key, part]) =>
          whole(`${title(name)} ${key}`, part, (next) => onChange({ ...value, [key]: next })),
        )}
      </>
    );
  }
  if (typeof value === 'number' && !values) return whole(title(name), value, onChange);
  const choices = values?.map((each): [Value, string] => [each, title(String(each))]) ?? [
    [false, 'No'],
    [true, 'Yes'],
  ];
  return <Select<Value> label={title(name)} {...{ value, choices, onChange }} />;
}
