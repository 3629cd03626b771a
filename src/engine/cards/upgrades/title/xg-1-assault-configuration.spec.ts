import { tableWith, testCard } from '../../../testing/index.js';
import { xg1AssaultConfiguration } from './xg-1-assault-configuration.js';

const DISABLED = { 'weapons-disabled': 1, focus: 1 };

testCard(xg1AssaultConfiguration, {
  'fires a cannon of up to 2 points while disabled': () =>
    expect(
      tableWith('nusquadronpilot xg1assaultconfiguration flechettecannon ioncannon', { state: { tokens: DISABLED } })
        .options,
    ).toEqual(['flechettecannon:blue-1', 'pass']),
});
