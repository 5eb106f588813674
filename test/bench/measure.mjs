import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeProfile, memoryInUse, profileGarbage, profileTime, totalOf } from './profile.mjs';
import { median } from './report.mjs';

/** One round of one cell. The first also counts garbage, memory, draws and uploads, and checks against the oracle. */
export function measureFrames(lab, { engine, workload, variant, script }, options) {
  const { warmupMs, isFirstRound, shotFolder, profiles } = options;
  return lab.withPage(script, async (page) => {
    const call = (name, argument) => page.evaluate(([n, a]) => bench[n](a), [name, argument]);
    const cdp = await page.context().newCDPSession(page);
    await call('load', workload);
    const memoryBefore = isFirstRound ? await memoryInUse(cdp) : 0;
    const { repeat, draws, count } = await call('setup', { workload, variant });
    await call('frames', { min: 6, max: Math.min(500, warmupMs / 6), ms: warmupMs }); // At most 500, so that no W4 tween ends.

    await lab.browser.startTracing(page, { categories: ['blink.user_timing'] });
    let muted;
    let trace;
    try {
      muted = await call('frames', { label: 'muted', min: 6, max: 100, ms: 700 });
    } finally {
      trace = JSON.parse(await lab.browser.stopTracing()).traceEvents;
    }
    const times = cpuTimes(trace, muted);
    const result = { cpuMs: median(times) / repeat, meanMs: times.reduce((a, b) => a + b) / times.length / repeat };
    if (isFirstRound) {
      const isSlow = result.cpuMs * repeat > 10;
      const garbage = await profileGarbage(cdp, () => call('frames', { min: isSlow ? 2 : 20 }), isSlow ? 65536 : 256);
      result.garbageBytes = totalOf(garbage) / repeat;
      if (profiles) {
        const time = await profileTime(cdp, () =>
          call('frames', { min: 6, max: workload.startsWith('W4') ? 60 : 3000, ms: 1500 }),
        );
        console.error(`time: ${describeProfile(time)}\ngarbage: ${describeProfile(garbage)}`);
      }
      result.bytesEach = ((await memoryInUse(cdp)) - memoryBefore) / count;
    }
    if (draws) {
      const live = await call('frames', { muted: false, min: 2, max: 6, ms: 700 });
      result.wholeFrameMs = median(live.slice(1).map(({ whole }) => whole)); // The first compiles the pipeline.
    }
    if (!isFirstRound) return result;

    const { png, ...check } = await call('verify', Boolean(shotFolder));
    if (png)
      writeFileSync(
        join(shotFolder, `${workload}-${engine}-${variant.replace(/\W+/g, '_')}.png`),
        png.split(',')[1],
        'base64',
      );
    return { ...result, ...check };
  });
}

/** Wall time and the thread's CPU time between the marks are both upper bounds on the span's. The tighter is kept. */
function cpuTimes(trace, samples) {
  const stamps = (name) =>
    trace
      .filter((event) => event.name === name)
      .sort((a, b) => a.ts - b.ts)
      .map(({ tts }) => tts / 1000);
  const [starts, ends] = [stamps('muted:start'), stamps('muted:end')];
  if (ends.length !== samples.length || ends.some(Number.isNaN))
    throw new Error('The trace has no thread clock for some marks.');
  return samples.map(({ wall }, index) => Math.min(wall, ends[index] - starts[index]));
}

/** W7: from import() of a minimal app to its first draw call and its first finished frame; then a real click. */
export function measureStartup(lab, { script }) {
  return lab.withPage('/startup.js', async (page) => {
    const { submitted, whole } = await page.evaluate((url) => firstFrame(url), script);
    await page.mouse.click(400, 300, { delay: 50 });
    const ok = await page.waitForFunction('window.clicked', null, { timeout: 3000 }).then(
      () => true,
      () => false,
    );
    return { cpuMs: submitted, wholeFrameMs: whole, ok, note: ok ? 'drawn and clicked' : 'the click was missed' };
  });
}
