import type { Option } from '../core/index.js';
import { maneuverOf, type ManeuverId, movedTo, poseAfter, rollPose, type Pose } from '../geometry/index.js';
import { bombOfCard } from '../play/index.js';
import type { ShipView } from '../view/index.js';
import { stakeIn } from './attacks.js';
import { worthOfDrop } from './bombs.js';
import { gapOf } from './craft.js';
import { worthOfPlace } from './flying.js';
import { collide, roomAt, spotAt } from './moves.js';
import type { Pilot } from './pilot.js';
import { type Scene, sum } from './scene.js';

// Nearly every card that may be used helps its owner, so the bot uses it. These are the ones with a price.

/** The XWS id in `card:<xws>:...`. */
export const cardIn = ({ id }: Option): string | undefined => /^card:([^:#]+)/.exec(id)?.[1];

type Judge = (pilot: Pilot, ship: ShipView, option: Option) => number;

const USE = 0.3;
const NEVER = -1;
const BOOSTS: ManeuverId[] = ['1-straight', '1-bank-left', '1-bank-right'];

const shots = (pilot: Pilot): number => pilot.fight.offense(pilot.craft.spot, pilot.craft.kit);
const danger = (pilot: Pilot): number => pilot.fight.threat(pilot.craft.spot, pilot.craft.kit);
const onlyIf =
  (test: (...given: Parameters<Judge>) => boolean, worth = USE): Judge =>
  (...given) =>
    test(...given) ? worth : NEVER;
const lacksShields = (_: Pilot, { shields, maxShields }: ShipView): boolean => shields < maxShields;
const endsIn =
  (...ends: string[]): Judge =>
  (_, __, { id }) =>
    ends.some((end) => id.endsWith(`:${end}`)) ? USE : NEVER;

/** A card that commits its ship to a boost or a roll is used only when one that surely fits is an improvement. */
const toReposition =
  (kinds: ('boost' | 'roll')[], beforeDial = false): Judge =>
  (pilot) => {
    const { craft, scene, terrain, flyer } = pilot;
    const placed = movedTo(craft.hull, craft.spot);
    const poses: Pose[] = kinds.flatMap((kind) =>
      kind === 'boost'
        ? BOOSTS.map((id) => poseAfter(placed, maneuverOf(id)))
        : (['left', 'right'] as const).map((side) => rollPose(placed, { side, speed: 1 }, 0)),
    );
    const worths = poses
      .map(spotAt)
      .filter((spot) => roomAt(craft.hull, spot, flyer.bounds) > 0 && terrain.roughCost(craft.spot, spot) === 0)
      .filter((spot) => !scene.around(craft).some((other) => collide(craft.hull, spot, other.hull, other.spot)))
      .map((spot) => worthOfPlace(pilot, spot, beforeDial));
    return Math.max(...worths) - worthOfPlace(pilot, craft.spot, beforeDial) - 0.05;
  };

/** The net worth of one damage to every other ship at Range 1. */
const splash: Judge = ({ scene, craft }) =>
  sum(scene.around(craft).map((other) => (gapOf(craft, other) < 100 ? stakeIn(scene, other) : 0))) - 0.5;

const JUDGES: [cards: string, judge: Judge][] = [
  // What these are good for takes a plan that the bot does not make.
  [
    `admiralozzel advancedsensors azmorigan cikatrovizago countessryad decoy duchess electronicbaffle enginebooster ig88d
     inertialdampeners jekporkins leebo leiaorgana lightningreflexes manaroo minefieldmapper pivotwing r5x3 seismictorpedo
     servomotorsfoils unkarplutt wampa chopper-swx72 expose captainyorr threattracker dockingclamps sarcoplank`,
    () => NEVER,
  ],
  ['bobafett dalanoberos', onlyIf(({ scene }) => scene.view.phase !== 'activation')],
  [
    'pushthelimit experimentalinterface',
    onlyIf((pilot, { tokens }) => !tokens.stress && shots(pilot) + danger(pilot) > 0.8),
  ],
  ['glitterstim countermeasures biggsdarklighter', onlyIf((pilot) => danger(pilot) > 0.4)],
  ['contrabandcybernetics', onlyIf((_, { tokens }) => Boolean(tokens.stress))],
  ['r3a2 opportunist zetaleader zuckuss', onlyIf((_, { tokens }) => !tokens.stress)],
  ['darthvader', onlyIf((_, { hull, shields }) => hull + shields > 5)],
  ['drawtheirfire selflessness', onlyIf((_, { shields }) => shields > 1)],
  [
    'pulsedrayshield',
    onlyIf((pilot) => danger(pilot) === 0 && roomAt(pilot.craft.hull, pilot.craft.spot, pilot.flyer.bounds) > 250),
  ],
  ['r2d2 backupshieldgenerator', onlyIf(lacksShields)],
  [
    'mirandadoni',
    (pilot, ship, option) => endsIn(lacksShields(pilot, ship) ? 'recover' : 'spend')(pilot, ship, option),
  ],
  [
    'emperorpalpatine',
    ({ scene, craft }, ship, option) =>
      option.id.endsWith(scene.ship(scene.view.attack?.defender)?.side === craft.side ? ':evade' : ':crit')
        ? USE
        : NEVER,
  ],
  [
    'grandmofftarkin',
    ({ scene }, _, { id, target }) => stakeIn(scene, scene.craft(target)) * (id.endsWith(':remove') ? 1 : -1),
  ],
  ['clusterbombs ionizationreactor', splash],
  ['marksmanship rage', (pilot) => 0.42 * shots(pilot)],
  ['r2f2', (pilot) => 0.35 * danger(pilot) - 0.05],
  ['bb8', toReposition(['roll'], true)],
  [
    'sabinewren',
    (pilot, ship, option) =>
      ship.pilot === 'sabinewren' ? toReposition(['boost', 'roll'], true)(pilot, ship, option) : USE,
  ],
  ['snapwexley', toReposition(['boost'])],
  ['deathrain', toReposition(['roll'])],
  ['turrphennir jakefarrell flightassistastromech', toReposition(['boost', 'roll'])],
  ['experthandling', (...given) => toReposition(['roll'])(...given) - 0.1],
];

const BY_CARD = new Map(JUDGES.flatMap(([cards, judge]) => cards.split(/\s+/).map((card) => [card, judge] as const)));

/** The worth of using a card, where that is not simply a good thing. */
export function judgeCard(pilot: Pilot, option: Option): number | undefined {
  const card = cardIn(option) ?? '';
  const { ship } = pilot.craft;
  const token = bombOfCard(pilot.scene.rulebook, card);
  return token ? worthOfDrop(pilot, token) : ship && BY_CARD.get(card)?.(pilot, ship, option);
}

export const isJudged = ({ rulebook }: Scene, option: Option): boolean => {
  const card = cardIn(option) ?? '';
  return BY_CARD.has(card) || bombOfCard(rulebook, card) !== undefined;
};
