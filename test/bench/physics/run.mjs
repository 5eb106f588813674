// W21 and W22 time rigid bodies against Phaser with Matter and against bare Rapier. `pyramid` lets W21 stand for a minute.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeProfile, profileTime, totalOf } from '../profile.mjs';
import { median } from '../report.mjs';

/** The pile has landed by the end of the warm-up. */
const FRAMES = { warmup: 120, muted: 80, drawn: 4 };
/** A pyramid stands while no box is this far from its start, in boxes. */
const MAX_DRIFT = 1;
const SPANS = { update: 'update', frame: 'whole frame', drawn: 'to the last pixel' };

function addScript(lab, names) {
  const imports = names.map((name, index) => `import start${index} from './physics/${name}.js';`).join('');
  const starters = names.map((name, index) => `'${name}': start${index}`).join();
  return lab.addScript(`import { install } from './physics/page.js'; ${imports} install({ ${starters} });`);
}

const callerOf = (page) => (name, argument) => page.evaluate(([n, a]) => bench[n](a), [name, argument]);

/** Throws if an oracle fails. Returns the height of the highest body. */
async function verify(call, name, shot) {
  const { faults, height, png } = await call('verify', name);
  if (shot && png) writeFileSync(`${shot}-${name}.png`, png.split(',')[1], 'base64');
  if (faults.length > 0) throw new Error(`${name}: ${faults.join(', ')}.`);
  return height;
}

async function printProfile(page, name) {
  const cdp = await page.context().newCDPSession(page);
  const time = await profileTime(cdp, () => callerOf(page)('frames', { count: 100, names: [name] }));
  const script = time.filter(([functionName]) => !functionName.startsWith('wasm-function'));
  console.error(`${name}: JavaScript is ${Math.round((100 * totalOf(script)) / totalOf(time))}% of the time.`);
  console.error(`  of that: ${describeProfile(script)}`);
}

/** For each engine and span: the median time, and the median over the frames of its time divided by ours. */
async function measureRound(page, workload, names, { shotFolder, profiles }) {
  const call = callerOf(page);
  await call('setup', workload);
  await call('frames', { count: FRAMES.warmup });
  const muted = await call('frames', { count: FRAMES.muted });
  const drawn = await call('frames', { count: FRAMES.drawn, muted: false });
  const figuresOf = (name, span) => {
    const [ours, theirs] = ['hazel-web', name].map((each) => (span === 'drawn' ? drawn : muted)[each]);
    const ratios = theirs.map((frame, index) => frame[span] / ours[index][span]);
    return { ms: median(theirs.map((frame) => frame[span])), timesOurs: median(ratios) };
  };
  const result = {};
  for (const name of names) {
    const spans = Object.keys(SPANS).filter((span) => name !== 'rapier' || span !== 'drawn');
    result[name] = Object.fromEntries(spans.map((span) => [span, figuresOf(name, span)]));
    result[name].height = await verify(call, name, shotFolder && join(shotFolder, workload));
  }
  for (const name of profiles ? ['hazel-web', 'rapier'] : []) await printProfile(page, name);
  return result;
}

/** A workload's figures for each round, and a table of them. Bare Rapier always takes part. */
export async function measurePhysics(lab, workload, { hasPhaser, rounds, ...options }) {
  const names = ['hazel-web', 'rapier', ...(hasPhaser ? ['phaser'] : [])];
  const script = await addScript(lab, names);
  const results = [];
  for (let round = 0; round < rounds; round++)
    results.push(await lab.withPage(script, (page) => measureRound(page, workload, names, round ? {} : options)));

  const spread = (values, format) =>
    `${format(median(values))} (${format(Math.min(...values))} to ${format(Math.max(...values))})`;
  const cellOf = (name, span) => {
    if (!results[0][name][span]) return '';
    const [times, ratios] = ['ms', 'timesOurs'].map((key) => results.map((result) => result[name][span][key]));
    const ms = `${median(times).toFixed(2)} ms`;
    if (name === 'rapier') return `${ms}, ours adds ${spread(ratios, (ratio) => `${(100 / ratio - 100).toFixed(1)}%`)}`;
    return name === 'phaser' ? `${ms}, ${spread(ratios, (ratio) => ratio.toFixed(2))} times ours` : ms;
  };
  const heads = ['engine', ...Object.values(SPANS), 'highest body'];
  const rowOf = (name) => [
    name,
    ...Object.keys(SPANS).map((span) => cellOf(name, span)),
    results[0][name].height.toFixed(1),
  ];
  const rows = [heads, heads.map(() => '---'), ...names.map(rowOf)];
  return { rounds: results, text: rows.map((row) => `| ${row.join(' | ')} |`).join('\n') };
}

/** For each engine, the seconds up to 60 for which the pyramid stood, and its drift by then. Only ours must stand. */
export async function measurePyramid(lab, { hasPhaser, shotFolder }) {
  const results = {};
  for (const name of ['hazel-web', ...(hasPhaser ? ['phaser'] : [])]) {
    results[name] = await lab.withPage(await addScript(lab, [name]), async (page) => {
      const call = callerOf(page);
      await call('setup', 'W21');
      let [seconds, drift] = [0, 0];
      for (; seconds < 60 && drift < MAX_DRIFT; seconds++) {
        await call('frames', { count: 60 });
        drift = await call('drift', name);
      }
      await verify(call, name, shotFolder && join(shotFolder, 'pyramid'));
      return { stands: drift < MAX_DRIFT, seconds, drift };
    });
  }
  return results['hazel-web'].stands ? results : { ...results, error: 'The pyramid of hazel-web fell.' };
}
