import type { Input } from './decisions.js';
import type { DieResult } from './die.js';
import type { Json } from './json.js';
import type { Condition, Damage, Ship, ShipId, Upgrade } from './ship.js';
import type { Attack, Effect, Source, State } from './state.js';

/** What an ability in progress remembers between its stages. */
export interface AbilityLocals {
  choice?: string;
  input?: Input;
  paid?: boolean;
  rolled?: DieResult[];
  /** For the card's own use. */
  note?: Json;
}

/** Only an ability in progress has any. */
const NO_LOCALS: AbilityLocals = Object.freeze({});

function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`A hook asked for ${what} where there is none`);
  return value;
}

/** As much of a game as a context itself reads. */
interface Table {
  readonly state: State;
  readonly attack: Attack | null;
  ship(id: ShipId): Ship;
}

/** What a hook is told. Asking for something that its moment does not have is an error. */
export class HookContext<G extends Table, E> {
  constructor(
    readonly game: G,
    readonly source: Source,
    /** The timing's event, or the details of the query or check. */
    readonly event: E,
    private readonly about: Ship | null,
    readonly locals: AbilityLocals = NO_LOCALS,
  ) {}

  /** "You": the ship with the card. For a mission or a standard rule, the subject. */
  get self(): Ship {
    return this.source.ship === null ? this.subject : this.game.ship(this.source.ship);
  }

  /** The ship that the moment or question is about. */
  get subject(): Ship {
    return required(this.about, 'a subject');
  }

  get attack(): Attack {
    return required(this.game.attack, 'an attack');
  }

  get attacker(): Ship {
    return this.game.ship(this.attack.attacker);
  }

  get defender(): Ship {
    return this.game.ship(this.attack.defender);
  }

  /** The other ship in the attack. */
  get opponent(): Ship {
    return this.attack.attacker === this.self.id ? this.defender : this.attacker;
  }

  get choice(): string {
    return this.locals.choice ?? '';
  }

  /** The chosen ship, when the choice is or starts with a ship's id. */
  get target(): Ship {
    return this.game.ship(this.choice.split(':')[0] as ShipId);
  }

  /** The input of a `slide` or `count`. */
  get amount(): number {
    return typeof this.locals.input === 'number' ? this.locals.input : 0;
  }

  /** The input of `dice`. */
  get dice(): number[] {
    return Array.isArray(this.locals.input) ? this.locals.input.filter((index) => typeof index === 'number') : [];
  }

  get rolled(): DieResult[] {
    return this.locals.rolled ?? [];
  }

  get upgrade(): Upgrade {
    return required(
      this.self.upgrades.find(({ uid }) => uid === this.source.uid),
      'its upgrade card',
    );
  }

  get damageCard(): Damage {
    return required(
      this.self.damage.find(({ uid }) => uid === this.source.uid),
      'its damage card',
    );
  }

  get condition(): Condition {
    return required(
      this.self.conditions.find(({ uid }) => uid === this.source.uid),
      'its condition card',
    );
  }

  get effect(): Effect {
    return required(
      this.game.state.effects.find(({ uid }) => uid === this.source.uid),
      'its effect',
    );
  }
}
