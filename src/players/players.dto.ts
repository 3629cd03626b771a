import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, IsString, Matches, MaxLength } from 'class-validator';

const MAX_NAME = 40;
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

export class LogInRequest {
  @ApiProperty({ description: 'In any case.', example: 'Red Five' })
  @IsString()
  @MaxLength(1024)
  name!: string;

  @ApiProperty({ format: 'password', example: 'stay on target' })
  @IsString()
  @MaxLength(1024)
  password!: string;
}
