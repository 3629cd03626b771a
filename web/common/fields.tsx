import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefOf, type Route } from './routes.js';

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each value with its words. */
  choices: (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Select<T>({ label, value, choices, onChange }: SelectProps<T>): JSX.Element {
  const pick = (index: number): void => choices[index] && onChange(choices[index][0]);
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={choices.findIndex(([each]) => each === value)}
        onChange={(event) => pick(event.currentTarget.selectedIndex)}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  value: number;
  min?: number;
  max?: number;
  step?: string;
  onChange: (value: number) => void;
}

/** Keeps what is being typed, which may be no number yet, through the redraws that a live match brings. */
export function NumberInput({ value, onChange, ...limits }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; value: number }>();
  return (
    <input
      type="number"
      required
      {...limits}
      value={typed?.value === value ? typed.text : value}
      onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
        const next = Number.isNaN(valueAsNumber) ? value : valueAsNumber;
        setTyped({ text, value: next });
        onChange(next);
      }}
    />
  );
}

type TextProps = Pick<
  InputHTMLAttributes,
  'required' | 'placeholder' | 'autocomplete' | 'autofocus' | 'maxLength' | 'minLength'
> & {
  label: string;
  type?: 'text' | 'password' | 'search';
  value: string;
  onChange: (value: string) => void;
};

export function TextField({ label, type = 'text', onChange, ...rest }: TextProps): JSX.Element {
  // Preact has a type for each kind of input, and none for a choice of them.
  const kind = { type } as { type: 'text' };
  return (
    <label>
      {label}
      <input {...kind} {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Check(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

/** A few choices, all in sight. */
export function Switch<T>({ label, value, choices, onChange }: SelectProps<T>): JSX.Element {
  return (
    <div class="switch" role="group" aria-label={label}>
      {choices.map(([each, text]) => (
        <button key={text} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Text to pass on. A page that is served without TLS has no clipboard, and there it is copied by hand. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  return (
    <div class="row end">
      <label class="grow">
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isSecureContext && (
        <button type="button" onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}>
          {copied === text ? 'Copied' : 'Copy'}
        </button>
      )}
    </div>
  );
}

export function ShareLink({ label, route }: { label: string; route: Route }): JSX.Element {
  return <Copyable label={label} text={new URL(hrefOf(route), location.href).href} />;
}
