import { optional, Whole } from '../../missions/fields.js';

const MAX_VERSION = 2 ** 31 - 1;

export const TAKEBACK_STEPS = ['ask', 'accept', 'decline'] as const;
export type TakebackStep = (typeof TAKEBACK_STEPS)[number];

export class TakebackRequest {
  @Whole(0, MAX_VERSION, { description: 'The version to go back to.', example: 12 })
  version!: number;
}

export class TakebackAnswer {
  @Whole(0, MAX_VERSION, optional('The version that is asked for. An answer that names it fits no other request.'))
  version?: number;
}
