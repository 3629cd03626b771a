import { table, testCard } from '../../../testing/index.js';
import { hyperwaveCommScanner } from './hyperwave-comm-scanner.js';

testCard(hyperwaveCommScanner, {
  'is placed first, and gives a token to a friend placed near': () => {
    const placing = (x: number) =>
      table({ phase: 'setup', red: ['poedameron hyperwavecommscanner', 'rookiepilot'] })
        .use('card:hyperwavecommscanner:0')
        .use('place:red-1', { input: { x: 100, y: 50, heading: 0 } })
        .use('place:red-2', { input: { x, y: 50, heading: 0 } });
    expect(placing(300).choose('card:hyperwavecommscanner:evade').ship('red-2').tokens).toEqual({ evade: 1 });
    expect(placing(400).state.phase).toBe('planning');
  },
});
