import type { JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import { baseUrl } from '../common/api.js';
import { type Card, plainText } from '../common/card.js';
import type { Cards, Xws } from '../common/catalog.js';
import { IconButton } from '../common/parts.js';
import { upgradesOf, withoutPilot, withPilots, withSwap } from './edits.js';
import { pilotCard, type Place, slotName } from './offers.js';
import { nameIn } from './shelf.js';

interface Props {
  options: Schemas['SquadOptions'];
  index: number;
  cards: Cards;
  onChange: (xws: Xws) => void;
  onPick: (place: Place) => void;
  onCard: (card: Card) => void;
}

const statsOf = ({ skill, attack, agility, hull, shields }: Schemas['CatalogPilot']): string =>
  `Skill ${skill} · attack ${attack ?? '–'} · agility ${agility} · hull ${hull} · shields ${shields}`;

export function PilotSheet({ options, index, cards, onChange, onPick, onCard }: Props): JSX.Element | null {
  const { xws } = options;
  const [pilot, bar] = [xws.pilots[index], options.pilots[index]];
  if (!pilot || !bar) return null;
  const card = pilotCard(cards, xws.faction, pilot.name, pilot.ship);
  // A pasted list may hold cards that have no slot, or that do not exist.
  const strays = upgradesOf(pilot).filter((held) => !bar.slots.some(({ equipped }) => equipped?.xws === held.xws));

  return (
    <article class="pilot stack" aria-label={bar.name}>
      <div class="row">
        {card && (
          <button class="portrait" aria-label={`Read ${bar.name}`} onClick={() => onCard(card)}>
            <img src={baseUrl + card.image} alt="" loading="lazy" />
          </button>
        )}
        <div class="grow">
          <h2>{bar.name}</h2>
          <small>
            {nameIn(cards.ships, pilot.ship)} · <b>{pilot.points} points</b>
          </small>
        </div>
        {card && !card.unique && pilot.multisection_id === undefined && (
          <IconButton
            icon="copy"
            label={`Add another ${bar.name}`}
            onClick={() => onChange(withPilots(xws, [pilot]))}
          />
        )}
        <IconButton icon="close" label={`Remove ${bar.name}`} onClick={() => onChange(withoutPilot(xws, index))} />
      </div>
      {card && (
        <p>
          <small>{statsOf(card)}</small>
          <small>{plainText(card.text)}</small>
        </p>
      )}
      <div class="slots">
        {bar.slots.map(({ accepts, equipped }, slot) => (
          <button key={slot} data-filled={equipped !== null} onClick={() => onPick({ pilot: index, slot })}>
            {equipped ? `${equipped.name} (${equipped.points})` : `+ ${accepts.map(slotName).join(' or ')}`}
          </button>
        ))}
        {strays.map((stray, at) => (
          <button key={at} class="danger" onClick={() => onChange(withSwap(xws, index, stray))}>
            Remove {nameIn(cards.upgrades, stray.xws)}
          </button>
        ))}
        {bar.slots.some(({ equipped }) => !equipped) && (
          <button onClick={() => onPick({ pilot: index })}>Find any card…</button>
        )}
      </div>
    </article>
  );
}
