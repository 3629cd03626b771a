import type { Faction } from '../../catalog/index.js';
import { type Flow, Game, isFlying, offer, pass, type Ship, type SideId, wording } from '../../core/index.js';
import { distanceBetween, intersects, RANGE_BAND } from '../../geometry/index.js';
import { destroySide, outlineOfRegion, type PlacementRule, rangeBetween } from '../../play/index.js';
import {
  addToTally,
  always,
  askSide,
  beforeForces,
  beyond,
  built,
  byMatch,
  corner,
  deployBySkill,
  destroyed,
  flyingFor,
  hideToken,
  isFireUnanswered,
  isMarked,
  markedShips,
  middleOf,
  mission,
  near,
  obstacleSet,
  placeObstacles,
  placeShips,
  prefer,
  preset,
  prize,
  removeHiddenToken,
  revealToken,
  script,
  shipsOf,
  shipsSeen,
  shows,
  side,
  site,
  slot,
  squadOf,
  STANDARD_AREA,
  tallyOf,
  times,
  VARIANT_OPTION,
} from '../kit/index.js';
import type { MissionSide, Task } from '../mission.js';

const SIDES = ['imperial', 'rebel', 'scum'] as const;
const ORDERS = { 'evasive-action': 'Take evasive action', 'open-fire': 'Open fire', 'stay-frosty': 'Stay frosty' };
const MIDDLE = STANDARD_AREA.width / 2;

const SITES = {
  imperial: site('Imperial ships.', corner('top-left', 2)),
  rebel: site('Rebel ships.', { ...near('bottom', 2), left: MIDDLE - RANGE_BAND, right: MIDDLE + RANGE_BAND }),
  scum: site('Scum ships.', corner('top-right', 2)),
  asteroids: site('Asteroids, clear of the three zones and beyond Range 2 of each other.', beyond(0)),
};

const clearOfZones: PlacementRule = (outline) =>
  SIDES.some((id) => SITES[id].zone.some((region) => intersects(outline, outlineOfRegion(region))))
    ? 'It must stay out of the set-up zones'
    : null;

function wing(id: Faction, name: string, leader: string, points: number, wingmen: string[]): MissionSide {
  const listed = preset(`${name} as leader, and up to ${points} points of other ships.`, squadOf(id, leader), {
    leader: 0,
  });
  const whole = slot(100, squadOf(id, leader, ...wingmen), { marks: { leader: 0 } });
  return side(
    id,
    byMatch(
      { ...listed, built: [slot(points, squadOf(id, ...wingmen), { optional: true })] },
      built('100 points, with one ship marked "leader".', whole),
    ),
  );
}

const leaderOf = (game: Game, id: SideId): Ship | undefined =>
  shipsOf(game, id).find((ship) => isMarked(ship, 'leader'));
const isOut = (game: Game, id: SideId): boolean => tallyOf(game, `${id}-eliminated`) > 0;

const giveOrder =
  (id: SideId): Task =>
  (game) => {
    // A position may have stated this round's order.
    if (shipsOf(game, id).some(({ token }) => token)) return null;
    const leader = leaderOf(game, id);
    const ships =
      leader && isFlying(leader) ? flyingFor(game, id).filter((ship) => rangeBetween(leader, ship) <= 3) : [];
    const offers = Object.entries(ORDERS)
      .filter(([order]) => tallyOf(game, `${id}-${order}-used`) === 0)
      .flatMap(([order, label]) =>
        ships.map((ship) =>
          offer(`${order}:${ship.id}`, `${label}: ${ship.name}`, () => hideToken(game, ship, 'order', order, [id]), {
            target: ship.id,
          }),
        ),
      );
    return askSide(game, id, wording('give-order', 'Give an order?'), [...offers, pass('No order')]);
  };

const revealOrders: Task = (game) => {
  for (const ship of game.state.ships) {
    revealToken(game, ship);
    if (ship.token) addToTally(game, `${ship.side}-${ship.token.value}-used`);
  }
};

