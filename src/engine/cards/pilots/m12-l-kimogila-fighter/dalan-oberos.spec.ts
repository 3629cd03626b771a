import { choicesFor, tableWith, testCard } from '../../../testing/index.js';
import { dalanOberosKimogila } from './dalan-oberos.js';

testCard(dalanOberosKimogila, {
  'locks only a ship in the bullseye': () =>
    expect(
      choicesFor(
        tableWith('m12lkimogilafighter/dalanoberos', { blue: ['academypilot', 'academypilot'] }),
        'card:dalanoberos',
      ),
    ).toEqual(['blue-1']),
});
