import type { JSX } from 'preact';
import type { Match } from 'xwing-referee/client';
import type { Mission } from '../common/catalog.js';
import { Warning } from '../common/parts.js';
import { dateOf, duration, ON_TIMEOUT, optionValue, title } from '../common/words.js';

/** All that the host has chosen, which whoever joins agrees to. */
export function Terms({ match, mission }: { match: Match; mission: Mission }): JSX.Element {
  const { clock, expiresAt, options } = match;
  const terms = [
    ['Time', clock ? `${duration(clock.seconds)} for each decision, or ${ON_TIMEOUT[clock.onTimeout]}` : 'no limit'],
    ['Take-backs', match.takebacks ? 'if all agree' : 'none'],
    ['Who may watch', match.visibility === 'public' ? 'anyone' : 'its players only'],
    ...mission.options.map(({ name, default: usual }) => [title(name), optionValue(options[name] ?? usual)]),
    ...(expiresAt ? [['Open until', dateOf(expiresAt)]] : []),
  ];
  return (
    <>
      <dl class="terms">
        {terms.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {match.sandbox && (
        <Warning>This is a sandbox: its host could choose the dice and the position, and no point limit holds.</Warning>
      )}
    </>
  );
}
