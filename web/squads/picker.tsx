import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Card, plainText } from '../common/card.js';
import type { Xws } from '../common/catalog.js';
import { Dialog } from '../common/dialog.js';
import { Check, Form, TextField } from '../common/fields.js';
import { useStored } from '../common/hooks.js';
import { IconButton } from '../common/parts.js';
import { isFound } from '../common/words.js';
import type { Offer } from './offers.js';

interface Props {
  title: string;
  offers: Offer[];
  onTake: (xws: Xws) => void;
  onCard: (card: Card) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** "ptl" finds Push the Limit. */
const initialsOf = (name: string): string => name.replace(/(\w)\w*\W*/g, '$1');

/** One tap takes a card. With a keyboard, so do a few letters and Enter. */
export function Picker({ title, offers, onTake, onCard, onClose, children }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<string>();
  const [onlyOwned, setOnlyOwned] = useStored(localStorage, 'only-owned', false);
  const found = offers
    .filter(
      ({ name, group, isOwned }) => (isOwned || !onlyOwned) && isFound(search, `${name} ${group} ${initialsOf(name)}`),
    )
    .sort((a, b) => Number('refusal' in a.result) - Number('refusal' in b.result));
  const groups = [...new Set(found.map(({ group }) => group))];
  const isFlat = groups.length === 1 || search !== '';
  const take = (offer: Offer | undefined): void => {
    if (offer && 'xws' in offer.result) onTake(offer.result.xws);
  };
  const rows = (listed: Offer[]): JSX.Element => (
    <ul class="options">
      {listed.map((offer, index) => (
        <Row key={index} {...{ offer, onCard }} withGroup={isFlat && groups.length > 1} onTake={() => take(offer)} />
      ))}
    </ul>
  );

  return (
    <Dialog title={title} kind="picker" onClose={onClose}>
      <Form onSubmit={() => search && take(found[0])}>
        <TextField
          label="Find"
          type="search"
          autofocus={matchMedia('(pointer: fine)').matches}
          value={search}
          onChange={setSearch}
        />
      </Form>
      {offers.some(({ isOwned }) => !isOwned) && (
        <Check checked={onlyOwned} onChange={setOnlyOwned}>
          Only what I own
        </Check>
      )}
      {children}
      {found.length === 0 && <p class="faint">Nothing fits.</p>}
      {isFlat
        ? rows(found)
        : groups.map((name) => {
            const members = found.filter(({ group }) => group === name);
            const costs = members.flatMap(({ points, result }) => ('xws' in result ? points : []));
            return (
              <div key={name} class="group">
                <button
                  class="row"
                  aria-expanded={name === opened}
                  onClick={({ currentTarget }) => {
                    setOpened(name === opened ? undefined : name);
                    requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'start' }));
                  }}
                >
                  <span class="grow">{name}</span>
                  <span class="faint">{costs.length > 0 ? `from ${Math.min(...costs)}` : 'none fits'}</span>
                </button>
                {name === opened && rows(members)}
              </div>
            );
          })}
    </Dialog>
  );
}

function Row(props: {
  offer: Offer;
  withGroup: boolean;
  onTake: () => void;
  onCard: (card: Card) => void;
}): JSX.Element {
  const { name, group, points, note, card, isOwned, result } = props.offer;
  return (
    <li>
      <button class="option" aria-disabled={'refusal' in result} onClick={props.onTake}>
        <span class="grow">
          {name}
          <small>
            {[props.withGroup && group, note, !isOwned && 'Not in your collection'].filter(Boolean).join(' · ')}
          </small>
          {'refusal' in result ? (
            <small class="reason">{result.refusal}</small>
          ) : (
            <small class="text">{plainText(card?.text ?? '')}</small>
          )}
        </span>
        <b>{points}</b>
      </button>
      {card && <IconButton icon="info" label={`Read ${name}`} onClick={() => props.onCard(card)} />}
    </li>
  );
}
