import { attackWith, type Skirmish, testCard } from '../../../testing/index.js';
import { fearlessness } from './fearlessness.js';

const fearless = (spec: Skirmish) => attackWith('concorddawnveteran fearlessness', spec);

testCard(fearlessness, {
  'adds a hit head on at Range 1': () =>
    expect(fearless({ range: 1 }).use('card:fearlessness').suffered('blue-1')).toBe(1),
  'not at Range 2': () => expect(fearless({}).offers('card:fearlessness')).toBe(false),
  'nor from behind': () =>
    expect(fearless({ blue: [['academypilot', { at: [450, 390, 0] }]] }).offers('card:fearlessness')).toBe(false),
});
