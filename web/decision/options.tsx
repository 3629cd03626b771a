import type { ButtonHTMLAttributes, JSX } from 'preact';
import type { Decision, Match, Option, Schemas } from 'xwing-referee/client';
import type { Card } from '../common/card.js';
import type { Cards } from '../common/catalog.js';
import { Badge, Icon, IconButton } from '../common/parts.js';
import { listed, words } from '../common/words.js';
import { cardOf } from '../match/cards.js';
import { useWording } from '../match/wording.js';
import { nameIn } from '../squads/shelf.js';
import { pointsOf } from '../table/frames.js';
import { Dial, isManeuver, ManeuverIcon } from './dial.js';
import type { Choice } from './use-choice.js';
import { warningFor } from './warnings.js';

export interface OptionsProps {
  match: Match;
  decision: Decision;
  choice: Choice;
  cards: Cards | undefined;
  onCard: (card: Card) => void;
}

/** More of what is unavailable than this is folded away. */
const GREYED_IN_SIGHT = 3;

function detailsOf(option: Option, cards: Cards | undefined): string {
  const { range, obstructed, attackDice, defenseDice, odds, difficulty } = option;
  const named = cards && [...cards.upgrades, ...cards.pilots];
  const details = [
    range !== undefined && `Range ${range}`,
    obstructed && 'obstructed',
    attackDice !== undefined && `${attackDice} dice v ${defenseDice ?? 0}`,
    odds && `${Math.round(100 * odds.hitChance)}% to hit`,
    odds && `${odds.expectedDamage.toFixed(1)} damage`,
    odds?.ignores.length && `not counting ${listed(odds.ignores.map((id) => nameIn(named, words(id))))}`,
    difficulty,
  ];
  return details.filter(Boolean).join(' · ');
}

function buttonFor(
  option: Option,
  { decision, choice }: OptionsProps,
): ButtonHTMLAttributes & Record<`data-${string}`, unknown> {
  return {
    type: 'button',
    'aria-pressed': option === choice.selected,
    'data-option': option.id,
    'data-default': option.id === decision.default,
    onClick: () => choice.pick(option),
    onPointerMove: ({ pointerType }) => pointerType === 'mouse' && choice.shown !== option && choice.preview(option),
    onPointerLeave: () => choice.preview(undefined),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && choice.preview(option),
    onBlur: () => choice.preview(undefined),
  };
}

/** The options that are maneuvers, as a dial. */
export function Maneuvers(props: OptionsProps): JSX.Element | null {
  const { options, unavailable = [] } = props.decision;
  if (!options.some(({ id }) => isManeuver(id))) return null;
  const cell = (entry: Option | Schemas['Unavailable']): JSX.Element => {
    if ('reason' in entry) {
      return (
        <button type="button" aria-disabled aria-label={`${entry.label}: ${entry.text}`} title={entry.text}>
          <ManeuverIcon id={entry.id} />
        </button>
      );
    }
    const energy = entry.energy !== undefined && `+${entry.energy} energy`;
    const label = [entry.label, entry.difficulty, energy, warningFor(entry)].filter(Boolean).join(', ');
    return (
      <button
        {...buttonFor(entry, props)}
        data-difficulty={entry.difficulty}
        data-warning={entry.warning}
        title={label}
        aria-label={label}
      >
        <ManeuverIcon id={entry.id} energy={entry.energy} />
      </button>
    );
  };
  return <Dial entries={[...options, ...unavailable]} cell={cell} />;
}

/** The other options, as a list. */
export function Options(props: OptionsProps): JSX.Element {
  const { match, decision, cards, onCard } = props;
  const wording = useWording();
  const options = decision.options.filter(({ id }) => !isManeuver(id));
  return (
    <ul class="options">
      {options.map((option) => {
        const card = cardOf(option.source, match, cards);
        const ship = match.ships.find(({ id }) => id === (option.target ?? option.ship ?? option.id));
        return (
          <li key={`${decision.id} ${option.id}`}>
            <button {...buttonFor(option, props)} class="option">
              <Icon name={option.id.replace(/:.*/, '')} />
              {option.input?.type === 'pose' && !ship && (
                <svg class="thumbnail" viewBox="-45 -45 90 90" aria-hidden="true">
                  <polygon points={pointsOf(option.input.shape)} transform="scale(1 -1)" />
                </svg>
              )}
              <span class="grow">
                {wording.label(option, options)}
                <small>{detailsOf(option, cards)}</small>
              </span>
              {ship && ship.id !== decision.ship && <Badge {...ship} />}
            </button>
            {card && <IconButton icon="info" label={`Read ${card.name}`} onClick={() => onCard(card)} />}
          </li>
        );
      })}
    </ul>
  );
}

/** What a player would look for and cannot have, with why. */
export function Greyed({ decision: { id: decision, unavailable = [] } }: OptionsProps): JSX.Element {
  const wording = useWording();
  const list = (
    <ul class="greyed" aria-label="Not possible now">
      {unavailable.map((entry) => (
        <li key={entry.id} data-unavailable={entry.id}>
          {wording.label(entry)}
          <small>{wording.text(entry.text)}</small>
        </li>
      ))}
    </ul>
  );
  if (unavailable.length <= GREYED_IN_SIGHT) return list;
  return (
    <details key={decision}>
      <summary>{unavailable.length} more that are not possible now</summary>
      {list}
    </details>
  );
}
