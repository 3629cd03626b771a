import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsIn, IsOptional, IsString, Matches, MaxLength } from 'class-validator';
import { type Faction, FACTIONS, FORMAT_IDS, type FormatId, SQUAD_LIMITS } from '../engine/index.js';
import { PageQuery, QueryBoolean, QueryInteger } from '../platform/index.js';

const MAX_POINTS = 100_000;

/** What a squad is checked against. */
export class FormatQuery {
  @ApiPropertyOptional({
    description: '`standard` is 100 points. `epic` is 300, with huge ships.',
    enum: FORMAT_IDS,
    default: 'standard',
  })
  @IsIn(FORMAT_IDS)
  format: FormatId = 'standard';

  @ApiPropertyOptional({
    description: "A point limit in place of the format's own.",
    type: 'integer',
    minimum: 1,
    maximum: MAX_POINTS,
  })
  @IsOptional()
  @QueryInteger(1, MAX_POINTS)
  points?: number;
}

export class SaveQuery extends FormatQuery {
  @ApiPropertyOptional({ description: 'Saves a squad even if it is illegal.', type: Boolean, default: false })
  @QueryBoolean()
  draft = false;
}

export class ValidateQuery extends FormatQuery {
  @ApiPropertyOptional({
    description: "Adds `missing`: what the caller's collection lacks. It needs a token.",
    enum: ['mine'],
  })
  @IsOptional()
  @IsIn(['mine'])
  collection?: 'mine';
}

export class ExportQuery {
  @ApiPropertyOptional({
    description:
      'Keeps to the JSON Schema of XWS, which has no damage deck, no points on a pilot and no hyphen in an id.',
    type: Boolean,
    default: false,
  })
  @QueryBoolean()
  strict = false;
}

export class OptionsQuery extends ValidateQuery {
  @ApiPropertyOptional({ description: 'Also lists what is not offered, and why.', type: Boolean, default: false })
  @QueryBoolean()
  explain = false;
}

export class SquadListQuery extends PageQuery {
  @ApiPropertyOptional({ enum: FACTIONS })
  @IsOptional()
  @IsIn(FACTIONS)
  faction?: Faction;

  @ApiPropertyOptional({ enum: FORMAT_IDS })
  @IsOptional()
  @IsIn(FORMAT_IDS)
  format?: FormatId;

  @ApiPropertyOptional({ description: '`false` lists the drafts.' })
  @IsOptional()
  @QueryBoolean()
  valid?: boolean;

  @ApiPropertyOptional({ description: 'The XWS id of a pilot in the squad.', example: 'lukeskywalker' })
  @IsOptional()
  @IsString()
  @Matches(/^[a-z\d-]{1,100}$/i, { message: 'pilot must be an XWS id such as lukeskywalker' })
  pilot?: string;

  @ApiPropertyOptional({ description: "Part of the squad's name, in any case.", maxLength: SQUAD_LIMITS.name })
  @IsOptional()
  @IsString()
  @MaxLength(SQUAD_LIMITS.name)
  @Matches(/^[^\0]*$/, { message: 'q must not hold a NUL character' })
  q?: string;
}
