export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A cell's rounds as one result. Times are medians over the rounds. */
export function summarise({ workload, engine, variant, gzipBytes, error, rounds }) {
  const times = (key) => rounds.map((round) => round[key]).filter((value) => value !== undefined);
  const { garbageBytes, bytesEach, draws, bytes, note } = rounds[0] ?? {};
  return {
    workload,
    engine,
    variant,
    cpuMs: median(times('cpuMs')),
    ok: !error && rounds.length > 0 && rounds.every(({ ok }) => ok !== false),
    roundsMs: times('cpuMs'),
    meanMs: median(times('meanMs')) || undefined,
    wholeFrameMs: median(times('wholeFrameMs')) || undefined,
    drawCalls: draws,
    uploadBytes: bytes,
    garbageBytes,
    bytesEach,
    gzipBytes,
    note: error?.split('\n')[0] ?? note,
  };
}

const format = (value) => (Number.isFinite(value) ? (value >= 100 ? value.toFixed(0) : value.toPrecision(3)) : '');

export function printReport(results) {
  for (const workload of new Set(results.map((result) => result.workload))) {
    const rows = results.filter((result) => result.workload === workload);
    const ours = rows.filter(({ engine }) => engine === 'hazel-web');
    // Another revision of ours is compared variant by variant. All other rows are compared with our first variant.
    const baseOf = (row) =>
      row.engine.startsWith('hazel-web@') ? ours.find(({ variant }) => variant === row.variant) : ours[0];
    const columns = Object.entries({
      engine: (row) => row.engine,
      variant: (row) => row.variant,
      [workload === 'W7' ? 'ms to first draw' : 'CPU ms']: (row) => format(row.cpuMs),
      'times ours': (row) => format(row.cpuMs / baseOf(row)?.cpuMs),
      range: (row) => `${format(Math.min(...row.roundsMs))}-${format(Math.max(...row.roundsMs))}`,
      mean: (row) => format(row.meanMs),
      'whole frame ms': (row) => format(row.wholeFrameMs),
      draws: (row) => row.drawCalls ?? '',
      'upload kB': (row) => format(row.uploadBytes / 1000),
      'garbage kB': (row) => format(row.garbageBytes / 1000),
      'bytes each': (row) => format(row.bytesEach),
      'gzip kB': (row) => format(row.gzipBytes / 1000),
      check: (row) => `${row.ok ? 'ok' : 'FAIL'} ${row.note}`,
    }).filter(([, cellOf]) => rows.some((row) => cellOf(row) !== ''));

    console.log(`\n### ${workload}\n`);
    const lines = [
      columns.map(([name]) => name),
      columns.map(() => '---'),
      ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
    ];
    for (const line of lines) console.log(`| ${line.join(' | ')} |`);
  }
}
