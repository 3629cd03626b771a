import type { JSX } from 'preact';
import { SignIn } from '../account/sign-in.js';
import { usePlayer } from '../common/api.js';
import { loadMission } from '../common/catalog.js';
import { useLoad } from '../common/hooks.js';
import { Page } from '../common/page.js';
import { Failure } from '../common/parts.js';
import { WaitingRoom } from '../lobby/waiting-room.js';
import { Game } from './game.js';
import { useLiveMatch } from './use-live-match.js';

export function MatchPage({ id, inviteCode }: { id: string; inviteCode?: string }): JSX.Element {
  const player = usePlayer();
  const live = useLiveMatch(id, inviteCode);
  const { match } = live;
  const { data: mission, error, reload } = useLoad(() => match && loadMission(match.mission), [match?.mission]);

  if (live.isHidden) {
    return (
      <Page title="This match is private, or does not exist">
        <p>
          {player
            ? 'Only its players can see a private match, once it has started.'
            : 'If it is one of yours, log in to see it.'}
        </p>
        {!player && <SignIn returning />}
      </Page>
    );
  }
  if (!live.error && match?.startedAt && mission) return <Game {...{ live, mission }} latest={match} />;
  return (
    <Page title={mission?.name ?? 'A match'}>
      <Failure retry={live.error ? () => location.reload() : reload}>{live.error ?? error}</Failure>
      {!live.error && live.status !== 'live' && <p role="status">Connecting…</p>}
      {!live.error && match && mission && <WaitingRoom {...{ match, mission, inviteCode }} />}
    </Page>
  );
}
