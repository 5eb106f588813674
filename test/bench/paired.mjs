// Compares two builds in short alternating bursts, so that both meet the same changes in the machine's speed.
import { median } from './report.mjs';

const BURSTS = 16;
const BURST = { min: 3, max: 12, ms: 40 };

/** The mean of the middle half. Unlike a median, it is finer than the page's clock, which ticks every 5 microseconds. */
function middleMean(times) {
  const quarter = times.length >> 2;
  const middle = times.toSorted((a, b) => a - b).slice(quarter, times.length - quarter);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

/** One round, in two fresh pages. Returns the median over the bursts of the second cell's time divided by the first's. */
function measureRound(lab, firstCell, secondCell, warmupMs) {
  const { workload, variant } = firstCell;
  const call = (page, name, argument) => page.evaluate(([n, a]) => bench[n](a), [name, argument]);
  const timeOf = async (page) => middleMean((await call(page, 'frames', BURST)).slice(1).map(({ wall }) => wall));
  const compare = async (pages) => {
    for (const page of pages) {
      await call(page, 'load', workload);
      await call(page, 'setup', { workload, variant });
      await call(page, 'frames', { min: 6, max: Math.min(300, warmupMs / 6), ms: warmupMs }); // So few that no W4 tween ends.
    }
    const ratios = [];
    for (let burst = 0; burst < BURSTS; burst++) {
      const times = [];
      for (const index of burst % 2 ? [1, 0] : [0, 1]) times[index] = await timeOf(pages[index]);
      ratios.push(times[1] / times[0]);
    }
    return median(ratios);
  };
  return lab.withPage(firstCell.script, (first) =>
    lab.withPage(secondCell.script, (second) => compare([first, second])),
  );
}

/** Prints a row for each of our cells that the other engine has too. W7 has no frames, and is left out. */
export async function comparePaired(lab, cells, otherEngine, { rounds, warmupMs }) {
  console.log(`| workload | variant | ${otherEngine} times ours | range |\n| --- | --- | --- | --- |`);
  for (const ours of cells.filter(({ engine, workload }) => engine === 'hazel-web' && workload !== 'W7')) {
    const { workload, variant } = ours;
    const other = cells.find(
      (cell) => cell.engine === otherEngine && cell.workload === workload && cell.variant === variant,
    );
    const ratios = [];
    // The two take turns to be the page that opens first.
    for (let round = 0; round < rounds; round++)
      ratios.push(
        round % 2
          ? 1 / (await measureRound(lab, other, ours, warmupMs))
          : await measureRound(lab, ours, other, warmupMs),
      );
    const range = `${Math.min(...ratios).toFixed(2)}-${Math.max(...ratios).toFixed(2)}`;
    console.log(`| ${workload} | ${variant} | ${median(ratios).toFixed(2)} | ${range} |`);
  }
}
