import { defendWith, testCard } from '../../../testing/index.js';
import { zebOrrelios } from './zeb-orrelios.js';

const shotAt = (defense: string) => defendWith('attackshuttle/zeborrelios', { roll: 'hit crit', defense });

testCard(zebOrrelios, {
  'cancels the critical hit first': () =>
    expect(shotAt('evade').use('card:zeborrelios').events('results-compared')).toMatchObject([{ hits: 1, crits: 0 }]),
  'is not asked when the order cannot matter': () =>
    expect(['', 'evade evade'].map((defense) => shotAt(defense).offers('card:zeborrelios'))).toEqual([false, false]),
});
