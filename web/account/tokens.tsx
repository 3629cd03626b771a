import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from 'xwing-referee/client';
import { api, everyPage } from '../common/api.js';
import { Copyable, Form, Select, TextField } from '../common/fields.js';
import { useLoad, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { dateOf } from '../common/words.js';

const READING: Schemas['Scope'][] = ['read'];
const POWERS: [Schemas['Scope'][], string][] = [
  [READING, 'Only read'],
  [['play', 'squads'], 'Play and keep squads'],
];

export const loadTokens = (): Promise<Schemas['PlayerToken'][]> =>
  everyPage((query) => unwrap(api.GET('/v1/tokens', { params: { query } })));

export const revoke = (id: string): Promise<unknown> =>
  unwrap(api.DELETE('/v1/tokens/{id}', { params: { path: { id } } }));

export function Tokens(): JSX.Element {
  const tokens = useLoad(loadTokens, []);
  const [label, setLabel] = useState('');
  const [scopes, setScopes] = useState(READING);
  const [made, setMade] = useState<string>();
  const { busy, error, run } = useTask();
  const make = async (): Promise<void> => {
    setMade((await unwrap(api.POST('/v1/tokens', { body: { label, scopes } }))).token);
    setLabel('');
    tokens.reload();
  };
  return (
    <>
      <ul class="rows">
        {tokens.data?.map((token) => (
          <li key={token.id} class="row">
            <span class="grow">
              <bdi>{token.current ? 'This device' : (token.label ?? 'Unnamed')}</bdi>
              <small>
                Since {dateOf(token.createdAt)} · {token.scopes.join(', ')}
              </small>
            </span>
            {!token.current && (
              <button
                disabled={busy}
                onClick={() => confirm('Revoke this token?') && run(() => revoke(token.id).then(tokens.reload))}
              >
                Revoke
              </button>
            )}
          </li>
        ))}
      </ul>
      <Form onSubmit={() => run(make)}>
        <div class="fields">
          <TextField label="A program's name" required maxLength={100} value={label} onChange={setLabel} />
          <Select label="It may" value={scopes} choices={POWERS} onChange={setScopes} />
          <button disabled={busy}>Make its token</button>
        </div>
      </Form>
      {made && <Copyable label="The token, which is shown only now" text={made} />}
      <Failure>{error ?? tokens.error}</Failure>
    </>
  );
}
