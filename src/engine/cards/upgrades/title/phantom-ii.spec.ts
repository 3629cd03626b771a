import { flyWithPhantomII } from '../../../testing/cards/docking.js';
import { actionsOf, testCard } from '../../../testing/index.js';
import { phantomII } from './phantom-ii.js';

testCard(phantomII, {
  'lets the Ghost coordinate at the end of activation': () =>
    expect(actionsOf(flyWithPhantomII().use('card:phantomii').choose('focus'), 'red-2')).toEqual(['focus']),
  'not once it has deployed': () =>
    expect(flyWithPhantomII().use('card:ghost-swx72').choose('2-straight').offers('card:phantomii')).toBe(false),
});
