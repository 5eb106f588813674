// Small files of each format, as the tools write them. The accents are there to be mangled.
import { deflateSync, gzipSync } from 'node:zlib';
import { parseAtlas, parseBitmapFont, parseParticles, parseTiledMap } from 'hazel-web';
import { PNG } from 'pngjs';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const json = (value) => JSON.stringify(value, null, 1);
export const base64Of = (gids, pack = (bytes) => bytes) =>
  Buffer.from(pack(Buffer.from(Uint32Array.from(gids).buffer))).toString('base64');
export const pngOf = (width, height) => PNG.sync.write(new PNG({ width, height }));

function plistValue(value) {
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('')}</array>`;
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value !== 'object')
    return typeof value === 'number' ? `<real>${value}</real>` : `<string>${value}</string>`;
  return `<dict>\n${Object.entries(value)
    .map(([key, item]) => `<key>${key}</key>${plistValue(item)}\n`)
    .join('')}</dict>`;
}

export const plist = (value) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">${plistValue(value)}</plist>\n`;

/** A big-endian 2 x 1 RGBA TIFF. `tags` add to or replace its directory's. */
export function tiffOf(strip, tags) {
  const entries = Object.entries({ 256: 2, 257: 1, 258: 8, 262: 2, 273: 8, 277: 4, 279: strip.length, ...tags });
  const shorts = (...numbers) => numbers.flatMap((number) => [number >> 8, number & 255]);
  const directory = entries.flatMap(([tag, value]) => shorts(Number(tag), 3, 0, 1, value, 0));
  return Uint8Array.from([
    ...shorts(0x4d4d, 42, 0, 8 + strip.length),
    ...strip,
    ...shorts(entries.length),
    ...directory,
    0,
    0,
    0,
    0,
  ]);
}

/** Each field is a value and a size in bytes. */
export const littleEndian = (...fields) =>
  fields.flatMap(([value, size]) => Array.from({ length: size }, (_, at) => (value >> (8 * at)) & 255));
const block = (type, bytes) => [...littleEndian([type, 1], [bytes.length, 4]), ...bytes];
const shorts = (...values) => littleEndian(...values.map((value) => [value, 2]));

const HERO = {
  frame: { x: 2, y: 4, w: 10, h: 20 },
  rotated: true,
  spriteSourceSize: { x: 3, y: 1, w: 10, h: 20 },
  sourceSize: { w: 16, h: 24 },
};
const cell = (x, duration) => `{ "frame": { "x": ${x}, "y": 0, "w": 8, "h": 8 }, "duration": ${duration} }`;

