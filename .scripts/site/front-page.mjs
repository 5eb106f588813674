// The front page takes its commands and figures from the docs, so that each stands in one place.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../install.mjs';

function find(file, pattern) {
  const found = pattern.exec(readFileSync(join(root, file), 'utf8'));
  if (!found) throw new Error(`The front page needs text like ${pattern} in ${file}.`);
  return found[0];
}

function installCommands() {
  const lines = find('README.md', /^npm pack\r?\n.+$/m).split(/\r?\n/);
  // A line would otherwise break at a word's hyphen.
  return lines.map((line) => `<span>${line.replace(/\S+/g, '<span class="word">$&</span>')}</span>`).join('\n');
}

/** A bar chart of the first row of the benchmark's table. */
function benchmark() {
  const cellsOf = (pattern) =>
    find('docs/performance.md', pattern)
      .split(/ *\| */)
      .slice(2, -2);
  const [, ...engines] = cellsOf(/^\| +\| Work in each frame.+/m);
  const [work, , ...others] = cellsOf(/^\| W1 .+/m);
  const ratios = [1, ...others.map(Number.parseFloat)];
  const rowOf = (ratio, index) =>
    `<tr><th scope="row">${engines[index]}</th><td style="--share: ${ratio / Math.max(...ratios)}">${ratio}×</td></tr>`;
  return `<table class="bars"><caption>Time for a frame: ${work}</caption>${ratios.map(rowOf).join('')}</table>`;
}

/** What stands in place of each `<!-- name -->` comment. */
export const frontPageParts = { install: installCommands, benchmark };
