import {
  AGAIN,
  Context,
  type Flow,
  Game,
  isInPlay,
  offer,
  pass,
  type Piece,
  type Ship,
  type ShipId,
  step,
  wording,
} from '../../core/index.js';
import {
  askOrder,
  fire,
  obstaclesFor,
  performAttack,
  rollForDamage,
  settle,
  shipsAround,
  shotsFor,
} from '../../play/index.js';
import {
  always,
  askSide,
  attackable,
  clearOf,
  isMarked,
  isOfType,
  markedShips,
  noteMark,
  piecesOf,
  placeTokens,
  script,
  shipsOfType,
} from '../kit/index.js';
import type { PieceKind, Site, SpecialRule, Task } from '../mission.js';
import { GUN, TURRET } from './board.js';

const EACH = 4;
/** More bands than the table is long. */
const ANY_RANGE = 25;
const SHOT_AT = 'shot-at-by-gun';

const isGun = (ship: Ship): boolean => isOfType(ship, GUN.kind);
const isCovering = ({ state }: Game): boolean => state.options.trenchGuns === 'covering';
const isGunFiring = ({ attacker }: Context<unknown>): boolean => isGun(attacker);

const yetToFire = (game: Game, kind: PieceKind): Ship[] =>
  shipsOfType(game, kind.kind).filter((fixture) => isInPlay(fixture) && !fixture.round.engaged);

export const placeEmplacements = (kind: PieceKind, place: Site): Task =>
  placeTokens(kind, {
    count: EACH,
    by: 'imperial',
    site: (game) => ({ ...place, spacing: [clearOf(game, [...piecesOf(game, TURRET), ...piecesOf(game, GUN)], 1)] }),
    apart: 1,
  });

const NEXT_TO_FIRE = wording('order-turrets', 'Choose the ship that fires next');

const fireTurrets: Task = (game) =>
  askOrder(
    game,
    yetToFire(game, TURRET).filter((turret) => shotsFor(game, turret).length > 0),
    NEXT_TO_FIRE,
    (turret) => {
      turret.round.engaged = true;
      return [performAttack({ ship: turret.id }), settle(game), AGAIN];
    },
  );

/** The shot is worked out when its turn comes, since an earlier one may have changed the table. */
const gunShot = step<{ gun: ShipId; target: ShipId }>('trench-gun-shot', {
  fire: (game, { gun, target }) => {
    const [shot] = shotsFor(game, game.ship(gun), { target });
    if (!shot) return null;
    noteMark(shot.target, SHOT_AT, Number(isCovering(game)));
    return [fire(game.ship(gun), shot), settle(game)];
  },
});

const fireGuns: Task = (game) => {
  const offers = yetToFire(game, GUN).flatMap((gun) => {
    // A gun chooses no target, so each ship is weighed alone and none can draw its fire from another.
    const affects = shipsAround(game, gun)
      .map(({ id }) => id)
      .filter((target) => shotsFor(game, gun, { target }).length > 0);
    const volley = (): Flow => {
      gun.round.engaged = true;
      return [affects.map((target) => gunShot({ gun: gun.id, target })), AGAIN];
    };
    return affects.length > 0
      ? [
          offer(`fire:${gun.id}`, `Fire ${gun.name} at ${affects.map((id) => game.ship(id).name).join(', ')}`, volley, {
            affects,
          }),
        ]
      : [];
  });
  return askSide(game, 'imperial', wording('fire-trench-gun', 'Fire a trench gun?'), [...offers, pass('Hold fire')]);
};

export const EMPLACEMENTS_FIRE: SpecialRule = {
  text: 'After all ships, each turret may attack one Rebel on the surface at Range 1-3, all round. Then each trench gun may fire: two dice at every ship in the trench that it reaches, friend or foe, with no range bonus and one extra defense die. Of their own side, only a ship that they shoot at can modify their dice.',
  hooks: {
    uses: [gunShot],
    endOfCombat: script({
      turrets: fireTurrets,
      guns: fireGuns,
      'cease-fire': (game) => markedShips(game, SHOT_AT).map((ship) => noteMark(ship, SHOT_AT, 0)),
    }),
    ignoresObstacles: ({ self }) => self.fixture === true,
    attackTargets: (targets, { game, self }) =>
      isGun(self)
        ? shipsAround(game, self).filter((ship) => !isMarked(ship, SHOT_AT))
        : targets.filter((target) => !isGun(target)),
    cannotLock: ({ event }) => isGun(event.target),
    weapon: (weapon, { game, self }) =>
      isGun(self) && !isCovering(game) ? { ...weapon, range: { min: 1, max: ANY_RANGE } } : weapon,
    rangeBonus: (bonus, context) => (isGunFiring(context) ? 0 : bonus),
    defenseDice: (dice, context) => (isGunFiring(context) ? Math.max(1, dice + 1) : dice),
    cannotModify: ({ game, self, event }) =>
      event.pool === 'attack' &&
      self.side === 'imperial' &&
      game.attack !== null &&
      game.attack.defender !== self.id &&
      game.ship(game.attack.attacker).fixture === true,
  },
};

const isTurret = ({ kind }: Piece): boolean => kind === TURRET.kind;

export const TURRET_COLLISIONS: SpecialRule = {
  text: 'A turret is an asteroid, but a ship that flies into one rolls two dice for damage, and the turret one.',
  hooks: {
    obstacleDamage: (results, { event }) => (isTurret(event.piece) ? [] : results),
    moved: always(({ game, self, event }) =>
      obstaclesFor(game, self)
        .filter((piece) => isTurret(piece) && event.pieces.includes(piece.id))
        .map(({ id }) => [
          rollForDamage({ ship: self.id, dice: 2, counted: ['hit', 'crit'], cause: 'obstacle' }),
          rollForDamage({ ship: id, dice: 1, counted: ['hit', 'crit'], cause: 'obstacle' }),
        ]),
    ),
  },
};

export const TURRET_DAMAGE = attackable({
  text: 'The Rebels can lock and attack a turret from the surface. Destroyed, it stays as an asteroid.',
  counters: ({ self, event }) =>
    Number(isOfType(self, TURRET.kind) && (event.cause === 'attack' || event.cause === 'obstacle')),
  destroyed: (_, turret) => {
    turret.kind = 'asteroid';
    delete turret.side;
  },
});
