import type { JSX } from 'preact';
import type { Match } from 'xwing-referee/client';
import { ManeuverIcon } from '../decision/dial.js';
import type { Card } from '../common/card.js';
import type { Cards, Ship } from '../common/catalog.js';
import { Badge, Icon } from '../common/parts.js';
import { title, words } from '../common/words.js';
import { cardsOn } from './cards.js';
import { useLegend } from './legend.js';
import { useWording } from './wording.js';

export interface SheetProps {
  ship: Ship;
  match: Match;
  cards: Cards | undefined;
  inspected: string | undefined;
  onInspect: (ship: string) => void;
  onCard: (card: Card) => void;
}

export function ShipSheet({ ship, match, cards, inspected, onInspect, onCard }: SheetProps): JSX.Element {
  const { id, side, name, status, skill, attack, agility } = ship;
  const held = cards && status !== 'destroyed' ? cardsOn(ship, match, cards) : [];
  return (
    <article class="sheet" data-status={status} data-active={id === match.active || id === inspected}>
      <button class="name" aria-pressed={id === inspected} title="Show its arcs" onClick={() => onInspect(id)}>
        <Badge id={id} side={side} />
        <strong class="grow">{name.replace(/ \d+$/, '')}</strong>
        <span class="stats" role="img" aria-label={`Skill ${skill}, attack ${attack ?? 0}, agility ${agility}`}>
          <b title="Pilot skill">{skill}</b>
          <b title="Attack">{attack ?? '–'}</b>
          <b title="Agility">{agility}</b>
        </span>
      </button>
      <div class="chips">
        {status === 'in-play' ? <Health ship={ship} /> : <small>{title(status)}</small>}
        {status === 'in-play' && <Tokens ship={ship} />}
        {held.map((card, index) => (
          <button
            key={index}
            class="chip"
            data-card={card.kind}
            data-discarded={card.discarded}
            onClick={() => onCard(card)}
          >
            {card.craft ?? card.name}
            {card.automated === false && ' (no effect)'}
            {Object.entries(card.tokens ?? {}).map(([kind, count]) => ` · ${count} ${words(kind)}`)}
          </button>
        ))}
      </div>
    </article>
  );
}

function Pips({ kind, left = 0, of = 0 }: { kind: string; left?: number; of?: number }): JSX.Element | null {
  const label = `${title(kind)} ${left} of ${of}`;
  return of > 0 || left > 0 ? (
    <span class="pips" data-kind={kind} role="img" aria-label={label} title={label}>
      {Array.from({ length: Math.max(left, of) }, (_, index) => (
        <i key={index} data-lost={index >= left} />
      ))}
    </span>
  ) : null;
}

/** A ship of two cards has hull and shields on each. */
function Health({ ship }: { ship: Ship }): JSX.Element {
  const sections = ship.sections?.filter(({ maxHull }) => maxHull !== undefined) ?? [];
  return (
    <>
      {(sections.length > 0 ? sections : [ship]).map((part) => (
        <span key={part.id} class="chips">
          {'crippled' in part && <small>{title(part.id) + (part.crippled ? ', crippled' : '')}</small>}
          <Pips kind="hull" left={part.hull} of={part.maxHull} />
          <Pips kind="shields" left={part.shields} of={part.maxShields} />
        </span>
      ))}
      <Pips kind="energy" left={ship.energy} of={ship.maxEnergy} />
    </>
  );
}

function Tokens({ ship }: { ship: Ship }): JSX.Element {
  const { dial, level, token, tokens, locks } = ship;
  const marks = useLegend().marksOn(ship);
  const wording = useWording();
  return (
    <>
      {dial.set && (
        <span class="chip" title={`Dial: ${words(dial.maneuver ?? 'hidden')}`}>
          {dial.maneuver ? parseInt(dial.maneuver) : 'dial set'}
          {dial.maneuver && <ManeuverIcon id={dial.maneuver} />}
        </span>
      )}
      {level && <span class="chip">{words(level)}</span>}
      {token && <span class="chip">{words(`${token.kind}: ${token.value ?? 'face down'}`)}</span>}
      {[...Object.entries(tokens), ...marks].map(([kind, count]) => (
        <span key={kind} class="chip" data-token={kind}>
          <Icon name={kind} />
          {words(kind) + (count > 1 ? ` ×${count}` : '')}
        </span>
      ))}
      {locks.map((target) => (
        <span key={target} class="chip" data-token="lock" title="Target lock">
          <Icon name="target-lock" />
          {wording.name(target)}
        </span>
      ))}
    </>
  );
}
