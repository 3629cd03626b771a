import type { JSX } from 'preact';
import type { MatchEvent, Update } from 'xwing-referee/client';
import { Die } from '../common/parts.js';
import { useWording } from './wording.js';

/** Older updates are reached through the replay. */
const UPDATES_SHOWN = 150;
const RECENT_LINES = 5;

/** Every event has a sentence, so one that this client has never heard of is shown too. */
function Line({ event }: { event: MatchEvent }): JSX.Element {
  const hasDice = event.type === 'dice-rolled' || event.type === 'dice-modified';
  return (
    <li data-event={event.type}>
      {useWording().event(event)}{' '}
      {hasDice && event.results.map((result, index) => <Die key={index} pool={event.pool} result={result} />)}
    </li>
  );
}

export function Log({ updates }: { updates: Update[] }): JSX.Element {
  return (
    <section class="log" role="log" aria-label="Log" tabIndex={0}>
      <ol>
        {updates
          .slice(-UPDATES_SHOWN)
          .flatMap(({ version, events }) =>
            events.map((event, index) => <Line key={`${version} ${index}`} event={event} />),
          )}
      </ol>
    </section>
  );
}

/** The last few lines, for a small screen, where the log is on a tab of its own. */
export function Recent({ updates }: { updates: Update[] }): JSX.Element {
  const events = updates.slice(-RECENT_LINES).flatMap((update) => update.events);
  return (
    <ol class="recent" aria-label="Just now" tabIndex={0}>
      {events.slice(-RECENT_LINES).map((event, index) => (
        <Line key={index} event={event} />
      ))}
    </ol>
  );
}
