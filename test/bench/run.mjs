// npm run bench -- [--workload W1,W2] [--engine pixi,hazel-web] [--variant regex] [--rounds 3] [--warmup 900]
//                  [--against revision [--paired]] [--json file] [--shots] [--profile]
// docs/performance.md explains the method.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages, root } from '../../.scripts/install.mjs';
import { printReport, summarise } from './report.mjs';
import { buildCommit, commitOf } from './revision.mjs';

const ALL =
  'W1,W1x10,W2,W3,W4,W4x10,W5,W6,W6x10,W7,W8,W9,W9x10,W10,W11,W12,W13,W13x10,W14,W14x10,W15,W15x10,W16,W17,W17x10,W18,W18x10,W19,W19x10,W20,W20x10,W21,W22,W23,W23colors,W24,pyramid,tilemap,brave,place,growth';
const folder = join(root, 'test/bench');
const out = join(root, 'out/bench');
const { values: args } = parseArgs({
  options: {
    workload: { type: 'string', default: ALL },
    engine: { type: 'string' },
    against: { type: 'string' },
    paired: { type: 'boolean' },
    variant: { type: 'string', default: '' },
    rounds: { type: 'string', default: '3' },
    warmup: { type: 'string', default: '900' },
    json: { type: 'string', default: join(out, 'results.json') },
    shots: { type: 'boolean' },
    profile: { type: 'boolean' },
  },
});
const workloads = args.workload.split(',');
const unknown = workloads.find((workload) => !ALL.split(',').includes(workload));
const engines = args.engine?.split(',');
const commit = args.against === undefined ? undefined : commitOf(args.against);
const mistake = [
  unknown !== undefined && `There is no workload "${unknown}". Give some of ${ALL}.`,
  !(Number(args.rounds) >= 1) && '--rounds must be 1 or more.',
  args.against !== undefined && !commit && `--against takes a git revision, but git knows no "${args.against}".`,
  commit && engines && !engines.includes('hazel-web') && '--against needs hazel-web among the engines.',
  args.paired && !commit && '--paired needs --against.',
].find(Boolean);
if (mistake) {
  console.error(mistake);
  process.exit(1);
}

installPackages();
if (args.engine !== 'hazel-web') installPackages(folder);
const against = commit && { engine: `hazel-web@${commit.slice(0, 7)}`, built: buildCommit(commit) };
mkdirSync(out, { recursive: true });
const { openLab } = await import('./lab.mjs');
const { measureFrames, measureStartup } = await import('./measure.mjs');
const lab = await openLab(folder);

const physics = await import('./physics/run.mjs');
const physicsOptions = {
  hasPhaser: engines?.includes('phaser') ?? true,
  rounds: Number(args.rounds),
  shotFolder: args.shots && out,
  profiles: args.profile,
};

/** These have a method of their own, and are reported apart from the cells. */
const SOLOS = {
  W21: () => physics.measurePhysics(lab, 'W21', physicsOptions),
  W22: () => physics.measurePhysics(lab, 'W22', physicsOptions),
  pyramid: () => physics.measurePyramid(lab, physicsOptions),
  tilemap: async () => (await import('./tilemap.mjs')).measureTileMaps(lab.browser),
  brave: async () => (await import('./brave.mjs')).measureBrave(),
  place: async () => (await import('./place/run.mjs')).measurePlace(lab.browser, args.variant),
  growth: async () => (await import('./growth/run.mjs')).measureGrowth(lab.browser, join(out, 'package'), args.variant),
};

/** `pixi-lean.js` is the variant "lean" of the engine "pixi". */
const VARIANT_FILE = /^(?<engine>.+?)(-(?<kind>lean|scene))?\.js$/;

/** A folder's scripts, with each engine's plain one first. Each of ours comes again for the other revision. */
function scriptsIn(subfolder) {
  return readdirSync(join(folder, subfolder))
    .map((file) => ({ file, ...VARIANT_FILE.exec(file).groups }))
    .sort((a, b) => a.engine.localeCompare(b.engine) || a.file.length - b.file.length)
    .filter(({ engine }) => !engines || engines.includes(engine))
    .flatMap((script) => (against && script.engine === 'hazel-web' ? [script, { ...script, ...against }] : script));
}

const planned = [];
const hasFrames = workloads.some((workload) => workload !== 'W7' && !(workload in SOLOS));
for (const { file, engine, built } of hasFrames ? scriptsIn('engines') : []) {
  const script = await lab.addEngine(file, built);
  for (const cell of await lab.withPage(script, (page) => page.evaluate(() => bench.variants()))) {
    planned.push({ ...cell, engine, script });
    // The ten-times sizes show how ours scales, so the peers sit them out.
    if (engine.startsWith('hazel-web')) planned.push({ ...cell, workload: `${cell.workload}x10`, engine, script });
  }
}
for (const { file, engine, built, kind = 'minimal' } of workloads.includes('W7') ? scriptsIn('minimal') : []) {
  planned.push({
    workload: 'W7',
    engine,
    variant: `${kind} app`,
    ...(await lab.addMinimalApp(file, built)),
  });
}
const cells = workloads
  .flatMap((workload) =>
    planned.filter((cell) => cell.workload === workload && new RegExp(args.variant).test(cell.variant)),
  )
  .map((cell) => ({ ...cell, rounds: [] }));
const soloNames = workloads.filter((name) => name in SOLOS && (args.engine ?? 'hazel-web').includes('hazel-web'));
const isEmpty = cells.length + soloNames.length === 0;
if (isEmpty) console.error('No cell matches those workloads, engines and variants.');

if (args.paired) {
  const { comparePaired } = await import('./paired.mjs');
  await comparePaired(lab, cells, against.engine, { rounds: Number(args.rounds), warmupMs: Number(args.warmup) });
  await lab.close();
  process.exit(isEmpty ? 1 : 0);
}

// Back and forth, so that a drift in the machine's speed favours nobody.
for (let round = 0; round < Number(args.rounds); round++) {
  for (const cell of (round % 2 ? cells.toReversed() : cells).filter(({ error }) => !error)) {
    const options = {
      warmupMs: Number(args.warmup),
      isFirstRound: round === 0,
      shotFolder: args.shots && out,
      profiles: args.profile,
    };
    try {
      cell.rounds.push(await (cell.workload === 'W7' ? measureStartup : measureFrames)(lab, cell, options));
    } catch (error) {
      cell.error = error.message;
    }
    console.error(
      `[${round + 1}] ${cell.workload} ${cell.engine} ${cell.variant}: ${cell.error ?? `${cell.rounds.at(-1).cpuMs.toFixed(3)} ms`}`,
    );
  }
}
const solos = {};
for (const name of soloNames) solos[name] = await SOLOS[name]().catch((error) => ({ error: error.message }));
await lab.close();

const results = cells.map(summarise);
printReport(results);
for (const [name, figures] of Object.entries(solos))
  console.log(`\n### ${name}\n\n${figures.text ?? JSON.stringify(figures)}`);
const json = resolve(process.env.INIT_CWD ?? '.', args.json);
mkdirSync(dirname(json), { recursive: true });
writeFileSync(json, `${JSON.stringify({ chromium: lab.version, cells: results, ...solos }, null, 2)}\n`);
process.exitCode =
  !isEmpty && results.every(({ ok }) => ok) && Object.values(solos).every(({ error }) => !error) ? 0 : 1;