/** With only one rival left standing, the objectives end the match instead. */
function eliminate(game: Game): Flow {
  const fallen = SIDES.filter((id) => !isOut(game, id) && leaderOf(game, id)?.status === 'destroyed');
  if (isFireUnanswered(game) || SIDES.filter((id) => !isOut(game, id)).length - fallen.length < 2) return null;
  for (const id of fallen) addToTally(game, `${id}-eliminated`);
  return fallen.map((id) => destroySide({ side: id }));
}

export const bountyHunt = mission({
  id: 'bounty-hunt',
  name: 'Bounty Hunt',
  summary:
    'Mission 12, for three players. Three wings arrive for one prize, and each fights only as long as its leader lives.',
  options: VARIANT_OPTION,
  initiative: 'imperial',
  sides: [
    wing(
      'imperial',
      'Boba Fett',
      'bobafett heavylasercannon seismiccharges stealthdevice determination',
      48,
      times(4, 'academypilot'),
    ),
    wing('rebel', 'Han Solo', 'hansolo chewbacca elusiveness millenniumfalcon', 47, times(2, 'redsquadronpilot')),
    wing(
      'scum',
      'IG-88B',
      'ig88b ioncannon manglercannon accuracycorrector hotshotblaster seismiccharges ig2000',
      49,
      times(4, 'binayrepirate'),
    ),
  ],
  sites: SITES,
  shipToken: { kind: 'order', values: Object.keys(ORDERS) },
  setUp: {
    asteroids: placeObstacles({
      pool: obstacleSet('coreasteroid'),
      site: { ...SITES.asteroids, rules: [clearOfZones] },
      apart: 2,
    }),
    'before-forces': beforeForces,
    forces: deployBySkill(SITES),
  },
  rules: {
    initiative: { text: 'Ships of equal skill move and fire in the order Imperial, Rebel, Scum.' },
    orders: {
      text: 'As a round starts, each side may give one unused order, face down, to its leader or a friend at Range 1-3 of it. Orders are revealed as Activation starts, and last the round: evasive-action gives +1 agility, open-fire pilot skill 12 in Combat, and stay-frosty makes every maneuver green.',
      hooks: {
        startOfPlanning: script(Object.fromEntries(SIDES.map((id) => [id, giveOrder(id)]))),
        startOfActivation: script({ reveal: revealOrders }),
        agility: (agility, { self }) => agility + Number(shows(self, 'evasive-action')),
        skillTreatedAs: (skill, { game, self }) =>
          game.state.phase === 'combat' && shows(self, 'open-fire') ? 12 : skill,
        treatedAs: (colours, { self }) => (shows(self, 'stay-frosty') ? ['green'] : colours),
        roundOver: always(({ game }) => game.state.ships.map((ship) => removeHiddenToken(game, ship))),
      },
    },
    elimination: {
      text: 'A side whose leader is destroyed or flees loses all its ships, once simultaneous fire is over.',
      hooks: { settled: always(({ game }) => eliminate(game)) },
    },
  },
  objectives: SIDES.map((id) => ({
    id: `${id}-last-standing`,
    side: id,
    text: 'Outlast both rival leaders.',
    progress: destroyed((game) => markedShips(game, 'leader').filter((leader) => leader.side !== id)),
  })),
  isOut,
  hints: (view) => {
    const leaders = shipsSeen(view, 'leader');
    const isEngaged = (id?: string): boolean =>
      leaders.some(
        (leader) =>
          leader.id === id &&
          shipsSeen(view, (ship) => ship.side !== leader.side).some(
            ({ pose }) => distanceBetween(pose, leader.pose) < 450,
          ),
      );
    return [
      prize(leaders, 2),
      ...Object.keys(ORDERS).map((order) => prefer(order, ({ target }) => (isEngaged(target) ? 1 : -1))),
      placeShips(() => true, { near: middleOf(view), spread: 500, toward: middleOf(view) }),
    ];
  },
});
