// The damage of shots that have yet to be lined up. The real rules are asked, so that every card counts.
import { type Game, hasToken, type Ship } from '../../core/index.js';
import { distanceBetween, type Point, RANGE_BAND, seenFrom, shifted } from '../../geometry/index.js';
import { attackOdds } from '../../odds/index.js';
import {
  hugeLineOfFire,
  isInSpan,
  lineOfFire,
  outlookOf,
  sectionsToAimAt,
  shotAt,
  type Weapon,
} from '../../play/index.js';
import type { PieceView } from '../../view/index.js';
import { facing } from '../moves.js';
import type { Fighter } from './fighter.js';
import type { Place, Shot } from './place.js';
import { WORTHS } from './tuning.js';

/** The cosine of half of a firing arc. */
const ARC = 0.755;

const bestOf = (a: Shot, b: Shot): Shot => ({
  ready: Math.max(a.ready, b.ready),
  bare: Math.max(a.bare, b.bare),
  readyAtGuarded: Math.max(a.readyAtGuarded, b.readyAtGuarded),
  bareAtGuarded: Math.max(a.bareAtGuarded, b.bareAtGuarded),
});

/** Gives a ship that has yet to act the tokens that it is likely to take, in this order of preference. */
function act(
  ship: Ship,
  { moves, bar, actions }: Fighter,
  wanted: ('focus' | 'evade' | 'target-lock')[],
  target: string,
): void {
  const lacks = (action: (typeof wanted)[number]): boolean =>
    action === 'target-lock' ? !ship.locks.includes(target) : !hasToken(ship, action);
  const taken =
    moves.length > 0 ? wanted.filter((action) => bar.includes(action) && lacks(action)).slice(0, actions) : [];
  for (const action of taken) {
    if (action === 'target-lock') ship.locks = [target];
    else ship.tokens = { ...ship.tokens, [action]: 1 };
  }
}

/** The shot as the rules rate it, unobstructed and obstructed. Other tokens change it as they would change plain dice. */
function rate(game: Game, attacker: Ship, target: Ship, weapon: Weapon, hadLock: boolean): [Shot, Shot] | null {
  const aim = { weapon, target };
  const shot = shotAt(game, attacker, aim, undefined, sectionsToAimAt(attacker, aim)[0]);
  if (!('attack' in shot)) return null;
  shot.attack.obstructed = false;
  const { attackDice, defenseDice, odds } = outlookOf(game, shot);
  const canReroll = weapon.header !== 'target-lock' || !weapon.spends;
  const plain = (isReady: boolean, isGuarded: boolean, obstructed: number): number =>
    attackOdds(
      {
        dice: attackDice,
        focus: isReady && hasToken(attacker, 'focus'),
        targetLock: canReroll && (isReady ? attacker.locks.includes(target.id) : hadLock),
      },
      {
        dice: defenseDice + obstructed,
        focus: isGuarded && hasToken(target, 'focus'),
        evade: isGuarded && hasToken(target, 'evade'),
      },
    )[weapon.damageOnHit === undefined ? 'expectedDamage' : 'hitChance'];
  const most = (weapon.twice ? 2 : 1) * (weapon.damageOnHit ?? attackDice + 1);
  const rated = plain(true, true, 0);
  const damage = (isReady: boolean, isGuarded: boolean, obstructed: number): number => {
    if (!isReady && weapon.header && !(weapon.header === 'target-lock' && hadLock)) return 0;
    const other = plain(isReady, isGuarded, obstructed);
    // A ratio would blow up what cards add to a shot that plain dice would hardly land.
    const scaled =
      other <= rated
        ? (odds.expectedDamage * other) / (rated || 1)
        : odds.expectedDamage + (other - rated) * (weapon.twice ? 2 : 1);
    return Math.max(0, Math.min(most, scaled) - (weapon.discards ? WORTHS.ordnance : 0));
  };
  const shotWith = (obstructed: number): Shot => ({
    ready: damage(true, false, obstructed),
    bare: damage(false, false, obstructed),
    readyAtGuarded: damage(true, true, obstructed),
    bareAtGuarded: damage(false, true, obstructed),
  });
  return [shotWith(0), shotWith(1)];
}

