import type { State, StoredEvent } from '../core/index.js';
import { sidesOf } from './game-view.js';
import { type Names, sentenceFor } from './sentences.js';
import type { GameEvent, Viewer } from './types.js';

type Table = Pick<State, 'seats' | 'ships'>;

/**
 * Cuts an event to what the viewer may know, and only then words it; `everything` keeps every secret. `state` may be
 * any state of the match from the time of the event on.
 */
export function eventFor(state: Table, stored: StoredEvent, viewer: Viewer | 'everything'): GameEvent {
  const { type, secret } = stored;
  const event: Record<string, unknown> = { type };
  for (const field in stored) {
    const value: unknown = stored[field as keyof StoredEvent];
    if (value !== undefined && value !== secret) event[field] = value;
  }
  if (secret && (viewer === 'everything' || sidesOf(state, viewer).some((side) => secret.audience.includes(side))))
    Object.assign(event, secret.fields);
  const name: Names = (id) =>
    id === null ? 'the referee' : (state.ships.find((ship) => ship.id === id)?.name ?? id.replaceAll('-', ' '));
  event.text = sentenceFor(type, event as never, name);
  return event as unknown as GameEvent;
}

export const eventsFor = (state: Table, events: readonly StoredEvent[], viewer: Viewer | 'everything'): GameEvent[] =>
  events.map((stored) => eventFor(state, stored, viewer));
