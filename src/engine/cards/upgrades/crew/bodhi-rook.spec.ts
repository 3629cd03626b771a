import { tableWith, testCard } from '../../../testing/index.js';
import { bodhiRookCrew } from './bodhi-rook.js';

const spotter = (y: number) =>
  tableWith('lothalrebel bodhirook', {
    phase: 'planning',
    range: 6,
    state: { at: [100, 100] },
    wingmen: [['rookiepilot', { at: [450, y] }]],
  }).fly();

testCard(bodhiRookCrew, {
  'locks what a friend is near': () => expect(spotter(550).offers('target-lock:blue-1', 'red-1')).toBe(true),
  'and nothing farther': () => expect(spotter(100).offers('target-lock:blue-1', 'red-1')).toBe(false),
});
