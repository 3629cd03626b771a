import { ArrayMaxSize, IsArray, IsIn } from 'class-validator';
import { copyJson, DECISION_KINDS, type DecisionKind, type Json, type Orders } from '../../engine/index.js';
import { Name, optional, Parts, Whole } from '../../missions/fields.js';
import { Problem } from '../../platform/index.js';
import { Field, Flag, OneOf } from '../../rules/fields.js';
import { Input } from '../play.dto.js';

const MAX_PLANS = 200;
const MAX_CHARACTERS = 40_000;

export class PlanRequest {
  @OneOf(DECISION_KINDS, { description: 'The kind of decision that it answers.', example: 'action' })
  kind!: DecisionKind;

  @Name({ description: 'The id of an option. While that is not on offer, the plan waits.', example: 'focus' })
  option!: string;

  @Name(optional('Left out, it is for any ship of the seat.', 'red-1'))
  ship?: string;

  @Whole(0, 10_000, optional('It is used only in this round, and lapses with it. Set-up is round 0.'))
  round?: number;

  @Input()
  input?: unknown;
}

export class OrdersRequest {
  @Flag('Answers what holds no real choice.')
  obvious?: boolean;

  @Field(
    {
      ...optional('The bot answers decisions of these kinds.', ['modify-dice', 'order']),
      type: 'array',
      items: { type: 'string', enum: [...DECISION_KINDS] },
      maxItems: 20,
    },
    IsArray(),
    ArrayMaxSize(20),
    IsIn(DECISION_KINDS, { each: true }),
  )
  delegate?: DecisionKind[];

  @Parts(PlanRequest, MAX_PLANS, optional('The first that fits is used, and then dropped.'))
  plans?: PlanRequest[];
}

/** The orders as they are stored. */
export function ordersFrom(request: OrdersRequest | undefined): Orders {
  const plans = (request?.plans ?? []).map(({ kind, ship, option, round, input }) => ({
    kind,
    option,
    ship: ship ?? undefined,
    round: round ?? undefined,
    input: (input ?? undefined) as Json | undefined,
  }));
  // It would get round the limit on changes of dial.
  if (plans.some(({ kind, option }) => kind === 'confirm-dials' && option !== 'confirm'))
    throw new Problem(400, 'invalid-request', 'A plan for confirm-dials can only confirm.');
  if (JSON.stringify(plans).length > MAX_CHARACTERS)
    throw new Problem(400, 'invalid-request', `A seat's plans must be at most ${MAX_CHARACTERS} characters of JSON.`);
  return { obvious: request?.obvious ?? false, delegate: [...new Set(request?.delegate)], plans: copyJson(plans) };
}
