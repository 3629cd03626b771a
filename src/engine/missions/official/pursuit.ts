import { PILOTS, shipType, wholeShipOf } from '../../catalog/index.js';
import { type Ability, Context, type Dial, Game, into, type Ship, type SideId } from '../../core/index.js';
import { type Area, maneuverOf, measureOutlineInArc, RANGE_BAND, rectangle } from '../../geometry/index.js';
import {
  arcsOf,
  band,
  changeCardTokens,
  energyCapacityOf,
  energyOn,
  equippedOn,
  inset,
  pilotOf,
  regionsOf,
  type RevealEvent,
  rollDice,
  sizeOf,
} from '../../play/index.js';
import type { PricedEntry, XwsSquad } from '../../squad/index.js';
import {
  always,
  beforeForces,
  built,
  demand,
  deploy,
  destroyed,
  drainEnergy,
  escaped,
  flyingFor,
  inReserve,
  isDestroyed,
  middleOf,
  mission,
  obstacleSet,
  placeObstacles,
  placeShips,
  prize,
  runFor,
  safeExit,
  SAMPLES,
  shipsOf,
  shipsSeen,
  side,
  site,
  sizeOnly,
  slot,
  squadOf,
  STANDARD_AREA,
} from '../kit/index.js';
import type { SquadSlot } from '../mission.js';
import type { ShipView } from '../../view/types.js';

const AREA: Area = { ...STANDARD_AREA, height: 1219.2 };
const UPGRADE_POINTS = 25;
const LAST_CALL = 4;

const SITES = {
  asteroids: site('Asteroids, beyond Range 1 of each other.', { ...inset(AREA, RANGE_BAND), top: 5 * RANGE_BAND }),
  raider: site('The Raider.', band(AREA, 'top', RANGE_BAND)),
  imperial: site('Other Imperial ships.', band(AREA, 'top', 2 * RANGE_BAND)),
  rebel: { ...site('Rebel ships, facing the Rebel edge.', band(AREA, 'top', 5 * RANGE_BAND)), facing: 180 },
  cr90: site('The CR90, when it arrives.', band(AREA, 'bottom', RANGE_BAND)),
};

const REBEL_EDGE = rectangle(AREA.width, 0.01, { x: AREA.width / 2, y: 0 });

const isCorvette = (ship: Ship): boolean => sizeOf(ship) === 'huge';
const corvetteOf = (game: Game, id: SideId): Ship | undefined => flyingFor(game, id).find(isCorvette);
const uniqueRebels = (game: Game): Ship[] => shipsOf(game, 'rebel').filter((ship) => pilotOf(ship)?.unique);
const couriers = (game: Game): Ship[] => uniqueRebels(game).filter((ship) => sizeOf(ship) === 'small');

/** The Raider's dial, unless the CR90 is there to draw it off. */
const pursuerDial = (game: Game): Dial | null =>
  corvetteOf(game, 'rebel') ? null : (corvetteOf(game, 'imperial')?.dial ?? null);

function corvette(type: string, name: string, cost: number, sample: XwsSquad): SquadSlot {
  const isIt = ({ pilot }: PricedEntry): boolean => wholeShipOf(shipType(pilot.ship)) === type;
  return slot(cost + UPGRADE_POINTS, sample, {
    role: 'corvette',
    demands: [
      demand(
        `This squad is the two sections of one ${name}, and nothing else`,
        (entries) => entries.length === 2 && entries.every(isIt),
      ),
    ],
    changes: () => ({ hugeShips: true }),
  });
}

function revealRaider({ game }: Context<unknown>): undefined {
  const raider = corvetteOf(game, 'imperial');
  if (!raider?.dial) return;
  raider.dial.revealed = true;
  game.emit('dial-revealed', { ship: raider.id, maneuver: raider.dial.maneuver });
}

const facesRebelEdge = (ship: Ship): boolean =>
  arcsOf(ship)
    .flatMap((arc) => regionsOf(ship, arc))
    .some((region) => measureOutlineInArc(ship, region, REBEL_EDGE));

function slow({ game, self, event }: Context<RevealEvent>): undefined {
  const dial = pursuerDial(game);
  const { speed, bearing } = maneuverOf(event.course.maneuver);
  if (!dial || speed === 0 || self.side !== 'rebel' || sizeOf(self) !== 'small' || !facesRebelEdge(self)) return;
  event.course = { ...event.course, maneuver: `${Math.max(1, speed - maneuverOf(dial.maneuver).speed)}-${bearing}` };
}

const distressSignal: Ability = {
  ...always(
    ({ game }) =>
      game.state.round < LAST_CALL && into('rolled', rollDice({ ship: null, kind: 'attack', count: 1, cause: 'rule' })),
    ({ game }) => game.state.round >= 2 && inReserve(game, 'rebel').some(isCorvette),
  ),
  later: {
    arrive: ({ game, rolled }) =>
      (game.state.round >= LAST_CALL || rolled.includes('hit')) &&
      deploy('rebel', SITES.cr90, { only: isCorvette })(game),
  },
};

