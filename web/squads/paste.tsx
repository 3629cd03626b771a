import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cards, Xws } from '../common/catalog.js';
import { Check } from '../common/fields.js';
import { useLoadTyped } from '../common/hooks.js';
import { Failure, Warning } from '../common/parts.js';
import { type Limits, nameIn, readList } from './shelf.js';

interface Props {
  limits: Limits;
  cards: Cards | undefined;
  /** Undefined from the moment that the text changes until it has been read, and all that was left out accepted. */
  onChange: (xws: Xws | undefined) => void;
}

export function Paste({ limits, cards, onChange }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [accepted, setAccepted] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const { current: read, error, reload } = useLoadTyped(text, () => readList(text, limits));
  const xws = read && (read.unread.length === 0 || accepted === text) ? read.xws : undefined;
  useLayoutEffect(() => onChange(xws), [xws]);
  useLayoutEffect(() => field.current?.focus(), []);
  const named = cards && [...cards.pilots, ...cards.upgrades];

  return (
    <>
      <textarea
        ref={field}
        aria-label="List or link"
        rows={4}
        spellcheck={false}
        placeholder={'A list, a YASB link or XWS, such as\nWedge + PtL + BB-8\n2x Rookie Pilot'}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Failure retry={reload}>{error}</Failure>
      {read?.warnings.map(({ path, message }) => (
        <Warning key={path + message}>{message}</Warning>
      ))}
      {read?.unread.map(({ line, text: unread, suggestions }) => (
        <Warning key={`${line} ${unread}`}>
          Line {line}: “{unread}” was not understood.
          {suggestions.length > 0 && ` Is it ${suggestions.map((id) => nameIn(named, id)).join(' or ')}?`}
        </Warning>
      ))}
      {read && read.unread.length > 0 && (
        <Check checked={accepted === text} onChange={(isOn) => setAccepted(isOn ? text : undefined)}>
          Go on without that
        </Check>
      )}
    </>
  );
}