/** Moves the defender to where it would be as the attacker sees it, which leaves the attacker among its friends. */
function suppose(game: Game, from: Place, to: Place, weapon: Weapon): [Shot, Shot] | null {
  const [attacker, target] = [game.ship(from.body.id), game.ship(to.body.id)];
  const before = [attacker, target].map(({ pose, tokens, locks, touching }) => ({ pose, tokens, locks, touching }));
  const hadLock = attacker.locks.includes(target.id);
  const { x, y } = seenFrom(from.spot, to.spot);
  target.pose = shifted(attacker.pose, x, y, to.spot.heading - from.spot.heading);
  attacker.touching = [];
  act(
    attacker,
    from.fighter,
    weapon.header === 'target-lock' ? ['target-lock', 'focus'] : ['focus', 'target-lock'],
    target.id,
  );
  act(target, to.fighter, ['focus', 'evade'], attacker.id);
  game.startWork();
  const shots = rate(game, attacker, target, weapon, hadLock);
  Object.assign(attacker, before[0]);
  Object.assign(target, before[1]);
  return shots;
}

/** Remembers each kind of shot, for as long as the two ships' cards and tokens stay as they are. */
export class Firepower {
  private readonly rocks: (Point & { id: string; reach: number })[];
  private readonly known = new Map<string, [Shot, Shot] | null>();
  private readonly ids = new Map<string, number>();

  constructor(pieces: readonly PieceView[]) {
    this.rocks = pieces
      .filter(({ obstacle }) => obstacle)
      .map(({ id, pose, outline }) => ({
        id,
        x: pose.x,
        y: pose.y,
        reach: Math.max(...outline.map((corner) => distanceBetween(corner, pose))),
      }));
  }

  /** The best that any of its weapons can do; null if none bears. Both ships must be as they are in the game. */
  shot(game: Game, from: Place, to: Place): Shot | null {
    const { body, fighter } = from;
    const distance = distanceBetween(from.spot, to.spot);
    const radius = 1.42 * to.fighter.unit.box.halfLength;
    const gap = distance - radius - 1.42 * fighter.unit.box.halfLength;
    const ahead = facing(from.spot, to.spot);
    const mayBeAhead = body.sections !== undefined || ahead > ARC - (1.1 * radius) / distance;
    let best: Shot | null = null;
    for (const weapon of from.canAttack ? fighter.weapons : []) {
      const { arcs, range } = weapon;
      if (gap > range.max * RANGE_BAND || (!mayBeAhead && arcs !== 'any' && arcs.length === 1)) continue;
      const line = body.sections
        ? (hugeLineOfFire(body, to.body, 'fore', arcs === 'any') ??
          hugeLineOfFire(body, to.body, 'aft', arcs === 'any'))
        : lineOfFire(body, to.body, arcs);
      if (!line || !isInSpan(line.range, range)) continue;
      const isAhead = ahead > ARC - (0.5 * radius) / distance || (arcs !== 'any' && ahead > 0.3);
      const locks = `${body.locks.includes(to.body.id)} ${to.body.locks.includes(body.id)}`;
      const key = `${this.idOf(fighter)} ${this.idOf(to.fighter)} ${weapon.id} ${line.range} ${isAhead} ${locks}`;
      if (!this.known.has(key)) this.known.set(key, suppose(game, from, to, weapon));
      const shot = this.known.get(key)?.[this.isObstructed(from, to) ? 1 : 0];
      if (shot) best = best ? bestOf(best, shot) : shot;
    }
    return best;
  }

  private idOf({ cards }: Fighter): number {
    if (!this.ids.has(cards)) this.ids.set(cards, this.ids.size);
    return this.ids.get(cards) ?? 0;
  }

  /** With each obstacle taken as a disc, and the line as running from centre to centre. */
  private isObstructed({ spot: from }: Place, { spot: to, body }: Place): boolean {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return this.rocks.some(({ x, y, reach, id }) => {
      const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
      const [offX, offY] = [x - from.x - along * dx, y - from.y - along * dy];
      return id !== body.id && along > 0 && along < 1 && offX * offX + offY * offY < 0.6 * reach * reach;
    });
  }
}
