import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Match } from 'xwing-referee/client';
import { type Card, CardDialog } from '../common/card.js';
import { loadCards, loadScenario, type Mission } from '../common/catalog.js';
import { useLoad } from '../common/hooks.js';
import { useTitle } from '../common/page.js';
import { Failure, Warning } from '../common/parts.js';
import { useSideColours } from '../common/sides.js';
import { DecisionPanel } from '../decision/decision-panel.js';
import { useChoice } from '../decision/use-choice.js';
import { Table, turnFor } from '../table/table.js';
import { Briefing } from './briefing.js';
import { DiceTray, exchangeIn } from './dice-tray.js';
import { Legend, LegendContext } from './legend.js';
import { Log, Recent } from './log.js';
import { Menu } from './menu.js';
import { Notices } from './notices.js';
import { Outcome } from './outcome.js';
import { PlayOn, ReplayBar, useReplay } from './replay.js';
import { Roster } from './roster.js';
import { useLostSeats, useOwnSeats } from './seats.js';
import { TopBar, Waiting } from './status.js';
import { AskTakeback, TakebackRequest } from './takebacks.js';
import type { Followed } from './use-live-match.js';
import { Wording, WordingContext } from './wording.js';

const TABS = ['Play', 'Ships', 'Log', 'Mission'] as const;

export function Game({ live, latest, mission }: { live: Followed; latest: Match; mission: Mission }): JSX.Element {
  const replay = useReplay(latest);
  const { match } = replay;
  const isLookingBack = replay.wanted !== undefined;
  const updates = live.updates.filter((update) => update.version <= match.version);
  const exchange = exchangeIn(match, updates);
  const choice = useChoice(match, live);
  const { decision } = choice;
  const { data: cards } = useLoad(loadCards, [live.status]);
  const { data: scenario } = useLoad(() => (mission.hasDocument ? loadScenario(mission.id) : undefined), [live.status]);
  const legend = useMemo(() => new Legend(scenario), [scenario]);

  const lost = useLostSeats(latest);
  const [seat] = [...useOwnSeats(latest), ...lost];
  const [turn, setTurn] = useState(turnFor(mission, seat?.side));
  const [tab, setTab] = useState<(typeof TABS)[number]>('Play');
  const [card, setCard] = useState<Card>();
  const [inspected, setInspected] = useState<string>();
  /** Picking a ship that has a decision open turns to that decision. Any other shows its arcs. */
  const inspect = (ship: string | undefined): void => {
    const other = match.pending.find((each) => ship && each.ship === ship && each !== decision);
    if (other) choice.open(other);
    setInspected(other || ship === inspected ? undefined : ship);
  };
  const lookBack = (version: number): void => {
    replay.goTo(version);
    setTab('Play');
  };

  const isDue = latest.pending.length > 0 || Boolean(seat && latest.takeback?.waitingFor.includes(seat.side));
  useTitle(`${isDue ? '● Your turn · ' : ''}${mission.name}`);
  useSideColours(mission);

  const screen = (
    <main class="game" data-tab={tab} data-wide={match.area.width > 1.4 * match.area.height}>
      <TopBar {...{ match, latest, mission, live }}>
        <Menu match={latest} answeredAt={live.answeredAt} onLookBack={lookBack} />
      </TopBar>
      <section class="stage" aria-label="Table">
        <Table
          {...{ match, mission, updates, turn, choice, exchange, inspected }}
          onTurn={() => setTurn((turn + 90) % 360)}
          onInspect={inspect}
        />
        <Notices {...{ match, updates, cards, live, isLookingBack }} onCard={setCard} />
        {isLookingBack && <ReplayBar replay={replay} updates={live.updates} />}
      </section>
      <nav class="tabs" aria-label="Panes">
        {TABS.map((name) => (
          <button
            key={name}
            data-for={name}
            data-due={name === 'Play' && isDue}
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <section class="play" aria-label="Play">
        <Failure>{replay.error}</Failure>
        {lost.length > 0 && !match.result && (
          <Warning>
            Your time ran out, and the bot has taken over your seat. It counts as a loss for you, whoever wins.
          </Warning>
        )}
        {latest.takeback && <TakebackRequest match={latest} request={latest.takeback} {...{ live, replay }} />}
        {match.result && <Outcome {...{ match, updates }} result={match.result} onReplay={() => lookBack(0)} />}
        {decision?.kind !== 'dial' && !match.result && <DiceTray {...{ match, exchange }} />}
        {decision && <DecisionPanel {...{ match, decision, choice, cards }} onCard={setCard} />}
        {(decision?.kind === 'dial' || match.result) && <DiceTray {...{ match, exchange }} />}
        {!isLookingBack && !match.result && !decision && <Waiting match={match} />}
        {isLookingBack && !latest.result && <AskTakeback {...{ latest, live, replay }} />}
        {latest.result && !match.result && <PlayOn match={match} />}
        {!decision && !match.result && <Recent updates={updates} />}
      </section>
      <Roster {...{ match, cards, inspected }} onInspect={inspect} onCard={setCard} />
      <Log updates={updates} />
      <Briefing {...{ match, mission }} />
      {card && <CardDialog card={card} onClose={() => setCard(undefined)} />}
    </main>
  );
  return (
    <WordingContext value={new Wording(latest, turn)}>
      <LegendContext value={legend}>{screen}</LegendContext>
    </WordingContext>
  );
}
