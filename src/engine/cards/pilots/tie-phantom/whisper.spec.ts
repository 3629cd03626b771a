import { attackWith, testCard } from '../../../testing/index.js';
import { whisper } from './whisper.js';

testCard(whisper, {
  'gains a focus token after a hit': () =>
    expect(attackWith('whisper', { roll: 'hit' }).use('card:whisper').gained('red-1', 'focus')).toBe(1),
  'gains none after a miss': () => expect(attackWith('whisper').offers('card:whisper')).toBe(false),
});
