import { flyWith, testCard } from '../../../testing/index.js';
import { bodhiRook } from './bodhi-rook.js';

testCard(bodhiRook, {
  'lets a distant friend lock what he is near': () => {
    const canLock = (range: number) =>
      flyWith('bodhirook', '1-straight', { range, wingmen: [['rookiepilot', { at: [100, 50] }]] }).offers(
        'target-lock:blue-1',
        'red-2',
      );
    expect([canLock(3), canLock(6)]).toEqual([true, false]);
  },
});
