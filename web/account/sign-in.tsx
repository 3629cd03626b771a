import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createClient, unwrap } from 'xwing-referee/client';
import { api, baseUrl, hasSignedInBefore, setPlayer, usePlayer } from '../common/api.js';
import { Form, Switch, TextField } from '../common/fields.js';
import { useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';

async function signUp(name: string, password: string): Promise<void> {
  const player = await unwrap(api.POST('/v1/players', { body: { name, ...(password && { password }) } }));
  setPlayer({ ...player, hasPassword: password !== '' });
}

async function logIn(name: string, password: string): Promise<void> {
  const { token } = await unwrap(api.POST('/v1/tokens', { body: { name, password, label: 'A browser' } }));
  const player = await unwrap(createClient({ baseUrl, token }).GET('/v1/players/me'));
  setPlayer({ ...player, token, hasPassword: true });
}

/** The form does one thing at a time, so Enter can only do what its button says. */
export function SignIn({ returning = hasSignedInBefore() }: { returning?: boolean }): JSX.Element {
  const [isNew, setIsNew] = useState(!returning);
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { busy, error, run } = useTask();
  return (
    <Form onSubmit={() => run(() => (isNew ? signUp : logIn)(name, password))}>
      <Switch
        label="Sign up or log in"
        value={isNew}
        choices={[
          [true, 'I am new'],
          [false, 'I have an account'],
        ]}
        onChange={setIsNew}
      />
      <div class="fields">
        <TextField label="Call sign" required autocomplete="username" value={name} onChange={setName} />
        <TextField
          label="Password"
          type="password"
          required={!isNew}
          placeholder={isNew ? 'Optional' : ''}
          autocomplete={isNew ? 'new-password' : 'current-password'}
          value={password}
          onChange={setPassword}
        />
      </div>
      {isNew && <small>With a password you can come back on another device.</small>}
      <Failure>{error}</Failure>
      <button class="primary" disabled={busy}>
        {isNew ? 'Sign up' : 'Log in'}
      </button>
    </Form>
  );
}

/** Its children, or else the way to sign in. */
export function SignedIn({ children }: { children: ComponentChildren }): JSX.Element {
  return usePlayer() ? <>{children}</> : <SignIn />;
}
