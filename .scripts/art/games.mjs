// node .scripts/art/games.mjs [game…]
// Makes the atlases and sounds of the named games again, or of them all. The results are kept in the repository.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { bundleForPage } from '../../test/support/bundle.mjs';
import { launchChromium } from '../../test/support/find-chromium.mjs';
import { root } from '../install.mjs';
import { braveSounds, shooterSounds, slingshotSounds } from './game-sounds.mjs';
import { RATE } from './synth.mjs';
import { wavOf } from './wav.mjs';

const GAMES = {
  brave: { painters: ['brave-figures', 'brave-scenery'], sounds: braveSounds },
  shooter: { painters: ['shooter-pictures'], sounds: shooterSounds },
  slingshot: { painters: ['slingshot-pictures'], sounds: slingshotSounds },
};
const named = process.argv.slice(2);

const browser = await launchChromium();
try {
  for (const [game, { painters, sounds }] of Object.entries(GAMES)) {
    if (named.length > 0 && !named.includes(game)) continue;
    const folder = join(root, 'sandbox/examples', game, 'assets');
    mkdirSync(folder, { recursive: true });
    for (const [name, samples] of Object.entries(sounds))
      writeFileSync(join(folder, `${name}.wav`), wavOf(samples, RATE));
    for (const painter of painters) {
      for (const { name, png, json, isPlain } of await paint(painter)) {
        writeFileSync(join(folder, `${name}.png`), recompress(png));
        if (!isPlain) writeFileSync(join(folder, `${name}.json`), JSON.stringify(json));
      }
    }
    execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', folder], {
      cwd: root,
    });
  }
} finally {
  await browser.close();
}

async function paint(painter) {
  const page = await browser.newPage();
  const source = `import { sheets } from './.scripts/art/${painter}.js';
    import { pack } from './.scripts/art/packer.js';
    window.packed = Object.entries(sheets).map(([name, sheet]) => ({ name, isPlain: sheet.isPlain, ...pack(name, sheet) }));`;
  await page.evaluate(await bundleForPage(source, { format: 'iife' }));
  return page.evaluate('packed');
}

/** A browser encodes for speed. This tries each row filter and keeps the smallest. */
function recompress(dataUrl) {
  const image = PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));
  const tries = [0, 1, 2, 4].map((filterType) => PNG.sync.write(image, { filterType, deflateStrategy: 0 }));
  return tries.toSorted((a, b) => a.length - b.length)[0];
}
