import type { JSX } from 'preact';
import type { Match } from 'xwing-referee/client';
import { type Mission, settingsOf } from '../common/catalog.js';
import { Warning } from '../common/parts.js';
import { dateOf, duration, ON_TIMEOUT, optionValue, title } from '../common/words.js';

/** A mission's summary, and folded under it what to know before playing it. */
export function About({ mission }: { mission: Mission }): JSX.Element {
  const objectives = mission.objectives.map(({ side, text }) => `${title(side)}: ${text}`);
  return (
    <div>
      <p>{mission.summary}</p>
      <details>
        <summary>Objectives and rules</summary>
        <ul class="rows">
          {[...objectives, ...mission.rules].map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

/** All that the host has chosen, which whoever joins agrees to. */
export function Terms({ match, mission }: { match: Match; mission: Mission }): JSX.Element {
  const { clock, expiresAt, options } = match;
  const terms = [
    ['Time', clock ? `${duration(clock.seconds)} for each decision, or ${ON_TIMEOUT[clock.onTimeout]}` : 'no limit'],
    ['Take-backs', match.takebacks ? 'if all agree' : 'none'],
    ['Who may watch', match.visibility === 'public' ? 'anyone' : 'its players only'],
    ...settingsOf(mission).flatMap(({ name, description, default: usual }) => {
      const value = optionValue(options[name] ?? usual);
      const isUsual = value === optionValue(usual);
      // A rule that is off, as it usually is, needs no mention.
      return isUsual && usual === false ? [] : [[title(name), value, isUsual ? '' : description]];
    }),
    ...(expiresAt ? [['Open until', dateOf(expiresAt)]] : []),
  ];
  return (
    <>
      <dl class="terms">
        {terms.map(([term, value, note]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              {value}
              <small>{note}</small>
            </dd>
          </div>
        ))}
      </dl>
      {match.sandbox && (
        <Warning>This is a sandbox: its host could choose the dice and the position, and no point limit holds.</Warning>
      )}
    </>
  );
}
