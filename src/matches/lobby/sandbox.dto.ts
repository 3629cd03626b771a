import { applyDecorators } from '@nestjs/common';
import { ApiExtension, PickType } from '@nestjs/swagger';
import { plainToInstance, Transform } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsBoolean, IsIn } from 'class-validator';
import {
  DIE_FACES,
  type End,
  ENDS,
  type PiecePosition,
  type Sandbox,
  type ShipPosition,
  type ShipView,
  TOKENS,
} from '../../engine/index.js';
import { Counters, Name, Names, optional, Part, Parts, Whole } from '../../missions/fields.js';
import { dropUnknownFields } from '../../platform/index.js';
import { CalculatorPose } from '../../rules/calculators/calculators.dto.js';
import { Field, Flag, OneOf } from '../../rules/fields.js';

const MAX = { ships: 100, pieces: 100, corners: 200, cards: 40, count: 50, tally: 10_000, round: 200, dice: 1000 };
const STATUSES: ShipView['status'][] = ['in-play', 'reserve', 'docked', 'away', 'escaped', 'destroyed'];
const DIE_RESULTS = [...new Set(Object.values(DIE_FACES).flat())];

/** Has every field of `T`, so that the compiler tells when the engine takes one that no request can carry. */
type Covering<T> = { [K in keyof Required<T>]: T[K] };

/** In the OpenAPI document, it may have further fields. */
const Pastable = ApiExtension('x-open', true);

/**
 * Drops the fields that only a view has from list items that are pasted from one, which `marks` tell. An item written
 * by hand keeps its unknown fields, so that a misspelling is refused.
 */
function FromViews(...marks: string[]): PropertyDecorator {
  return Transform(({ value }: { value: unknown }) => {
    for (const item of Array.isArray(value) ? (value as unknown[]) : []) {
      const pasted = item instanceof Object && marks.some((mark) => Reflect.get(item, mark) !== undefined);
      if (pasted) dropUnknownFields(item);
    }
    return value;
  });
}

export class SandboxPose extends CalculatorPose {}

export class SandboxPoint extends PickType(CalculatorPose, ['x', 'y']) {}

@Pastable
export class SandboxDamage {
  @Field({ type: 'boolean' }, IsBoolean())
  faceUp!: boolean;

  @Name(optional('Left out, a face-down card is drawn from the deck.', 'console-fire'))
  card?: string;

  @OneOf(ENDS, optional('On a huge ship: the section whose deck it is from.'))
  section?: End;

  @Name(optional('The XWS id of an upgrade that lies under it.'))
  covers?: string;
}

@Pastable
export class SandboxSection {
  @OneOf(ENDS, {})
  id!: End;

  @Flag('Whether it is crippled.')
  crippled?: boolean;

  @Whole(0, MAX.count, optional('What is left.'))
  hull?: number;

  @Whole(0, MAX.count, optional('Those that are left.'))
  shields?: number;
}

@Pastable
export class SandboxCondition {
  @Name()
  xws!: string;

  @Name(optional('The ship that assigned it.'))
  by?: string;
}

@Pastable
export class SandboxUpgrade {
  @Name({ example: 'protontorpedoes' })
  xws!: string;

  @Flag('Whether it has been discarded.')
  discarded?: boolean;

  @Name(optional('The side of a dual card that is up.'))
  face?: string;

  @Counters(MAX.count, optional('Tokens on the card.'))
  tokens?: Record<string, number>;
}

function Conditions(): PropertyDecorator {
  const expand = (item: unknown): unknown =>
    typeof item === 'string' ? plainToInstance(SandboxCondition, { xws: item }) : item;
  return applyDecorators(
    Parts(SandboxCondition, MAX.cards, optional('An XWS id alone is also taken for `{xws}`.')),
    Transform(({ value }: { value: unknown }) => (Array.isArray(value) ? value.map(expand) : value)),
  );
}

@Pastable
export class SandboxToken {
  @Name()
  kind!: string;

  @Name(optional('What its other side shows. Left out, it is dealt at random.'))
  value?: string;

  @Flag('Whether everyone sees its value.')
  faceUp?: boolean;
}

@Pastable
export class SandboxShip implements Covering<ShipPosition> {
  @Name({ example: 'red-1' })
  id!: string;

  @Part(SandboxPose, optional('Left out, the ship stands where a default set-up puts it.'))
  pose: SandboxPose | undefined;

