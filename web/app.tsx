import { type JSX, render } from 'preact';
import { Account } from './account/account.js';
import { SignedIn } from './account/sign-in.js';
import { usePlayer } from './common/api.js';
import { Page } from './common/page.js';
import { type Route, useRoute } from './common/routes.js';
import { Lobby } from './lobby/lobby.js';
import { MatchPage } from './match/match-page.js';
import { Scenarios } from './scenarios/scenarios.js';
import { Builder } from './squads/builder.js';
import { Collection } from './squads/collection.js';
import { SquadList } from './squads/squad-list.js';

function screenAt(route: Route): JSX.Element {
  const own = (title: string, screen: JSX.Element): JSX.Element => (
    <Page title={title}>
      <SignedIn>{screen}</SignedIn>
    </Page>
  );
  if (route.match) return <MatchPage id={route.match} inviteCode={route.invite} />;
  switch (route.page) {
    case 'squads':
      return <SquadList />;
    case 'builder':
      return <Builder id={route.squad} shareCode={route.shared} />;
    case 'collection':
      return own('Your collection', <Collection />);
    case 'scenarios':
      return own('Your scenarios', <Scenarios />);
    case 'account':
      return own('Your account', <Account />);
    default:
      return <Lobby mission={route.mission} squad={route.squad} />;
  }
}

/** Each address and each player gets a fresh screen, so nothing of the last one lingers. */
function App(): JSX.Element {
  const route = useRoute();
  return <div key={JSON.stringify([route, usePlayer()?.id])}>{screenAt(route)}</div>;
}

render(<App />, document.getElementById('app') ?? document.body);
