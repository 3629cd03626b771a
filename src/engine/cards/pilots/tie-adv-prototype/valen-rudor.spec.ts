import { actionsOf, defendWith, testCard } from '../../../testing/index.js';
import { valenRudor } from './valen-rudor.js';

testCard(valenRudor, {
  'acts after defending': () =>
    expect(actionsOf(defendWith('valenrudor').use('card:valenrudor').choose('focus'))).toEqual(['focus']),
  'cannot while stressed': () =>
    expect(defendWith('valenrudor', { state: { tokens: { stress: 1 } } }).offers('card:valenrudor')).toBe(false),
});
