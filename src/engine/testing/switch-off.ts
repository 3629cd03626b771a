import type { Option } from '../core/index.js';
import { TestMatch } from './match.js';

/**
 * A match in which a card under test is switched off. A test that asks for an option which never comes plays on without
 * it, so that it reaches its expectations: they must notice the card's effect, and not just that it was offered.
 */
export class MatchWithoutCard extends TestMatch {
  override option(option: string, ship?: string): Option {
    return this.offers(option, ship) ? super.option(option, ship) : ({ id: option } as Option);
  }

  override choose(option: string, input?: unknown, ship?: string): this {
    return this.offering(option, ship) ? super.choose(option, input, ship) : this;
  }
}

/** Whether the test fails one of its expectations. A crash proves nothing about the card, so it does not count. */
export function failsAnExpectation(test: () => void): boolean {
  try {
    test();
    return false;
  } catch (error) {
    return error instanceof Error && 'matcherResult' in error;
  }
}
