import type { JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import { SignedIn } from '../account/sign-in.js';
import { usePlayer } from '../common/api.js';
import { Page } from '../common/page.js';
import { personIn } from '../common/words.js';
import { isDue, MatchList } from './match-list.js';
import { NewMatch } from './new-match.js';

/** `mission` and `squad` are the ids that the new match starts out with. */
export function Lobby({ mission, squad }: { mission?: string; squad?: string }): JSX.Element {
  const player = usePlayer();
  const isSeated = ({ seats }: Schemas['MatchSummary']): boolean =>
    seats.some((seat) => player && personIn(seat)?.id === player.id);
  const isOthers = (match: Schemas['MatchSummary']): boolean => !isSeated(match);
  const isFree = (match: Schemas['MatchSummary']): boolean =>
    isOthers(match) && match.seats.some((seat) => seat.controller === 'open' && !seat.for);

  return (
    <Page title="Play" wide>
      {player && (
        <div class="waiting-lists stack">
          <MatchList heading="Your turn" query={{ awaiting: 'me' }} />
          <MatchList heading="Challenges" query={{ invited: 'me' }} />
        </div>
      )}
      <section class="new panel stack">
        <h1>
          {player ? (
            <>
              New match for <bdi>{player.name}</bdi>
            </>
          ) : (
            'X-Wing Miniatures, first edition'
          )}
        </h1>
        {!player && (
          <p>Pick a call sign, and fly against the bot or a friend. The server measures, rolls and keeps the rules.</p>
        )}
        <SignedIn>
          <NewMatch {...{ mission, squad }} />
        </SignedIn>
      </section>
      <div class="other-lists stack">
        {player && (
          <>
            <MatchList heading="Your matches" query={{ player: 'me' }} shows={(match) => !isDue(match, player)} />
            <MatchList heading="Hosted by you" query={{ host: 'me' }} shows={isOthers} />
          </>
        )}
        <MatchList
          heading="Open seats"
          query={{ status: 'open' }}
          shows={isFree}
          none="Nobody is looking for an opponent."
        />
        <MatchList heading="Watch live" query={{ status: 'active' }} shows={isOthers} />
        <MatchList heading="Replays" query={{ status: 'finished' }} shows={isOthers} />
      </div>
    </Page>
  );
}
