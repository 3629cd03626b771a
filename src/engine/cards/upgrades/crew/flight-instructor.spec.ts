import { defendWith, testCard } from '../../../testing/index.js';
import { flightInstructor } from './flight-instructor.js';

const instructed = (pilot: string, defense: string) =>
  defendWith('wildspacefringer flightinstructor', { blue: [pilot], defense }).offers('card:flightinstructor');

testCard(flightInstructor, {
  'rerolls a focus result': () => expect(instructed('obsidiansquadronpilot', 'focus')).toBe(true),
  'rerolls a blank only against skill 2 or less': () =>
    expect([instructed('academypilot', ''), instructed('obsidiansquadronpilot', '')]).toEqual([true, false]),
});
