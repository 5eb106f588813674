// node .scripts/art/pixel-ui.mjs: writes the pixel-ui example's skins and font.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../install.mjs';
import { GLYPHS } from './pixel-ui-font.mjs';

// biome-ignore format: a table reads better than a column
const PALETTE = {
  k: 0x1a1226, n: 0x261c3a, d: 0x352a52, p: 0x4b3d73, l: 0x6f5ca3, h: 0x9b88cf, w: 0xfff1d6,
  y: 0xffd866, o: 0xf0a03c, b: 0xb5652a, g: 0x7ddc8a, e: 0x3a9a68, c: 0x8fe3ff,
};

/** A raised box with cut corners. The letters are the colours of its top edge, its face and its bottom lip. */
const raised = (top, face, lip) =>
  `.kkkkk. k${top.repeat(5)}k ${`k${face.repeat(5)}k `.repeat(2)}${`k${lip.repeat(5)}k `.repeat(2)}.kkkkk.`;
/** The same box, a pixel lower. */
const sunk = (face, lip) => `....... .kkkkk. ${`k${face.repeat(5)}k `.repeat(3)}k${lip.repeat(5)}k .kkkkk.`;
const well = (edge) => `.${edge.repeat(3)}. ${edge}kkk${edge} ${edge}nnn${edge} ${edge}nnn${edge} .${edge.repeat(3)}.`;
const knob = (face, lip) =>
  `.kkkkk. kwwwwwk ${`k${face.repeat(5)}k `.repeat(4)}k${lip.repeat(5)}k k${lip.repeat(5)}k .kkkkk.`;
const track = (face) => `.${'k'.repeat(15)}. ${`k${face.repeat(15)}k `.repeat(7)}.${'k'.repeat(15)}.`;

/** Each picture is its rows from the top, with a letter of the palette for each pixel. */
const PICTURES = {
  button: raised('l', 'p', 'n'),
  buttonHover: raised('h', 'l', 'n'),
  buttonPressed: sunk('p', 'n'),
  primary: raised('y', 'o', 'b'),
  primaryHover: raised('w', 'y', 'b'),
  primaryPressed: sunk('o', 'b'),
  field: well('p'),
  fieldFocused: well('y'),
  knob: knob('h', 'l'),
  knobLit: knob('y', 'o'),
  switchOff: track('n'),
  switchOn: track('e'),
  groove: '.kkk. knnnk knnnk knnnk .kkk.',
  fill: 'ggg eee eee',
  meter: 'yyk ook bbk',
  thumb: '.h. hhh hhh hhh .l.',
  rail: 'kkk kkk kkk',
  ring: 'ccc.ccc c.....c c.....c ....... c.....c c.....c ccc.ccc',
  panel: `.kkkkkkkkk. kyyobbboyyk kyokkkkkoyk kokdddddkok ${'kbkdddddkbk '.repeat(3)}kokdddddkok kyokkkkkoyk kyyobbboyyk .kkkkkkkkk.`,
  dither: 'k. .k',
  wall: 'nnnnnnnknnnnnnnk nnnnnnnknnnnnnnk nnnnnnnknnnnnnnk kkkkkkkkkkkkkkkk nnnknnnnnnnknnnn nnnknnnnnnnknnnn nnnknnnnnnnknnnn kkkkkkkkkkkkkkkk',
};

const folder = join(root, 'sandbox/examples/pixel-ui/assets');
const write = (name, content) => writeFileSync(join(folder, name), content);

/** Packs pictures in rows into an image, writes it, and returns each picture's rectangle by name. */
function pack(file, pictures, [width, height], colorOf) {
  const png = new PNG({ width, height });
  const frames = new Map();
  let [x, y, bottom] = [0, 0, 0];
  for (const [name, picture] of Object.entries(pictures)) {
    const rows = picture.split(' ');
    const [w, h] = [rows[0].length, rows.length];
    if (x + w > width) [x, y] = [0, bottom + 1];
    for (const [row, letters] of rows.entries())
      for (const [column, color] of [...letters].map(colorOf).entries())
        if (color !== undefined) png.data.writeUInt32BE(color * 256 + 255, ((y + row) * width + x + column) * 4);
    frames.set(name, { x, y, w, h });
    [x, bottom] = [x + w + 1, Math.max(bottom, y + h)];
  }
  write(file, PNG.sync.write(png));
  return [...frames];
}

mkdirSync(folder, { recursive: true });
const frames = pack('skins.png', PICTURES, [64, 64], (letter) => PALETTE[letter]).map(
  ([name, { x, y, w, h }]) => `  <SubTexture name="${name}" x="${x}" y="${y}" width="${w}" height="${h}"/>`,
);
write('skins.xml', ['<TextureAtlas imagePath="skins.png">', ...frames, '</TextureAtlas>', ''].join('\n'));

const glyphs = pack('font.png', GLYPHS, [64, 64], (bit) => (bit === '1' ? 0xffffff : undefined)).map(
  ([character, { x, y, w, h }]) =>
    `char id=${character.codePointAt(0)} x=${x} y=${y} width=${w} height=${h} xoffset=0 yoffset=1 xadvance=${w + 1} page=0`,
);
const header = [
  'info face="Hazel Pixel" size=8',
  'common lineHeight=8 base=6 scaleW=64 scaleH=64 pages=1',
  'page id=0 file="font.png"',
];
write('font.fnt', [...header, ...glyphs, ''].join('\n'));
