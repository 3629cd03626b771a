import type { JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import { Dial, ManeuverIcon } from '../decision/dial.js';
import { baseUrl } from './api.js';
import { Dialog } from './dialog.js';
import { Warning } from './parts.js';
import { words } from './words.js';

/** What every card of the catalogues has. */
export interface Card {
  name: string;
  /** As HTML. */
  text: string;
  image: string | null;
  automated?: boolean;
  /** For a pilot: its ship's. */
  dial?: Schemas['DialEntry'][];
}

/** The page makes markup of nothing, so a card's few tags are dropped. */
export const plainText = (html: string): string =>
  html
    .replace(/<br\s*\/?>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replaceAll('&deg;', '°');

export function CardDialog({ card, onClose }: { card: Card; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={card.name} kind="card" onClose={onClose}>
      {card.image && <img src={baseUrl + card.image} alt="" />}
      <div class="stack">
        <p>{plainText(card.text)}</p>
        {card.automated === false && (
          <Warning>
            {card.text
              ? 'The referee does not apply this text.'
              : 'The text of this card is not known, so it has no effect here but its one damage.'}
          </Warning>
        )}
        {card.dial && (
          <Dial
            entries={card.dial.map(({ maneuver, ...entry }) => ({ id: maneuver, ...entry }))}
            cell={({ id, difficulty, energy }) => (
              <span role="img" aria-label={`${words(id)}, ${difficulty}`} data-difficulty={difficulty}>
                <ManeuverIcon id={id} energy={energy} />
              </span>
            )}
          />
        )}
      </div>
    </Dialog>
  );
}