export const pursuit = mission({
  id: 'pursuit',
  name: 'Pursuit',
  summary: 'Mission 13. A Raider runs down a band of Rebels, who must hold out until a CR90 answers their call.',
  area: AREA,
  initiative: 'rebel',
  sides: [
    side(
      'rebel',
      built(
        'A CR90 with up to 25 points of upgrades (`corvette`), then 125 points with at least two unique pilots, one of them in a small ship (`fighters`).',
        corvette(
          'cr90corvette',
          'CR90',
          90,
          squadOf(
            'rebel',
            'cr90corvettefore singleturbolasers gunneryteam jainaslight',
            'cr90corvetteaft quadlasercannons ionizationreactor',
          ),
        ),
        slot(
          125,
          squadOf(
            'rebel',
            'lukeskywalker r2d2',
            'wedgeantilles',
            'bluesquadronpilot',
            'goldsquadronpilot ioncannonturret',
            'prototypepilot',
          ),
          {
            role: 'fighters',
            demands: [
              demand(
                'The squad needs at least two unique pilots',
                (entries) => entries.filter(({ pilot }) => pilot.unique).length >= 2,
              ),
              demand('A unique pilot must fly a small ship', (entries) =>
                entries.some(({ pilot }) => pilot.unique && shipType(pilot.ship).size === 'small'),
              ),
            ],
          },
        ),
      ),
    ),
    side(
      'imperial',
      built(
        'A Raider with up to 25 points of upgrades (`corvette`), then 100 points of small ships (`fighters`).',
        corvette(
          'raiderclasscorvette',
          'Raider',
          100,
          squadOf(
            'imperial',
            'raiderclasscorvettefore ioncannonbattery gunneryteam',
            'raiderclasscorvetteaft quadlasercannons engineeringteam instigator',
          ),
        ),
        slot(100, SAMPLES.imperial, { role: 'fighters', demands: [sizeOnly('small')] }),
      ),
    ),
  ],
  sites: SITES,
  setUp: {
    asteroids: placeObstacles({
      pool: obstacleSet('coreasteroid'),
      by: ['rebel', 'imperial'],
      site: SITES.asteroids,
      apart: 1,
    }),
    'before-forces': beforeForces,
    raider: deploy('imperial', SITES.raider, { only: isCorvette }),
    energy: drainEnergy,
    imperials: deploy('imperial', SITES.imperial),
    rebels: deploy('rebel', SITES.rebel, { only: (ship) => !isCorvette(ship) }),
  },
  rules: {
    pursuit: {
      text: "Unless the CR90 is in play, the Raider shows its dial at the start of the Activation phase, and a small Rebel ship with the Rebel edge in any of its firing arcs is slowed by the Raider's speed, to no less than 1.",
      hooks: {
        startOfActivation: always(revealRaider, ({ game }) => pursuerDial(game) !== null),
        dialRevealed: always(slow),
      },
    },
    'distress-signal': {
      text: 'The CR90 arrives on a hit on one attack die at the end of round 2 or 3, or else at the end of round 4. It and its upgrades have full energy.',
      hooks: {
        roundOver: distressSignal,
        shipPlaced: always(
          ({ self }) =>
            equippedOn(self)
              .filter((card) => energyOn(card) < energyCapacityOf(card))
              .map((card) =>
                changeCardTokens({
                  ship: self.id,
                  uid: card.uid,
                  token: 'energy',
                  change: energyCapacityOf(card) - energyOn(card),
                }),
              ),
          ({ self }) => self.side === 'rebel' && isCorvette(self),
        ),
      },
    },
    escape: {
      text: 'A unique Rebel pilot in a small ship escapes by the Rebel edge. Any other ship that leaves is destroyed.',
      hooks: { wouldFlee: safeExit({ by: ['bottom'], when: ({ game, self }) => couriers(game).includes(self) }) },
    },
  },
  objectives: [
    {
      id: 'unique-ship-escapes',
      side: 'rebel',
      text: 'A unique pilot in a small ship leaves by the Rebel edge.',
      atOnce: true,
      progress: escaped(couriers),
    },
    {
      id: 'destroy-unique-ships',
      side: 'imperial',
      text: 'Destroy every unique Rebel pilot.',
      progress: destroyed(uniqueRebels),
    },
  ],
  isDead: (game) => couriers(game).every(isDestroyed) && shipsOf(game, 'imperial').every(isDestroyed),
  hints: (view) => {
    const isUnique = ({ pilot }: ShipView): boolean => PILOTS.some(({ xws, unique }) => xws === pilot && unique);
    const uniques = shipsSeen(view, (ship) => ship.side === 'rebel' && isUnique(ship));
    return [
      ...uniques.map(({ id, base }) => base === 'small' && runFor(view, id, ['bottom'])),
      prize(uniques, 3),
      placeShips('rebel', { near: { x: RANGE_BAND, y: AREA.height - 5 * RANGE_BAND }, facing: 180 }),
      placeShips('imperial', { near: uniques[0]?.pose ?? middleOf(view), spread: 500 }),
    ];
  },
});
