// Where the bot puts things. It picks a place of its own only where a decision shows every limit on it.
import type { Option, PoseInput } from '../../../core/index.js';
import { boundsOf } from '../../../geometry/index.js';
import type { Region } from '../../../play/index.js';
import type { GameView } from '../../../view/types.js';
import type { Placing } from '../../hints.js';
import { middleOf } from '../../kit/index.js';
import type { Placement } from '../format/index.js';
import { groundsOf, isLookup } from '../regions.js';
import type { Reading } from '../table.js';
import { seen } from './errands.js';

const isSame = (a: Region, b: Region): boolean =>
  (['left', 'right', 'bottom', 'top'] as const).every((edge) => Math.abs(a[edge] - b[edge]) < 0.1);

/** The regions in which a document places things: those where the zone says it all, and those where it does not. */
function regionsOf(read: Reading, placements: readonly Placement[]): { plain: Region[]; tricky: Region[] } {
  const [plain, tricky]: [Region[], Region[]] = [[], []];
  for (const { in: places, near, behind, centred } of placements) {
    const stated = isLookup(places) ? Object.values(places.values) : places;
    const isBeside = (near ?? behind) !== undefined;
    const wanted = stated ?? (isBeside ? {} : ['own', { margin: 2 }]);
    for (const { box, circle } of read.table.sides.flatMap((side) => groundsOf(read.with({ side }), wanted)))
      (isBeside || centred || circle ? tricky : plain).push(box);
  }
  return { plain, tricky };
}

export function placingHints(view: GameView, read: Reading, placements: readonly Placement[]): Placing[] {
  const options = view.pending.flatMap(({ kind, options: all }) => (kind === 'place' ? all : []));
  if (options.length === 0) return [];
  const { plain, tricky } = regionsOf(read, placements);
  const hintFor = (option: Option, { zone, spacing = [], facing }: PoseInput): Placing[] => {
    const regions = zone.map((outline) => boundsOf(outline));
    const isAmong = (boxes: Region[]) => (region: Region) => boxes.some((box) => isSame(box, region));
    if (!regions.every(isAmong(plain)) || regions.some(isAmong(tricky))) return [];
    const limits = spacing.map(({ from, beyond }) => ({
      from: seen(from.flatMap((id) => read.find(id) ?? [])).map((thing) => ({ ...thing, name: thing.id })),
      gap: beyond,
    }));
    const near = middleOf(view);
    const spread = option.ship ? Math.min(view.area.width, view.area.height) / 2 : view.area.width / 3;
    const isByEdge = regions.some(({ left, right, bottom, top }) => Math.min(right - left, top - bottom) < 120);
    return [
      {
        type: 'placing',
        applies: ({ id }) => id === option.id,
        near,
        spread,
        facing,
        spacing: limits,
        ...((!isByEdge || regions.length > 1) && { toward: near }),
      },
    ];
  };
  // A card's own placements, such as a bomb's, are left to the referee's suggestion.
  return options.flatMap((option) =>
    option.input?.type === 'pose' && (option.source?.type ?? 'mission') === 'mission' && read.table.spend(100)
      ? hintFor(option, option.input)
      : [],
  );
}
