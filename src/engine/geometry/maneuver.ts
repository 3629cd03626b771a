export const BEARINGS = [
  'straight',
  'bank-left',
  'bank-right',
  'turn-left',
  'turn-right',
  'koiogran',
  'segnor-left',
  'segnor-right',
  'tallon-left',
  'tallon-right',
  'stationary',
  'reverse-straight',
  'reverse-bank-left',
  'reverse-bank-right',
] as const;
export type Bearing = (typeof BEARINGS)[number];

/**
 * `<speed>-<bearing>`.
 * @asType string
 * @pattern ^[0-9]-[a-z-]+$
 * @example "2-bank-left"
 */
export type ManeuverId = `${number}-${Bearing}`;

export type TemplateShape = 'straight' | 'bank' | 'turn';

export interface Maneuver {
  id: ManeuverId;
  /** The id in words. */
  label: string;
  speed: number;
  bearing: Bearing;
  /** The bearing without its side. */
  kind: TemplateShape | 'koiogran' | 'segnor' | 'tallon' | 'stationary' | 'reverse-straight' | 'reverse-bank';
  /** The template that it is flown on. */
  shape: TemplateShape;
  /** -1 to the left, 1 to the right, 0 for neither. */
  side: -1 | 0 | 1;
  reverse: boolean;
  /** The degrees that the ship turns at the template's end. */
  finalTurn: number;
}

const SHAPES: Record<Maneuver['kind'], TemplateShape> = {
  straight: 'straight',
  koiogran: 'straight',
  stationary: 'straight',
  'reverse-straight': 'straight',
  bank: 'bank',
  segnor: 'bank',
  'reverse-bank': 'bank',
  turn: 'turn',
  tallon: 'turn',
};

const FINAL_TURNS: Partial<Record<Maneuver['kind'], number>> = { koiogran: 180, segnor: 180, tallon: 90 };

function maneuversOf(bearing: Bearing): Maneuver[] {
  const kind = bearing.replace(/-(left|right)$/, '') as Maneuver['kind'];
  const shape = SHAPES[kind];
  const side = bearing.endsWith('left') ? -1 : bearing.endsWith('right') ? 1 : 0;
  const speeds = kind === 'stationary' ? [0] : shape === 'straight' ? [1, 2, 3, 4, 5] : [1, 2, 3];
  return speeds.map((speed) => ({
    id: `${speed}-${bearing}`,
    label: `${speed} ${bearing.replaceAll('-', ' ')}`,
    speed,
    bearing,
    kind,
    shape,
    side,
    reverse: kind.startsWith('reverse'),
    finalTurn: FINAL_TURNS[kind] ?? 0,
  }));
}

/** Every maneuver for which there is a template. */
export const MANEUVERS: readonly Maneuver[] = BEARINGS.flatMap(maneuversOf);
const BY_ID = new Map<string, Maneuver>(MANEUVERS.map((maneuver) => [maneuver.id, maneuver]));

export const parseManeuver = (text: string): Maneuver | undefined => BY_ID.get(text);

export function maneuverOf(id: ManeuverId): Maneuver {
  const maneuver = BY_ID.get(id);
  if (!maneuver) throw new Error(`There is no template for ${id}`);
  return maneuver;
}
