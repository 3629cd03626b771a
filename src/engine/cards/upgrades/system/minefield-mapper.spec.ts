import { table, testCard } from '../../../testing/index.js';
import { minefieldMapper } from './minefield-mapper.js';

const mapping = (cards: string) =>
  table({ phase: 'setup', red: [`cutlasssquadronpilot minefieldmapper ${cards}`] }).use('card:minefieldmapper');

testCard(minefieldMapper, {
  'lays whole sets, each card once': () => {
    const match = mapping('extramunitions clustermines')
      .choose('place:cluster-mine', { x: 300, y: 300, heading: 0 })
      .choose('card:extramunitions');
    expect([match.events('piece-placed', { kind: 'cluster-mine' }).length, match.state.phase]).toEqual([3, 'planning']);
  },
  'keeps every token on the table and beyond Range 3 of enemies': () => {
    const match = mapping('clustermines');
    expect(() => match.choose('place:cluster-mine', { x: 457, y: 490, heading: 90 })).toThrow('beyond Range 3');
    expect(() => match.choose('place:cluster-mine', { x: 30, y: 300, heading: 0 })).toThrow('play area');
  },
});
