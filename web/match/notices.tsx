import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match, MatchEvent, Schemas, Update } from 'xwing-referee/client';
import { baseUrl } from '../common/api.js';
import type { Card } from '../common/card.js';
import type { Cards } from '../common/catalog.js';
import { IconButton } from '../common/parts.js';
import { cardOf } from './cards.js';
import type { Followed } from './use-live-match.js';
import { useWording } from './wording.js';

interface Props {
  match: Match;
  updates: Update[];
  cards: Cards | undefined;
  live: Followed;
  isLookingBack: boolean;
  onCard: (card: Card) => void;
}

const NOTABLE = [
  'ship-destroyed',
  'ship-left',
  'section-crippled',
  'clock-expired',
  'seat-conceded',
  'takeback-declined',
  'taken-back',
];
const CONNECTION: Partial<Record<Followed['status'], string>> = {
  silent: 'The server is not answering…',
  reconnecting: 'Reconnecting…',
};
const MOST_NOTICES = 3;
/** How many updates back the news goes, for someone who has answered nothing, and in a replay. */
const [RECENT, RECENT_IN_REPLAY] = [30, 3];

/** The damage card that an event turns face up. */
function criticalIn(event: MatchEvent): Schemas['CardSource'] | undefined {
  const isDamage = event.type === 'damage-card-dealt' || event.type === 'damage-card-flipped';
  return isDamage && event.faceUp && event.card ? { type: 'damage', card: event.card, ship: event.ship } : undefined;
}

const isNotable = (event: MatchEvent): boolean =>
  NOTABLE.includes(event.type) ||
  criticalIn(event) !== undefined ||
  (event.type === 'tally-changed' && event.tally.endsWith('-eliminated'));

/** What must not pass unseen, over the table. It stays until the player answers or dismisses it, however long they are away. */
export function Notices({ match, updates, cards, live, isLookingBack, onCard }: Props): JSX.Element {
  const wording = useWording();
  const [dismissedAt, setDismissedAt] = useState(-1);
  const since = isLookingBack
    ? match.version - RECENT_IN_REPLAY
    : Math.max(dismissedAt, live.answeredAt ?? match.version - RECENT);
  const news = updates
    .filter(({ version }) => version > since)
    .flatMap(({ version, events }) => events.map((event, index) => ({ event, key: `${version} ${index}` })));
  const notable = news.filter(({ event }) => isNotable(event));
  const source = news.flatMap(({ event }) => ('source' in event && event.source?.ship ? event.source : [])).at(-1);
  const acted = cardOf(source, match, cards);

  return (
    <>
      <div class="notices">
        <div class="grow" role="status">
          {CONNECTION[live.status] && <p class="connection">{CONNECTION[live.status]}</p>}
          {notable.length > MOST_NOTICES && <p>The log has {notable.length - MOST_NOTICES} more before these.</p>}
          {notable.slice(-MOST_NOTICES).map(({ event, key }) => {
            const card = cardOf(criticalIn(event), match, cards);
            return (
              <p key={key} data-event={event.type}>
                {wording.event(event)}{' '}
                {card && (
                  <button class="link" onClick={() => onCard(card)}>
                    Read it
                  </button>
                )}
              </p>
            );
          })}
        </div>
        {notable.length > 0 && !isLookingBack && (
          <IconButton icon="close" label="Dismiss" onClick={() => setDismissedAt(match.version)} />
        )}
      </div>
      {acted && source?.ship && (
        <button key={acted.name} class="acted" onClick={() => onCard(acted)}>
          {acted.image && <img src={baseUrl + acted.image} alt="" />}
          <span>
            {acted.name}
            <small>{source.type === 'pilot' ? 'Pilot ability' : `On ${wording.name(source.ship)}`}, just now</small>
          </span>
        </button>
      )}
    </>
  );
}
