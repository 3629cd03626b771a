import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from 'xwing-referee/client';
import { api, type Player, setPlayer, usePlayer } from '../common/api.js';
import { Check, Form, TextField } from '../common/fields.js';
import { useLoad, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { OBVIOUS, useObvious } from './preferences.js';
import { loadTokens, revoke, Tokens } from './tokens.js';

/** The token is revoked, so a copy of it is no use either. */
async function signOut({ hasPassword }: Player): Promise<void> {
  if (!hasPassword && !confirm('Without a password, there is no way back into this account. Sign out?')) return;
  const own = (await loadTokens()).find(({ current }) => current);
  if (own) await revoke(own.id);
  setPlayer(null);
}

async function deleteAccount({ name }: Player): Promise<void> {
  if (!confirm(`Delete ${name} for good, with every squad, and concede all running matches?`)) return;
  await unwrap(api.DELETE('/v1/players/me'));
  setPlayer(null);
}

export function Account(): JSX.Element | null {
  const player = usePlayer();
  const [obvious, setObvious] = useObvious();
  const [changes, setChanges] = useState(0);
  const { data: record } = useLoad(() => unwrap(api.GET('/v1/players/me/stats')), []);
  const { busy, error, run } = useTask();
  return (
    player && (
      <>
        <div class="row">
          <p class="grow">
            <bdi>{player.name}</bdi>
            <small>
              {record && `Won ${record.wins}, lost ${record.losses}, drew ${record.draws} in public against people`}
            </small>
          </p>
          <button disabled={busy} onClick={() => run(() => signOut(player))}>
            Sign out
          </button>
        </div>
        <Failure>{error}</Failure>
        <h2>In new matches</h2>
        <Check checked={obvious} onChange={setObvious}>
          {OBVIOUS}
        </Check>
        <h2>Password</h2>
        <Password player={player} onSet={() => setChanges(changes + 1)} />
        <h2>Devices and programs</h2>
        <Tokens key={changes} />
        <button class="danger" disabled={busy} onClick={() => run(() => deleteAccount(player))}>
          Delete this account
        </button>
      </>
    )
  );
}

function Password({ player, onSet }: { player: Player; onSet: () => void }): JSX.Element {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const [revokeOtherTokens, setRevoking] = useState(false);
  const [isSet, setIsSet] = useState(false);
  const { busy, error, run } = useTask();
  const save = async (): Promise<void> => {
    const body = { password, revokeOtherTokens, ...(current && { currentPassword: current }) };
    await unwrap(api.PUT('/v1/players/me/password', { body }));
    setPlayer({ ...player, hasPassword: true });
    setCurrent('');
    setPassword('');
    setIsSet(true);
    onSet();
  };
  return (
    <Form onSubmit={() => run(save)}>
      <div class="fields">
        <TextField
          label="Current one, if any"
          type="password"
          autocomplete="current-password"
          value={current}
          onChange={setCurrent}
        />
        <TextField
          label="New password"
          type="password"
          autocomplete="new-password"
          required
          minLength={8}
          value={password}
          onChange={setPassword}
        />
      </div>
      <Check checked={revokeOtherTokens} onChange={setRevoking}>
        Sign out everywhere else
      </Check>
      <Failure>{error}</Failure>
      <div class="row">
        <button disabled={busy}>Set the password</button>
        <span role="status">{isSet && !password && 'It is set.'}</span>
      </div>
    </Form>
  );
}
