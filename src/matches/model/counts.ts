// Counts that are kept up as a match is played, so that its statistics read no events.
import type { Counted, Counts, RecordedEvent } from './record.js';

/** Returns `before` itself when the events add nothing. */
export function countsAfter(before: Counts, events: readonly RecordedEvent[]): Counts {
  let counts = before;
  const count = (ship: string, what: Counted): void => {
    counts = { ...counts, [ship]: { ...counts[ship], [what]: (counts[ship]?.[what] ?? 0) + 1 } };
  };
  for (const event of events) {
    if (event.type === 'attack-declared') count(event.attacker, 'attacks');
    else if (event.type === 'results-compared' && event.hit) count(event.attacker, 'hit');
    else if (event.type === 'damage-suffered') {
      count(event.ship, 'suffered');
      if (event.by !== undefined && event.by !== event.ship) count(event.by, 'dealt');
    } else if (event.type === 'dice-rolled' && event.cause === 'attack' && event.ship !== null) {
      for (const result of event.results) count(event.ship, `${event.pool}-${result}`);
    }
  }
  return counts;
}
