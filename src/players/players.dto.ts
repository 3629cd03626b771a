import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import {
  ArrayMaxSize,
  ArrayNotEmpty,
  IsArray,
  IsBoolean,
  IsIn,
  IsInt,
  IsOptional,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
} from 'class-validator';
import { PageQuery } from '../platform/index.js';
import { type Scope, SCOPES } from './players.responses.js';

const MAX_NAME = 40;
const MAX_LABEL = 100;
const MAX_TOKEN_SECONDS = 10 * 365 * 24 * 3600;
const PASSWORD = { minLength: 8, maxLength: 256 };

/** Counts code points, as JSON Schema does. `@Length` lets any number of variation selectors through. */
function Characters(min: number, max: number): PropertyDecorator {
  return Matches(new RegExp(`^.{${min},${max}}$`, 'su'), {
    message: `$property must be ${min} to ${max} characters long`,
  });
}

export class SignUpRequest {
  @ApiProperty({
    description:
      'Unique whatever its case, with no control characters. It must not look blank, or mix look-alike scripts in one word.',
    minLength: 1,
    maxLength: MAX_NAME,
    example: 'Red Five',
  })
  @IsString()
  @Matches(
    new RegExp(
      String.raw`^(?=.*[^\s\p{Default_Ignorable_Code_Point}])[^\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]{1,${MAX_NAME}}$`,
      'u',
    ),
    { message: `name must be 1 to ${MAX_NAME} characters long, not blank, with no control characters` },
  )
  name!: string;

  @ApiPropertyOptional({
    description: 'Lets the player log in for more tokens. Without one, the first token is the only way in.',
    format: 'password',
    ...PASSWORD,
    example: 'stay on target',
  })
  @IsOptional()
  @IsString()
  @Characters(PASSWORD.minLength, PASSWORD.maxLength)
  password?: string;
}

export class PlayerSearch extends PageQuery {
  @ApiProperty({ description: 'The start of a name, in any case.', minLength: 1, maxLength: MAX_NAME, example: 'red' })
  @IsString()
  @Matches(new RegExp(String.raw`^\P{Cc}{1,${MAX_NAME}}$`, 'u'), {
    message: `q must be 1 to ${MAX_NAME} characters long, with no control characters`,
  })
  q!: string;
}

export class LogInRequest {
  @ApiPropertyOptional({
    description: 'In any case. Leave out both it and `password` to make a token from the one that is sent.',
    example: 'Red Five',
  })
  @IsOptional()
  @IsString()
  @MaxLength(1024)
  name?: string;

  @ApiPropertyOptional({ format: 'password', example: 'stay on target' })
  @IsOptional()
  @IsString()
  @MaxLength(1024)
  password?: string;

  @ApiPropertyOptional({
    description: 'What it is for, as the list of tokens shows.',
    minLength: 1,
    maxLength: MAX_LABEL,
    example: 'League site',
  })
  @IsOptional()
  @IsString()
  @Characters(1, MAX_LABEL)
  label?: string;

  @ApiPropertyOptional({
    description: 'By default, all that its maker has.',
    type: 'array',
    items: { type: 'string', enum: [...SCOPES] },
    minItems: 1,
    maxItems: SCOPES.length,
  })
  @IsOptional()
  @IsArray()
  @ArrayNotEmpty()
  @ArrayMaxSize(SCOPES.length)
  @IsIn(SCOPES, { each: true })
  scopes?: Scope[];

  @ApiPropertyOptional({
    description: 'In seconds. It never outlasts its maker.',
    type: 'integer',
    minimum: 1,
    maximum: MAX_TOKEN_SECONDS,
  })
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(MAX_TOKEN_SECONDS)
  expiresIn?: number;
}

export class PasswordRequest {
  @ApiProperty({ format: 'password', ...PASSWORD, example: 'lock s-foils in attack position' })
  @IsString()
  @Characters(PASSWORD.minLength, PASSWORD.maxLength)
  password!: string;

  @ApiPropertyOptional({ description: 'Needed if there is one.', format: 'password', example: 'stay on target' })
  @IsOptional()
  @IsString()
  @MaxLength(1024)
  currentPassword?: string;

  @ApiPropertyOptional({
    description: 'Revokes every token but the one that is sent.',
    type: 'boolean',
    default: false,
  })
  @IsOptional()
  @IsBoolean()
  revokeOtherTokens?: boolean;
}
