import type { PrintedArc } from '../../catalog/index.js';
import {
  type Attack,
  type Complete,
  type Game,
  type Ground,
  groundOfPiece,
  isInPlay,
  type Nothing,
  type Query,
  type Ship,
  type WeaponRef,
} from '../../core/index.js';
import { type End, type Measurement, partOf } from '../../geometry/index.js';
import { arcsOf } from '../stats.js';
import { arcsHolding, obstaclesAround } from '../table.js';
import { groundOfShip, isObstructed, lineTaken, type LineTaken } from './obstruction.js';
import type { Weapon } from './weapons.js';

export interface Aim {
  weapon: Weapon;
  target: Ship;
}

declare module '../../core/hooks.js' {
  interface Queries {
    /** The range of the attack, once it is known that the weapon reaches. */
    attackRange: Query<number, { weapon: WeaponRef; target: Ship }>;
    /** About the attacker: what can obstruct its attack. */
    obstructions: Query<Ground[], Aim>;
  }
  interface Checks {
    ignoresObstructions: Nothing;
  }
}

/** An attack that could be declared. Most are only counted, so the rest is worked out when read, before play moves on. */
export class Shot implements Aim {
  readonly weapon: Weapon;
  readonly target: Ship;
  private declared: Attack | undefined;

  constructor(
    private readonly game: Game,
    private readonly ship: Ship,
    { weapon, target }: Aim,
    private readonly line: Measurement,
    private readonly onlyArcs: readonly PrintedArc[] | undefined,
    readonly section: End | undefined,
  ) {
    this.weapon = weapon;
    this.target = target;
  }

  get attack(): Attack {
    return (this.declared ??= this.declare());
  }

  get lineTaken(): LineTaken {
    return lineTaken(this.line, this.obstructions(), this.attack.obstructed);
  }

  private hugeShipsAround(): Ship[] {
    const { game, ship, target } = this;
    return game.state.ships.filter((other) => other.sections && isInPlay(other) && other !== ship && other !== target);
  }

  private obstructions(): Ground[] {
    const { game, ship, target } = this;
    const grounds = this.hugeShipsAround().map(groundOfShip);
    for (const piece of obstaclesAround(game, ship))
      if (piece.id !== target.id && piece.id !== ship.id) grounds.push(groundOfPiece(game, piece));
    return game.query('obstructions', ship, grounds, this);
  }

  private declare(): Attack {
    const { game, ship, target, line, section } = this;
    const { id, slot, uid, dice } = this.weapon;
    const attack: Complete<Attack> = {
      attacker: ship.id,
      defender: target.id,
      weapon: { id, slot, uid, dice },
      range: game.query('attackRange', ship, line.range, this),
      arcs: arcsHolding(ship, section ? partOf(target, section) : target, this.onlyArcs ?? arcsOf(ship)),
      obstructed: isObstructed(line, this.obstructions()) && !game.holds('ignoresObstructions', ship),
      extraDice: { attack: 0, defense: 0 },
      attackDice: [],
      defenseDice: [],
      hits: 0,
      crits: 0,
      hit: false,
      damageSuffered: 0,
      cardsDealt: [],
      section,
      obstructedBy: undefined,
      canceled: undefined,
      defenseDiceRolled: undefined,
      destroyed: undefined,
    };
    if (!attack.obstructed) return attack;
    const inTheWay = this.hugeShipsAround().filter((other) => isObstructed(line, [groundOfShip(other)]));
    if (inTheWay.length > 0) attack.obstructedBy = inTheWay.map((other) => other.id);
    return attack;
  }
}
