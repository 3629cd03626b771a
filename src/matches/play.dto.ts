import { ArrayMinSize, ValidateBy } from 'class-validator';
import type { Command } from '../engine/index.js';
import { Name, optional, Parts, Whole } from '../missions/fields.js';
import { schemaRef } from '../platform/index.js';
import { Field } from '../rules/fields.js';
import { MAX_BATCH } from './model/batch.js';
import { MAX_SEATS } from './model/seats.js';

/** An input is stored as it was sent. */
const MAX_INPUT_CHARACTERS = 4_000;

export const Input = (): PropertyDecorator =>
  Field(
    { ...optional("Left out, the option's own default is used."), allOf: [schemaRef('CommandInput')] },
    ValidateBy({
      name: 'small',
      validator: {
        validate: (value) => JSON.stringify(value).length <= MAX_INPUT_CHARACTERS,
        defaultMessage: () => `$property must be at most ${MAX_INPUT_CHARACTERS} characters of JSON`,
      },
    }),
  );

export class CommandRequest implements Command {
  @Name({ description: 'The id of one of the decisions in `pending`.', example: 'd57' })
  decision!: string;

  @Name({ description: 'The id of one of its options.', example: 'barrel-roll:left' })
  option!: string;

  @Input()
  input?: unknown;
}

export class BatchRequest {
  @Parts(CommandRequest, MAX_BATCH, {
    description: 'At least one. Each answers another of the decisions in `pending`.',
  })
  @ArrayMinSize(1)
  commands!: CommandRequest[];
}

export class ConcedeRequest {
  @Whole(0, MAX_SEATS, optional("By default, the first of the caller's seats that is still playing."))
  seat?: number;
}
