import { IntersectionType } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsDate, isISO8601, IsString, Matches } from 'class-validator';
import { type Faction, FACTIONS, type Phase } from '../../engine/index.js';
import { Name, optional, PlayerId } from '../../missions/fields.js';
import { PageQuery, QueryBoolean, QueryInteger } from '../../platform/index.js';
import { Field, OneOf } from '../../rules/fields.js';
import { MATCH_STATUSES, type MatchStatus } from '../view/matches.responses.js';
import { CARD_KINDS, type CardKind, PLAYED_BY, type PlayedBy } from './stats.responses.js';

const PHASES: Record<Phase, true> = { setup: true, planning: true, activation: true, combat: true, end: true };
/** A time without an offset would mean something else on each server. */
const DATE_OR_TIME = /^[1-8]\d{3}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

function Count(description: string, minimum = 0): PropertyDecorator {
  return Field({ ...optional(description), type: 'integer', minimum }, QueryInteger(minimum));
}

function CatalogueId(description: string, example: string): PropertyDecorator {
  return Field(
    { ...optional(description, example), type: 'string' },
    IsString(),
    Matches(/^[a-z\d-]{1,100}$/i, { message: `$property must be an id such as ${example}` }),
  );
}

function Moment(description: string): PropertyDecorator {
  const read = ({ value }: { value: unknown }): unknown => {
    // The plus of an offset that was not escaped arrives as a space.
    const text = typeof value === 'string' ? value.replace(' ', '+') : '';
    return DATE_OR_TIME.test(text) && isISO8601(text, { strict: true }) ? new Date(text) : value;
  };
  return Field(
    { ...optional(`${description} A date alone means its start, in UTC.`), type: 'string', format: 'date-time' },
    Transform(read),
    IsDate({ message: '$property must be an ISO 8601 date, or a time with its offset, such as 2026-05-04T18:30:00Z' }),
  );
}

export class InviteQuery {
  @Name(optional('Shows a private match to anyone, while it is open.'))
  inviteCode?: string;
}

export class MatchQuery extends InviteQuery {
  @Count('The match as it stood at this version.')
  version?: number;
}

export class UpdatesQuery extends IntersectionType(PageQuery, InviteQuery) {
  @Count('The last version seen. With -1, or left out, the list starts at version 0.', -1)
  after?: number;

  @Count('Only updates with anything in this round. Set-up is round 0.')
  round?: number;

  @OneOf(Object.keys(PHASES), optional('Only updates with anything in this phase.'))
  phase?: Phase;
}

export class MatchFilters extends PageQuery {
  @PlayerId('Who holds a seat.')
  player?: string;

  @PlayerId('With `player`: who holds a seat on another side.')
  opponent?: string;

  @PlayerId('Who created it.')
  host?: string;

  @Name(optional('One of its labels, exactly. Anyone may use a label, so give `host` too.'))
  label?: string;

  @Field({ ...optional('Only sandboxes and forks, or none of them.'), type: Boolean }, QueryBoolean())
  sandbox?: boolean;

  @CatalogueId("A mission's id.", 'dogfight')
  mission?: string;

  @OneOf(FACTIONS, optional('Flown by any side, in a match that has started.'))
  faction?: Faction;

  @CatalogueId('The XWS id of a pilot in any force, in a match that has started.', 'lukeskywalker')
  pilot?: string;

  @CatalogueId('Likewise a ship. With `pilot`, it means that pilot in that ship.', 'xwing')
  ship?: string;

  @CatalogueId('Likewise an upgrade.', 'pushthelimit')
  upgrade?: string;

  @PlayerId('Who won.')
  winner?: string;

  @Moment('Created at this time or later.')
  from?: Date;

  @Moment('Created at this time or earlier.')
  to?: Date;
}

export class MatchListQuery extends MatchFilters {
  @OneOf(MATCH_STATUSES, optional())
  status?: MatchStatus;

  @OneOf(['me'], optional('Only matches in which the caller has a decision to make.'))
  awaiting?: 'me';

  @OneOf(['me'], optional('Only open matches with a seat that is kept for the caller.'))
  invited?: 'me';
}

export class MissionStatsQuery {
  @OneOf(PLAYED_BY, optional('Only matches whose seats were taken by these.'))
  playedBy?: PlayedBy;
}

export class CardStatsQuery extends MissionStatsQuery {
  @OneOf(CARD_KINDS, { example: 'pilot' })
  kind!: CardKind;

  @CatalogueId("A mission's id.", 'dogfight')
  mission?: string;

  @OneOf(FACTIONS, optional('Only sides of this faction.'))
  faction?: Faction;

  @Moment('Matches created on the day of this time, in UTC, or later.')
  from?: Date;

  @Moment('Matches created on the day of this time, in UTC, or earlier.')
  to?: Date;
}
