const TESTS = '\\.spec\\.ts$|^src/engine/testing/';

/** Each floor of the engine, and the floors it may import. */
const ENGINE_FLOORS = {
  geometry: [],
  catalog: ['geometry'],
  squad: ['catalog'],
  odds: ['core'],
  core: ['geometry', 'catalog'],
  play: ['odds', 'core', 'geometry', 'catalog'],
  cards: ['play', 'core', 'squad', 'geometry', 'catalog'],
  bot: ['rebuild', 'view', 'missions', 'play', 'odds', 'core', 'geometry', 'catalog'],
  rebuild: ['view', 'missions', 'play', 'core', 'geometry', 'catalog'],
  view: ['play', 'core', 'geometry', 'catalog'],
  stored: ['core'],
  missions: ['cards', 'play', 'core', 'squad', 'geometry', 'catalog'],
};

/** A mission's hints read a bot's view, so missions know the shape of one. */
const ALSO = { missions: ['^src/engine/view/types\\.ts$'] };

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(ENGINE_FLOORS).map(([floor, below]) =>
      forbid(
        `${floor}-imports-downward`,
        { path: `^src/engine/${floor}/`, pathNot: TESTS },
        {
          path: '^src/',
          pathNot: [
            `^src/engine/(${[floor, ...below].join('|')})/`,
            '^src/engine/pausing\\.ts$',
            ...(ALSO[floor] ?? []),
          ],
        },
      ),
    ),
    forbid('rules-are-pure', { path: '^src/(engine|armada)/' }, { path: '^src/', pathNot: '^src/$1/' }),
    forbid(
      'rules-use-no-framework',
      { path: '^src/(engine|armada)/' },
      { path: 'node_modules/(@nestjs|@prisma|@electric-sql|pg|ws|fastify|class-validator)/' },
    ),
    forbid(
      'rules-only-through-their-index',
      { path: '^src/', pathNot: `^src/(engine|armada)/|${TESTS}` },
      { path: '^src/(engine|armada)/', pathNot: '^src/(engine|armada)/index\\.ts$' },
    ),
    forbid(
      'client-loads-no-server-code',
      { path: '^src/client/', pathNot: TESTS },
      { pathNot: '^src/(client/|generated/api\\.ts$)|node_modules/(openapi-fetch|fast-json-patch|ws)/' },
    ),
    forbid(
      'library-loads-no-server-code',
      { path: '^src/library/', pathNot: TESTS },
      { path: '^src/', pathNot: '^src/(library/|engine/index\\.ts$|client/types\\.ts$|matches/view/ending\\.ts$)' },
    ),
    forbid(
      'platform-knows-no-feature',
      { path: '^src/platform/' },
      { path: '^src/', pathNot: '^src/(platform|generated)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^src/generated/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