  @OneOf(STATUSES, optional('`destroyed`, `reserve` and `away` take it off the table, whatever its pose.'))
  status: ShipView['status'] | undefined;

  @Counters(MAX.count, optional("The mission's roles and cargo."))
  marks: Record<string, number> | undefined;

  @Part(SandboxToken, optional("A mission's token with something on its other side, such as an order."))
  token: SandboxToken | undefined;

  @Name(optional('In a mission with several levels.'))
  level: string | undefined;

  @Whole(0, MAX.count, optional('Those that are left.'))
  shields: number | undefined;

  @Whole(0, MAX.count, optional('What is left. Without `damage`, face-down cards make up the difference.'))
  hull: number | undefined;

  @Parts(SandboxDamage, MAX.cards, optional())
  damage: SandboxDamage[] | undefined;

  @Whole(0, MAX.count, optional('On a huge ship. That on its upgrades is among their `tokens`.'))
  energy: number | undefined;

  @Parts(
    SandboxSection,
    ENDS.length,
    optional("For a ship of two cards. What they state counts before the ship's totals."),
  )
  sections: SandboxSection[] | undefined;

  @Counters(MAX.count, optional(undefined, { focus: 1 }), TOKENS)
  tokens: ShipPosition['tokens'];

  @Names(MAX.cards, optional('The ships that it has locked.'))
  locks: string[] | undefined;

  @Names(MAX.cards, optional('The ships that it is touching.'))
  touching: string[] | undefined;

  @OneOf(['front', 'left', 'right', 'rear'] satisfies ShipPosition['mobileArc'][], optional())
  mobileArc: ShipPosition['mobileArc'];

  @Conditions()
  conditions: SandboxCondition[] | undefined;

  @Parts(SandboxUpgrade, MAX.cards, optional('Those of its upgrades that are not as they began.'))
  upgrades: SandboxUpgrade[] | undefined;
}

@Pastable
export class SandboxPiece implements Covering<PiecePosition> {
  @Name(optional())
  id: string | undefined;

  @Name({ example: 'asteroid' })
  kind!: string;

  @Part(SandboxPose)
  pose!: SandboxPose;

  @Name(optional("An obstacle's XWS id.", 'coreasteroid0'))
  shape: string | undefined;

  @Parts(SandboxPoint, MAX.corners, optional('On the table, as a view has it. Used when there is no `shape`.'))
  outline: SandboxPoint[] | undefined;

  @Name(optional('The side that it belongs to.'))
  side: string | undefined;

  @Whole(0, MAX.count, optional('For a piece that can be attacked: what is left.'))
  hull: number | undefined;

  @Counters(MAX.count, optional("The mission's roles and cargo."))
  marks: Record<string, number> | undefined;

  @Name(optional('In a mission with several levels.'))
  level: string | undefined;

  @Part(SandboxToken, optional("A mission's token with something on its other side."))
  token: SandboxToken | undefined;
}

export class SandboxRequest implements Covering<Sandbox> {
  @Name(optional('Any text. The same seed and commands give the same dice.', 'anything'))
  seed?: string;

  @OneOf(['planning', 'combat'] satisfies Sandbox['phase'][], optional('Start at the beginning of this phase.'))
  phase: Sandbox['phase'];

  @Whole(1, MAX.round, optional())
  round: number | undefined;

  @Name(optional('The side that has initiative.', 'red'))
  initiative: string | undefined;

  @Parts(SandboxShip, MAX.ships, optional("They may be pasted from a match's view."))
  @FromViews('side', 'outline')
  ships: SandboxShip[] | undefined;

  @Parts(SandboxPiece, MAX.pieces, optional("None unless listed. They may be pasted from a match's view."))
  @FromViews('outline')
  pieces: SandboxPiece[] | undefined;

  @Counters(MAX.tally, optional('What the mission counts, as a view has it.'))
  tallies: Record<string, number> | undefined;

  @Field(
    {
      ...optional('The next results, before any from the seed. A face that the die lacks is a blank.'),
      type: 'array',
      items: { type: 'string', enum: DIE_RESULTS },
      maxItems: MAX.dice,
    },
    IsArray(),
    ArrayMaxSize(MAX.dice),
    IsIn(DIE_RESULTS, { each: true }),
  )
  dice: Sandbox['dice'];

  @Names(MAX.dice, optional('The next damage cards to be dealt.', ['direct-hit']))
  damageCards: string[] | undefined;
}
