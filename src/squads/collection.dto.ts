import { IsObject, ValidateBy } from 'class-validator';
import { isPartId, product } from '../engine/index.js';
import { optional, Part } from '../missions/fields.js';
import { quote } from '../platform/index.js';
import { Field } from '../rules/fields.js';

const MOST = 999;

function Counts(
  isId: (id: string) => boolean,
  minimum: number,
  description: string,
  example: object,
): PropertyDecorator {
  const faultIn = (value: unknown): string | undefined => {
    for (const [id, count] of Object.entries(value ?? {})) {
      if (!isId(id)) return `$property has an unknown id, ${quote(id).replaceAll('$', '')}`;
      if (!Number.isInteger(count) || Number(count) < minimum || Number(count) > MOST)
        return `$property must give ${id} a whole number from ${minimum} to ${MOST}`;
    }
    return undefined;
  };
  return Field(
    {
      ...optional(description),
      example,
      type: Object,
      additionalProperties: { type: 'integer', minimum, maximum: MOST },
    },
    IsObject(),
    ValidateBy({
      name: 'counts',
      validator: { validate: (value) => !faultIn(value), defaultMessage: (given) => faultIn(given?.value) ?? '' },
    }),
  );
}

export class ExtraRequest {
  @Counts(isPartId.ships, -MOST, 'Models, by XWS id.', { xwing: 1 })
  ships?: Record<string, number>;

  @Counts(isPartId.pilots, -MOST, "Cards, by the pilot's `key`.", { 'rebel/xwing/wedgeantilles': 1 })
  pilots?: Record<string, number>;

  @Counts(isPartId.upgrades, -MOST, 'Cards, by XWS id.', { pushthelimit: 2, marksmanship: -1 })
  upgrades?: Record<string, number>;
}

export class CollectionRequest {
  @Counts((id) => product.find(id) !== undefined, 0, 'Boxes, by their ids in `/v1/rules/products`.', { 'core-set': 2 })
  products?: Record<string, number>;

  @Part(ExtraRequest, optional('Single models and cards besides. A number below zero takes some away.'))
  extra?: ExtraRequest;
}
