import {
  flyWithDockedShuttle,
  flyWithPhantomII,
  GHOST,
  PHANTOM,
  withDockedShuttle,
} from '../../../testing/cards/docking.js';
import { shuttleAt, table, testCard } from '../../../testing/index.js';
import { ghost, ghostII } from './ghost.js';

testCard(ghost, {
  'docks the Phantom in set-up, where it gets no dial': () => {
    const match = table({ phase: 'setup', red: [GHOST, PHANTOM] });
    match.playUntil(() => match.state.phase === 'planning');
    expect([match.ship('red-2').status, match.pending.map(({ ship }) => ship)]).toEqual([
      'docked',
      ['red-1', 'blue-1'],
    ]);
  },
  '[Later: Phantom, deploying by choice] [Reported: Phantom, deployed by choice] deploys it from the rear guides, and it acts before the Ghost does':
    () => {
      const match = flyWithDockedShuttle().use('card:ghost').choose('1-straight');
      expect([match.ship('red-2').pose, match.decision.ship]).toEqual([{ x: 450, y: 300, heading: 180 }, 'red-2']);
      expect(match.choose('focus').decision.ship).toBe('red-1');
    },
  '[Reported: Phantom, deployed by choice] a shuttle that overlaps gets no action': () => {
    const match = flyWithDockedShuttle(GHOST, PHANTOM, { blue: shuttleAt(450, 60, 0) })
      .use('card:ghost')
      .choose('3-straight');
    expect([match.ship('red-2').touching, match.offers('focus', 'red-2')]).toEqual([['blue-1'], false]);
  },
  '[Later: Phantom, deploying by choice] the shuttle reveals no dial': () => {
    const match = flyWithDockedShuttle(GHOST, 'attackshuttle/herasyndulla phantom')
      .use('card:ghost')
      .choose('1-straight');
    expect([match.offers('card:herasyndulla:2-straight'), match.events('dial-revealed', { ship: 'red-2' })]).toEqual([
      false,
      [],
    ]);
  },
  '[Reported: Phantom, deployed by choice] a stressed Ghost can deploy it, and it attacks that round': () => {
    const match = flyWithDockedShuttle(GHOST, PHANTOM, {
      state: { tokens: { stress: 2 } },
      blue: [['academypilot', { at: [450, 150, 180] }]],
    });
    expect(match.use('card:ghost').choose('1-straight').offers('primary:blue-1', 'red-2')).toBe(true);
  },
  'a shuttle with no room is destroyed': () => {
    const match = withDockedShuttle(GHOST, PHANTOM, {
      phase: 'planning',
      blue: [['wedgeantilles', { at: [450, 365, 90] }]],
    })
      .fly('2-straight')
      .use('card:ghost')
      .choose('1-straight');
    expect(match.ship('red-2').status).toBe('destroyed');
  },
  '[Later: Docked ship, carrier destroyed] [Reported: Phantom, Ghost destroyed or fled] when it is destroyed the shuttle takes a card, deploys and cannot attack':
    () => {
      const match = withDockedShuttle(GHOST, 'attackshuttle/zeborrelios phantom dorsalturret', {
        state: { hull: 1, shields: 0 },
        blue: ['wedgeantilles'],
        range: 1,
      });
      match.attack({ by: 'blue-1', roll: 'hit' }).use('1-turn-left');
      expect([match.red.status, match.ship('red-2').status, match.ship('red-2').hull]).toEqual([
        'destroyed',
        'in-play',
        1,
      ]);
      expect(match.offers('dorsalturret:blue-1')).toBe(false);
    },
  '[Later: Docked ship, carrier destroyed] [Reported: Phantom, Ghost destroyed or fled] when it flees the shuttle is lost':
    () =>
      expect(
        flyWithDockedShuttle(GHOST, PHANTOM, { state: { at: [800, 850] } })
          .to('combat')
          .view.ships.map(({ status }) => status),
      ).toEqual(['destroyed', 'destroyed', 'in-play']),
});

testCard(ghostII, {
  '[Later: Docking a Sheathipede] carries the Phantom II': () =>
    expect(flyWithPhantomII().use('card:ghost-swx72').choose('2-straight').events('ship-deployed')).toHaveLength(1),
  'does not carry the first Phantom': () =>
    expect(
      table({ phase: 'setup', red: ['lothalrebel ghost-swx72', 'ap5 phantomii', PHANTOM] })
        .to('activation')
        .ship('red-3').status,
    ).toBe('in-play'),
});
