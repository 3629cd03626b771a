import type { JSX } from 'preact';
import type { Match } from 'xwing-referee/client';
import { baseUrl } from '../common/api.js';
import type { Mission } from '../common/catalog.js';
import { title } from '../common/words.js';
import { Terms } from '../lobby/terms.js';
import { useLegend } from './legend.js';
import { useWording } from './wording.js';

export function Briefing({ match, mission }: { match: Match; mission: Mission }): JSX.Element {
  const wording = useWording();
  const zones = mission.zones.map(({ id, text }) => `${title(id)} zone: ${text}`);
  const rules = [...mission.rules, ...useLegend().notes(), ...zones];
  return (
    <section class="briefing stack" aria-label="Mission" tabIndex={0}>
      <p>{wording.text(mission.summary)}</p>
      {mission.credit && <small>{mission.credit}</small>}
      <h2>Rules</h2>
      {rules.map((text) => (
        <p key={text}>{wording.text(text)}</p>
      ))}
      <h2>Terms</h2>
      <Terms {...{ match, mission }} />
      {match.visibility === 'public' && (
        <a href={`${baseUrl}/v1/matches/${match.id}/board.svg?version=${match.version}`} target="_blank">
          A picture of this position, to share
        </a>
      )}
    </section>
  );
}
