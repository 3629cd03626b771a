import { upgradeCard } from '../../catalog/index.js';
import {
  AGAIN,
  ask,
  Ask,
  Context,
  effect,
  type Flow,
  offer,
  pass,
  type Ship,
  type ShipEvent,
  step,
} from '../../core/index.js';
import { change, pilotOf, removeLock, resultsIn, rollDice, settle, type Weapon } from '../../play/index.js';
import { addMarks, addToTally, always, flyingFor, isMarked, setMark } from '../kit/index.js';
import type { SpecialRule } from '../mission.js';
import { isInTrench, PORT } from './board.js';
import { STAY_ON_TARGET } from './levels.js';

export const TORPEDO = 'port-torpedo';
export const TORPEDO_FIRED = 'port-torpedo-fired';
const TORPEDO_CARD = upgradeCard('protontorpedoes');
const FEWEST_DICE = 3;

const isLuke = (ship: Ship): boolean => pilotOf(ship)?.xws === 'lukeskywalker';
const isRebelInTrench = ({ self }: Context<unknown>): boolean => self.side === 'rebel' && isInTrench(self);
const isAtPort = ({ game }: Context<unknown>): boolean => game.attack?.defender === PORT.kind;

/** Their lock is this rule's business, so they have no header for cards to waive. */
const isForPort = ({ id, header }: Weapon): boolean =>
  header === undefined && (id === TORPEDO || id === TORPEDO_CARD.xws);

const firingTorpedo = effect('firing:port-torpedo', {
  modifyAttack: change({ id: TORPEDO, label: 'Change a focus to a crit', count: 1, of: 'focus', to: 'crit' }),
});

const useTorpedo = step<ShipEvent>('use-port-torpedo', {
  use: (game, { ship }) => setMark(game, game.ship(ship), TORPEDO_FIRED, 1),
});

function withPortWeapons(weapons: Weapon[], { self, source }: Context<unknown>): Weapon[] {
  const own: Weapon = {
    id: TORPEDO,
    name: 'Port torpedo',
    slot: 'torpedo',
    uid: null,
    dice: TORPEDO_CARD.attack ?? 0,
    range: { min: 2, max: 3 },
    arcs: ['primary'],
    fire: () => [useTorpedo({ ship: self.id }), firingTorpedo({ source, target: self.id, until: 'attack' })],
  };
  const lock = isLuke(self) ? [] : [removeLock({ ship: self.id, target: PORT.kind, spent: true })];
  const torpedoes = [
    ...(isMarked(self, TORPEDO_FIRED) ? [] : [own]),
    ...weapons.filter(({ id }) => id === TORPEDO_CARD.xws),
  ];
  return [
    ...weapons,
    ...torpedoes.map((torpedo) => ({
      ...torpedo,
      header: undefined,
      spends: false,
      fire: () => [...lock, ...(torpedo.fire?.() ?? [])],
    })),
  ];
}

function judgeShot({ game }: Context<unknown>): Flow {
  const results = resultsIn(game, 'attack');
  if ((['hit', 'crit', 'focus'] as const).every((result) => results.includes(result)))
    addToTally(game, 'port-destroyed');
  return settle(game);
}

export const THE_SHOT: SpecialRule = {
  text: 'Each Rebel ship has one free torpedo for the exhaust port; a Proton Torpedoes card will do too. It fires from the trench, in the front arc at Range 2-3, and spends a lock on the port. Luke Skywalker needs no lock and rolls one more die. It rolls 4 dice, never fewer than 3, and may change a focus to a crit. It succeeds if the final dice show a hit, a crit and a focus.',
  hooks: {
    uses: [firingTorpedo, useTorpedo],
    weapons: (weapons, context) => (isRebelInTrench(context) ? withPortWeapons(weapons, context) : weapons),
    weapon: (weapon) => (isForPort(weapon) ? { ...weapon, arcs: ['primary'], range: { min: 2, max: 3 } } : weapon),
    cannotFire: ({ self, event: { weapon, target } }) =>
      target.id === PORT.kind
        ? !isForPort(weapon) || !(isLuke(self) || self.locks.includes(PORT.kind))
        : isForPort(weapon),
    lockAcquired: always(
      ({ self }) =>
        self.locks.filter((target) => target !== PORT.kind).map((target) => removeLock({ ship: self.id, target })),
      ({ event }) => event.target === PORT.kind,
    ),
    attackDice: (dice, context) =>
      isAtPort(context) ? Math.max(FEWEST_DICE, dice + Number(isLuke(context.self))) : dice,
    afterAttackRoll: always(
      ({ self, attack }) =>
        rollDice({ ship: self.id, kind: 'attack', count: FEWEST_DICE - attack.attackDice.length, cause: 'attack' }),
      isAtPort,
    ),
    defenseDice: (dice, context) => (isAtPort(context) ? -Infinity : dice),
    cannotModify: (context) =>
      isAtPort(context) && context.game.state.options.portDice === 'unmodified' && context.event.change !== 'add',
    comparingAsAttacker: always(judgeShot, isAtPort),
  },
};

const holdingSteady = effect('holding-steady', {
  defenseDice: () => -Infinity,
  cannotModify: ({ event }) => event.pool === 'defense',
});

const rollKey = ({ id }: Ship): string => `rolled-defense:${id}`;

const spendToken = ({ game, self }: Context<unknown>): Flow => {
  addMarks(game, self, STAY_ON_TARGET, -1);
  return rollDice({ ship: self.id, kind: 'attack', count: 1, cause: 'attack' });
};

function spendMore(context: Context<unknown>): Ask | null {
  const { self } = context;
  if (!isMarked(self, STAY_ON_TARGET)) return null;
  const offers = [
    offer(STAY_ON_TARGET, 'Spend another Stay on Target token', () => [spendToken(context), AGAIN]),
    pass('No more'),
  ];
  return ask({
    seat: self.seat,
    kind: 'ability',
    ship: self.id,
    question: 'add-die',
    prompt: `${self.name}: add another die?`,
    offers,
    default: 'pass',
  });
}

export const STAYING_ON_TARGET: SpecialRule = {
  text: 'A Rebel ship in the trench that rolls no defense dice in a round gains a Stay on Target token, and it may decline any defense roll to do so. After rolling an attack from the trench, it may spend tokens to roll one more die each.',
  hooks: {
    uses: [holdingSteady],
    beforeDefenseRoll: {
      mode: 'may',
      id: 'decline-defense',
      label: 'Roll no defense dice',
      when: isRebelInTrench,
      do: ({ source, self }) => holdingSteady({ source, target: self.id, until: 'exchange' }),
    },
    diceRolled: always(
      ({ game, self }) => void (game.state.notes[rollKey(self)] = game.state.round),
      ({ self, event }) => event.pool === 'defense' && self.side === 'rebel',
    ),
    startOfEnd: always(({ game }) =>
      flyingFor(game, 'rebel').map(
        (ship) =>
          isInTrench(ship) &&
          game.state.notes[rollKey(ship)] !== game.state.round &&
          addMarks(game, ship, STAY_ON_TARGET),
      ),
    ),
    afterAttackRoll: {
      mode: 'may',
      id: STAY_ON_TARGET,
      label: 'Spend a Stay on Target token',
      quiet: true,
      when: (context) => isRebelInTrench(context) && isMarked(context.self, STAY_ON_TARGET),
      do: spendToken,
      later: { more: spendMore },
    },
  },
};