export const FILES = {
  'sheet.json': json({
    frames: { 'héros/1.png': HERO },
    animations: { go: ['héros/1.png'] },
    meta: { image: 'art/sheet.png', scale: '0.5' },
  }),
  'aseprite.json': `{ "frames": {\n"10": ${cell(0, 100)},\n"2": ${cell(8, 250)},\n"1": ${cell(16, 50)} },\n"meta": ${json(
    {
      frameTags: [{ name: 'café', from: 0, to: 1, direction: 'pingpong_reverse', repeat: '3' }],
      slices: [
        { name: 'panel', keys: [{ frame: 0, bounds: { x: 0, y: 1, w: 8, h: 6 }, center: { x: 2, y: 2, w: 4, h: 2 } }] },
      ],
    },
  )} }\n`,
  'sheet.plist': plist({
    frames: {
      'héros/1.png': {
        textureRect: '{{2, 4}, {20, 10}}',
        spriteSize: '{10,20}',
        textureRotated: true,
        spriteOffset: '{0,1}',
        spriteSourceSize: '{16,24}',
        aliases: ['hero'],
      },
    },
    metadata: { format: 3, textureFileName: 'art/sheet.png' },
  }),
  'text.fnt': `info face="Café Sans" size=-12 charset= unicode= padding=0,0,0,0
common lineHeight=14 base=11 pages=2
page id=1 file="b.png"
page id=0 file="art/a.png"
chars count=1
char id=34   x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5 page=1 letter="""
char id=128512 letter="\\" x=9 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=9 page=0
kernings count=-1
kerning first=34 second=128512 amount=-2
`,
  'xml.fnt': `<?xml version="1.0" encoding="UTF-8"?>
<font>
<info face="Café Sans" size="-12"/>
<common lineHeight="14" base="11"/>
<pages><page id="0" file="art/a.png"/><page id="1" file="b.png"/></pages>
<chars count="1">
<char id="34" x="1" y="2" width="3" height="4" xoffset="-1" yoffset="2" xadvance="5" page="1"/>
<char id="128512" x="9" y="0" width="8" height="8" xoffset="0" yoffset="0" xadvance="9" page="0"/>
</chars>
<kernings><kerning first="34" second="128512" amount="-2"/></kernings>
</font>
`,
  'binary.fnt': Uint8Array.from([
    ...bytesOf('BMF\x03'),
    ...block(1, [...shorts(-12, 0, 0, 0, 0, 0, 0), ...bytesOf('Café Sans\0')]),
    ...block(2, [...shorts(14, 11, 64, 64, 2, 0, 0), 0]),
    ...block(3, bytesOf('art/a.png\0b.png\0')),
    ...block(4, [...shorts(34, 0, 1, 2, 3, 4, -1, 2, 5), 1, 15, ...shorts(0xf600, 1, 9, 0, 8, 8, 0, 0, 9), 0, 15]),
    ...block(5, shorts(34, 0, 0xf600, 1, -2)),
  ]),
  'fire.plist': plist({
    maxParticles: 50,
    emitterType: 1,
    particleLifespanVariance: 2,
    duration: -1,
    angle: 90,
    rotationStart: 180,
    finishParticleSize: -1,
    configName: 'fumée',
    yCoordFlipped: -1,
    textureImageData: gzipSync(tiffOf([64, 0, 0, 128, 0, 255, 0, 255], { 338: 1 })).toString('base64'),
  }),
  'map.tmx': `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" backgroundcolor="#80102030">
 <properties>
  <property name="note">two
lines</property>
  <property name="élan" type="float" value="1.5"/>
  <property name="glow" type="color" value="#00ff8000"/>
  <property name="next" type="file" value="art/2.tmx"/>
  <property name="door" type="class"><properties><property name="open" type="bool" value="true"/></properties></property>
 </properties>
 <tileset firstgid="1" source="art/set.tsj"/>
 <group name="forêt" opacity="0.5">
  <layer name="csv" width="2" height="2"><data encoding="csv">
1,0,
2147483650,3
</data></layer>
  <layer name="zlib" width="2" height="2"><data encoding="base64" compression="zlib">
   ${base64Of([1, 0, 0x80000002, 3], deflateSync)}
  </data></layer>
 </group>
 <objectgroup name="things">
  <object id="1" template="art/chest.tx" x="4" y="8" width="20"><properties><property name="gold" type="int" value="7"/></properties></object>
  <object id="2" class="ramp" x="1" y="2"><polygon points="0,0 4,-2.5 4,0"/></object>
 </objectgroup>
</map>
`,
  'map.tmj': json({
    orientation: 'orthogonal',
    width: 2,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    backgroundcolor: '#80102030',
    properties: [
      { name: 'note', type: 'string', value: 'two\nlines' },
      { name: 'élan', type: 'float', value: 1.5 },
      { name: 'glow', type: 'color', value: '#00ff8000' },
      { name: 'next', type: 'file', value: 'art/2.tmx' },
      { name: 'door', type: 'class', value: { open: true } },
    ],
    tilesets: [{ firstgid: 1, source: 'art/set.tsj' }],
    layers: [
      {
        type: 'group',
        name: 'forêt',
        opacity: 0.5,
        layers: [
          { type: 'tilelayer', name: 'csv', width: 2, height: 2, data: [1, 0, 0x80000002, 3] },
          {
            type: 'tilelayer',
            name: 'zlib',
            width: 2,
            height: 2,
            encoding: 'base64',
            compression: 'gzip',
            data: base64Of([1, 0, 0x80000002, 3], gzipSync),
          },
        ],
      },
      {
        type: 'objectgroup',
        name: 'things',
        objects: [
          {
            id: 1,
            template: 'art/chest.tx',
            x: 4,
            y: 8,
            width: 20,
            properties: [{ name: 'gold', type: 'int', value: 7 }],
          },
          {
            id: 2,
            type: 'ramp',
            x: 1,
            y: 2,
            polygon: [
              { x: 0, y: 0 },
              { x: 4, y: -2.5 },
              { x: 4, y: 0 },
            ],
          },
        ],
      },
    ],
  }),
};

/** What the maps name. The tileset is in the layout of Tiled 1.1. */
export const NAMED_FILES = {
  'art/set.tsj': json({
    name: 'set',
    image: '../set.png',
    tilewidth: 16,
    tileheight: 16,
    tiles: { 1: { animation: [{ tileid: 2, duration: 250 }] } },
    tileproperties: { 2: { solid: true } },
  }),
  'art/chest.tx': `<template><tileset firstgid="5" source="loot.tsx"/><object name="chest" gid="1073741830" width="16" height="12">
<properties><property name="gold" type="int" value="1"/><property name="locked" type="bool" value="true"/></properties></object></template>`,
  'art/loot.tsx':
    '<tileset name="loot" tilewidth="16" tileheight="12"><tile id="1"><image source="chest.png"/></tile></tileset>',
};

/** Reads content with the parser that suits a sample's name. */
export function parse(name, content = FILES[name], named = NAMED_FILES) {
  if (name.startsWith('map')) return parseTiledMap(content, name, (address) => named[address]);
  return (name.endsWith('.fnt') ? parseBitmapFont : name.startsWith('fire') ? parseParticles : parseAtlas)(
    content,
    name,
  );
}
