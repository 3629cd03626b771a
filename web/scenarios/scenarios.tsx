import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from 'xwing-referee/client';
import { api, everyPage, verbatim } from '../common/api.js';
import type { Mission } from '../common/catalog.js';
import { Form, ShareLink } from '../common/fields.js';
import { useIdempotency, useLoad, useLoadTyped, useTask } from '../common/hooks.js';
import { Failure } from '../common/parts.js';
import { hrefOf } from '../common/routes.js';
import { dateOf } from '../common/words.js';

const SAMPLE = `{
  "format": 1,
  "name": "Two on two",
  "sides": {
    "red": { "seats": { "atMost": 2 } },
    "blue": { "seats": { "atMost": 2 } }
  },
  "squad": { "points": 150 }
}`;

export const loadUploads = (): Promise<Mission[]> =>
  everyPage((page) => unwrap(api.GET('/v1/missions', { params: { query: { ...page, author: 'me' } } })));

export function Scenarios(): JSX.Element {
  const uploads = useLoad(loadUploads, []);
  const { error, run } = useTask();
  const withdraw = async ({ id, name }: Mission): Promise<void> => {
    if (!confirm(`Withdraw ${name}? Its link and its matches go on working.`)) return;
    await unwrap(api.DELETE('/v1/missions/{id}', { params: { path: { id } } }));
    uploads.reload();
  };
  return (
    <>
      <ul class="rows">
        {uploads.data?.map((mission) => (
          <li key={mission.id} class="stack">
            <div class="row">
              <span class="grow">
                <bdi>{mission.name}</bdi>
                <small>{mission.createdAt && dateOf(mission.createdAt)}</small>
              </span>
              <a class="button primary" href={hrefOf({ mission: mission.id })}>
                Play it
              </a>
              <button onClick={() => run(() => withdraw(mission))}>Withdraw</button>
            </div>
            <ShareLink label="Anyone with this link can play it" route={{ mission: mission.id }} />
          </li>
        ))}
      </ul>
      <Failure>{error ?? uploads.error}</Failure>
      <h2>Upload one</h2>
      <Upload onDone={uploads.reload} />
    </>
  );
}

function Upload({ onDone }: { onDone: () => void }): JSX.Element {
  const [text, setText] = useState('');
  const verdict = useLoadTyped(text, () => unwrap(api.POST('/v1/missions/validate', verbatim(text))));
  const keyFor = useIdempotency();
  const { busy, error, run } = useTask();
  const upload = async (): Promise<void> => {
    await unwrap(api.POST('/v1/missions', { ...verbatim(text), params: { header: keyFor(text) } }));
    setText('');
    keyFor('');
    onDone();
  };
  const read = async (input: HTMLInputElement): Promise<void> => {
    setText((await input.files?.[0]?.text()) ?? text);
    // So that the same file can be opened again, once it has been mended.
    input.value = '';
  };
  return (
    <Form onSubmit={() => run(upload)}>
      <p class="faint">
        A scenario is a JSON document, which <a href="v1/missions/schema">this schema</a> describes. Paste one, open a
        file, or{' '}
        <button type="button" class="link" disabled={text !== ''} onClick={() => setText(SAMPLE)}>
          start from a sample
        </button>
        .
      </p>
      <label>
        File
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => run(() => read(currentTarget))}
        />
      </label>
      <textarea
        aria-label="Scenario"
        rows={8}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {verdict.current?.violations.map(({ path, message, suggestion }) => (
        <Failure key={path + message}>{`${path ? `At ${path}: ` : ''}${message} ${suggestion}`}</Failure>
      ))}
      <Failure>{verdict.error ?? error}</Failure>
      <div class="footer stack">
        <button class="primary" disabled={busy || !verdict.current?.valid}>
          Upload
        </button>
      </div>
    </Form>
  );
}
