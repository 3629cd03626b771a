import { ManualClock } from '../../test/support/clock.js';
import { RateLimits } from './rate-limits.js';
import { Settings } from './settings.js';

const rule = { what: 'frames', limit: 2, seconds: 10 };

it('refuses one key past the limit, until its window ends', async () => {
  const clock = new ManualClock();
  const counter = new RateLimits(new Settings({}), clock).counter(rule);
  counter.count('a');
  counter.count('a');
  await clock.advance(3_500);
  expect(() => counter.count('a')).toThrow(expect.objectContaining({ status: 429, members: { retryAfter: 7 } }));
  expect(() => counter.count('b')).not.toThrow();
  await clock.advance(6_500);
  expect(() => counter.count('a')).not.toThrow();
});

it('counts nothing when limits are off', () => {
  const counter = new RateLimits(new Settings({ RATE_LIMIT: 'off' }), new ManualClock()).counter(rule);
  expect(() => [1, 2, 3].forEach(() => counter.count('a'))).not.toThrow();
});
