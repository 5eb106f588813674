import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openMapPainter } from './map-pictures.js';
import { SUMMARIES } from './summaries.js';

const LEAST_MATCH = 0.995;

/** Throws at the first difference. Only the keys that `expected` has are compared, and fractions to within 1e-6. */
function compare(actual, expected, where) {
  const differ = (what = JSON.stringify(expected), found = JSON.stringify(actual)) => {
    throw new Error(`${where} should be ${what}, but is ${found}`);
  };
  if (typeof expected === 'number') {
    if (typeof actual !== 'number' || !(Math.abs(actual - expected) <= 1e-6)) differ();
  } else if (typeof expected === 'string') {
    if (typeof actual !== 'string' || actual.normalize() !== expected.normalize()) differ();
  } else if (typeof expected !== 'object' || expected === null) {
    if (actual !== expected) differ();
  } else {
    if (typeof actual !== 'object' || actual === null) differ();
    if (Array.isArray(expected) && actual.length !== expected.length) differ(`${expected.length} long`, actual.length);
    for (const key of Object.keys(expected)) compare(actual[key], expected[key], `${where}.${key}`);
  }
}

function checkSample(file, { kind, reference: _picture, ...expected }) {
  if (!Object.hasOwn(SUMMARIES, kind))
    throw new Error(`its kind is ${kind}, not one of ${Object.keys(SUMMARIES).join(', ')}`);
  compare(SUMMARIES[kind](readFileSync(file), file, expected), expected, kind);
}

/** Checks each sample that `expected` lists by its path in `folder`, and draws the maps that have a picture. */
export async function checkFormats(folder, expected, checkCases) {
  const samples = Object.entries(expected);
  if (samples.length === 0) throw new Error('it lists no samples');
  await checkCases(
    'formats',
    samples.map(([path, entry]) => [path, () => checkSample(join(folder, path), entry)]),
  );

  const drawn = samples.flatMap(([path, { kind, reference }]) => {
    const beside = join(dirname(path), 'reference.png');
    const picture = reference ?? (kind === 'tiled' && existsSync(join(folder, beside)) && beside);
    return picture ? [[path, picture]] : [];
  });
  if (drawn.length === 0) return;
  const painter = await openMapPainter(folder);
  const checkPicture = async (path, reference) => {
    const share = await painter.match(path, reference);
    const result = `${(Math.floor(share * 10_000) / 100).toFixed(2)}% of pixels match`;
    if (!(share >= LEAST_MATCH)) throw new Error(`${result}. The drawing is in out/screenshots.`);
    console.log(`  ${path}: ${result}`);
  };
  try {
    await checkCases(
      'map pictures',
      drawn.map(([path, reference]) => [path, () => checkPicture(path, reference)]),
    );
  } finally {
    await painter.close();
  }
}
