// npm run bench -- [--workload W1,W2] [--engine pixi,hazel-web] [--variant regex] [--rounds 3] [--warmup 900]
//                  [--json file] [--shots] [--profile]
// docs/performance.md explains the method.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages, root } from '../../.scripts/install.mjs';
import { printReport, summarise } from './report.mjs';

const folder = join(root, 'test/bench');
const out = join(root, 'out/bench');
const { values: args } = parseArgs({
  options: {
    workload: { type: 'string', default: 'W1,W1x10,W2,W3,W4,W4x10,W5,W6,W6x10,W7,W8,W9,W9x10,W10,W11,W12' },
    engine: { type: 'string' },
    variant: { type: 'string', default: '' },
    rounds: { type: 'string', default: '3' },
    warmup: { type: 'string', default: '900' },
    json: { type: 'string', default: join(out, 'results.json') },
    shots: { type: 'boolean' },
    profile: { type: 'boolean' },
  },
});
const workloads = args.workload.split(',');

installPackages();
installPackages(folder);
mkdirSync(out, { recursive: true });
const { openLab } = await import('./lab.mjs');
const { measureFrames, measureStartup } = await import('./measure.mjs');
const lab = await openLab(folder);

/** A folder's scripts. `pixi-lean.js` is the variant "lean" of the engine "pixi". */
function scriptsIn(subfolder) {
  return readdirSync(join(folder, subfolder))
    .map((file) => ({ file, engine: file.replace(/(-lean)?\.js$/, '') }))
    .filter(({ engine }) => !args.engine || args.engine.split(',').includes(engine));
}

const planned = [];
for (const { file, engine } of workloads.some((workload) => workload !== 'W7') ? scriptsIn('engines') : []) {
  const script = await lab.addEngine(file);
  for (const cell of await lab.withPage(script, (page) => page.evaluate(() => bench.variants()))) {
    planned.push({ ...cell, engine, script });
    // The ten-times sizes show how ours scales, so the peers sit them out.
    if (engine === 'hazel-web') planned.push({ ...cell, workload: `${cell.workload}x10`, engine, script });
  }
}
for (const { file, engine } of workloads.includes('W7') ? scriptsIn('minimal') : []) {
  planned.push({
    workload: 'W7',
    engine,
    variant: file.includes('lean') ? 'lean app' : 'minimal app',
    ...(await lab.addMinimalApp(file)),
  });
}
const cells = workloads
  .flatMap((workload) =>
    planned.filter((cell) => cell.workload === workload && new RegExp(args.variant).test(cell.variant)),
  )
  .map((cell) => ({ ...cell, rounds: [] }));
if (cells.length === 0) console.error('No cell matches those workloads, engines and variants.');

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
await lab.close();

const results = cells.map(summarise);
printReport(results);
const json = resolve(process.env.INIT_CWD ?? '.', args.json);
mkdirSync(dirname(json), { recursive: true });
writeFileSync(json, `${JSON.stringify({ chromium: lab.version, cells: results }, null, 2)}\n`);
process.exitCode = results.length > 0 && results.every(({ ok }) => ok) ? 0 : 1;
