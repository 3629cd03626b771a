import type { JSX } from 'preact';
import type { Ship } from '../common/catalog.js';
import { holderOf, title } from '../common/words.js';
import { useLegend } from './legend.js';
import { type SheetProps, ShipSheet } from './ship-sheet.js';
import { useWording } from './wording.js';

const placeOf = ({ status }: Ship): number => (status === 'in-play' ? 0 : status === 'destroyed' ? 2 : 1);

function Counters({ counts }: { counts: string[] }): JSX.Element | null {
  return counts.length > 0 ? <p class="counters">{counts.join(' · ')}</p> : null;
}

export function Roster(props: Omit<SheetProps, 'ship'>): JSX.Element {
  const { match } = props;
  const { seats, ships, objectives, initiative, tallies } = match;
  const legend = useLegend();
  const wording = useWording();
  return (
    <section class="roster" aria-label="Ships">
      <Counters counts={legend.counters(match)} />
      {[...new Set(seats.map(({ side }) => side))].map((side) => (
        <div key={side} class="fleet" data-side={side}>
          <h2>
            {title(side)}
            <bdi class="grow">{[...new Set(seats.filter((seat) => seat.side === side).map(holderOf))].join(', ')}</bdi>
            {tallies[`${side}-eliminated`] ? <small>Out</small> : side === initiative && <small>Initiative</small>}
          </h2>
          <Counters counts={legend.counters(match, side)} />
          {objectives
            .filter((objective) => objective.side === side)
            .map(({ id, text, done, needed }) => (
              <label key={id} class="objective">
                <span>
                  {wording.text(text)} {needed > 1 && `${done}/${needed}`}
                </span>
                <progress value={done} max={needed} />
              </label>
            ))}
          {ships
            .filter((ship) => ship.side === side)
            .sort((a, b) => placeOf(a) - placeOf(b))
            .map((ship) => (
              <ShipSheet key={ship.id} {...props} ship={ship} />
            ))}
        </div>
      ))}
    </section>
  );
}
