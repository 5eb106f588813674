// node .scripts/art/adventure/build.mjs [pictures] [maps] [sounds]
// Makes the named assets of the adventure example again, or all of them. The results are kept in the repository.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../install.mjs';
import { RATE } from '../synth.mjs';
import { wavOf } from '../wav.mjs';
import { packAtlas } from './atlas-writer.mjs';
import { EFFECTS } from './effects.mjs';
import { FIXTURES } from './fixtures.mjs';
import { font } from './font.mjs';
import { HERO } from './hero.mjs';
import { ITEMS } from './items.mjs';
import { LAYOUTS } from './layouts.mjs';
import { mapOf } from './map-writer.mjs';
import { MONSTERS } from './monsters.mjs';
import { music } from './music.mjs';
import { PORTRAITS } from './portraits.mjs';
import { PROPS } from './props.mjs';
import { sounds } from './sounds.mjs';
import { propTileset, terrainTileset, tilesPicture } from './tileset.mjs';
import { UI } from './ui.mjs';
import { VILLAGERS } from './villagers.mjs';
import { WARDEN } from './warden.mjs';

function write(name, content) {
  const file = join(root, 'sandbox/examples/adventure/assets', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

const writeJson = (name, data) => write(name, `${JSON.stringify(data)}\n`);

function writeAtlas(name, width, entries) {
  const { picture, data } = packAtlas(`${name}.png`, width, entries);
  write(`${name}.png`, picture.toPng());
  const formatter = ['node_modules/@biomejs/biome/bin/biome', 'format', `--stdin-file-path=${name}.json`];
  write(`${name}.json`, execFileSync(process.execPath, formatter, { cwd: root, input: JSON.stringify(data) }));
  return data;
}

const STEPS = {
  pictures() {
    const actors = { ...HERO, ...VILLAGERS, ...MONSTERS, ...WARDEN };
    const sprites = writeAtlas('sprites', 512, {
      ...actors,
      ...PROPS,
      ...FIXTURES,
      ...ITEMS,
      ...EFFECTS,
      ...PORTRAITS,
    });
    writeAtlas('ui', 256, UI);
    write('tiles.png', tilesPicture().toPng());
    writeJson('terrain.tsj', terrainTileset());
    writeJson('props.tsj', propTileset(PROPS, sprites));
    const { picture, text } = font();
    write('font.png', picture.toPng());
    write('font.fnt', text);
  },
  maps() {
    for (const [name, layout] of Object.entries(LAYOUTS)) writeJson(`${name}.tmj`, mapOf(name, layout, PROPS));
  },
  sounds() {
    for (const [folder, all] of Object.entries({ sounds: sounds(), music: music() }))
      for (const [name, samples] of Object.entries(all)) write(`${folder}/${name}.wav`, wavOf(samples, RATE));
  },
};

for (const step of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS)) {
  if (!Object.hasOwn(STEPS, step)) throw new Error(`"${step}" is none of ${Object.keys(STEPS).join(', ')}.`);
  STEPS[step]();
}
