const milliseconds = (time) => `${time < 1000 ? time.toPrecision(3) : time.toFixed(0)} ms`;

function rowOf({ name, size, small, large, ratio, limit, reason, cacheEffect, nextRatio, ok, error }) {
  if (error) return [name, size, '', '', '', `FAILED: ${error.split('\n')[0]}`];
  const notes = [
    !ok && `FAILED: over ${limit}.`,
    reason && `${reason} Its limit is ${limit}.`,
    nextRatio && `${cacheEffect} From 10 N to 100 N the ratio is ${nextRatio.toFixed(1)}.`,
  ];
  return [name, size, milliseconds(small), milliseconds(large), ratio.toFixed(1), notes.filter(Boolean).join(' ')];
}

function print(title, results) {
  if (results.length === 0) return;
  const rows = [['Case', 'N', 'At N', 'At 10 N', 'Ratio', 'Note'], ...results.map(rowOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  widths[widths.length - 1] = 4; // Notes are long and few.
  const dashes = widths.map((width) => '-'.repeat(width));
  const line = (row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  console.log(`\n### ${title}\n\n${rows.toSpliced(1, 0, dashes).map(line).join('\n')}`);
}

export function printTable(results) {
  const [idle, busy] = [true, false].map((isIdle) => results.filter(({ frames }) => frames > 0 === isIdle));
  print('growth: repeated operations', busy);
  print('growth: one idle frame', idle);
}
