// Emberdeep's three maps, as text. `node .scripts/art/adventure/build.mjs maps` turns them into Tiled files.

const prop = (name) => ({ type: 'prop', name });
/** The letters that stand for an object on the floor. Any other character is terrain. */
const LEGEND = {
  s: { type: 'slime' },
  v: { type: 'bat' },
  p: { type: 'pot' },
  O: { type: 'block' },
  P: { type: 'plate' },
  z: { type: 'brazier' },
  Z: { type: 'fire' },
  t: { type: 'torch' },
  c: prop('crystal'),
  m: prop('mushrooms'),
  g: prop('stalagmite'),
  x: prop('bones'),
  i: prop('pillar'),
  S: prop('statue'),
  A: prop('oak'),
  M: prop('maple'),
  Y: prop('pine'),
  u: prop('bush'),
  r: prop('rock'),
  n: prop('stump'),
  l: prop('lamp'),
  k: prop('barrel'),
  K: prop('crate'),
  e: prop('reeds'),
};

/** Draws rooms, each as `[x, y, floor, rows]`, on a map of rock. A space leaves the rock, and a torch hangs on it. */
function draw(theme, width, height, rooms, objects) {
  const cells = Array.from({ length: height }, () => Array(width).fill('#'));
  const lettered = [];
  for (const [left, top, floor, rows] of rooms)
    for (const [down, row] of rows.entries())
      for (const [across, char] of [...row].entries()) {
        const [x, y] = [left + across, top + down];
        if (char in LEGEND) lettered.push({ name: '', ...LEGEND[char], x, y });
        if (char === 't') cells[y][x] = floor === '=' ? 'B' : '#';
        else if (char !== ' ') cells[y][x] = char in LEGEND ? floor : char;
      }
  return { theme, rows: cells.map((row) => row.join('')), objects: [...lettered, ...objects] };
}

const at = (type, name, x, y, properties = {}) => ({ type, name, x, y, properties });
const area = (type, name, x, y, width, height, properties = {}) => ({ type, name, x, y, width, height, properties });
/** A gate across a corridor that is two cells wide. It opens with the flag of its name. */
const gate = (name, x, y) => [at('gate', name, x, y), at('gate', name, x + 1, y)];

// biome-ignore format: a picture
const VILLAGE = [
  'TT##################:#################TT',
  'TTT..Y...r.....,.l.:::.l..r...Y....YTTTT',
  'TT.Y......,,.......:::......,,....Y..TTT',
  'TT..................::................TT',
  'TT..............M...::...A............TT',
  'TT..................::................TT',
  'TT............u.....::.u..............TT',
  'TT.k..........p.....::............u.,.TT',
  'TT.Kk...::....p..l======l.....::...,,.TT',
  'TT......::.......========.....::......TT',
  'TT.n....:::::::::========:::::::..ffffTT',
  'TT......:::::::::========:::::::..f"""TT',
  'TT.M.........,,..========....pp...f"""TT',
  'TT...........,,..========.........f"""TT',
  'TT.............A.l======l..,,.....ffffTT',
  'TT..................::....,,..M.......TT',
  'TT..................::................TT',
  'TT...........,,.....::.....e~~~~~e....TT',
  'TT.u........u.......::.....~~~~~~~~...TT',
  'TT.,,...::....l.....:::::::bbb~~~~~~..TT',
  'TT.,,...::::::::::::::::::.~~~~~~~~~e.TT',
  'TT......::::::::::::::.....e~~~~~~~...TT',
  'TT..................::..r.....~~~e..A.TT',
  'TT........A...,,....::.....,,.........TT',
  'TTT......p...,,,..u.::.u..,,,..n...TTTTT',
  'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
  'TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT',
];

// biome-ignore format: pictures
const CAVE = [
  // The way in.
  [20, 34, '.', [
    '      ::       ',
    '      ::       ',
    '      ::       ',
    '   t  ::  t    ',
    '  ....::..m..  ',
    ' pp.s.::...s.. ',
    ' p....::.....g.',
    ' .....::..~~~..',
    ' g....::.~~~~c.',
    '  ,,..::..~~.. ',
    '   ,m.::....   ',
    '      ::       ',
    '      ::       ',
  ]],
  // The first block.
  [21, 25, '=', [
    '     ==     ',
    'BBBBB==BBBBB',
    'BBBBB==BBBBB',
    'BBBtB==BtBBB',
    'B==========B',
    'B=======P==B',
    'B==O=======B',
    'B==========B',
    'B==========B',
  ]],
  // The lake, where the ways part.
  [15, 14, '.', [
    '         t ==  t           ',
    '      c...====...m.v.      ',
    '     .v...====......g.     ',
    '    ..~~~..::..~~~~...     ',
    '  t ..~~~~.::.~~~~~~.. t   ',
    ':::::::bbb:::::bbbbb:::::::',
    '::::::~~~~.::.~~~~~.:::::::',
    '    ,,.~~..::..~~~..s.     ',
    '    ,m,.s..::......pp.     ',
    '     pp..g.::..x..c.       ',
    '         ..::..            ',
  ]],
  // The hall of braziers.
  [1, 12, '=', [
    'BBBBBBBBBBBBBB',
    'BBBBBBBBBBBBBB',
    'BBBBBBBBBBBBBB',
    'B=============',
    'B=z=======v=z=',
    'B====i===i====',
    'B==s==========',
    'B======S======',
    'B=============',
    'B====i===i====',
    'B=v=====s=====',
    'B=z=========z=',
    'B=============',
  ]],
  // The grotto, behind two pots.
  [2, 25, ',', [
    '     pp        ',
    '     ,,        ',
    '     ,,        ',
    '     ,,        ',
    '  m,,,,,,,c    ',
    ' ,,,,,,s,,,,,  ',
    ',c,~~~,,,,,,m, ',
    ',,~~~~~,,g,,,,,',
    ',s,~~~~,,,,s,,,',
    ' ,,,,,,,m,,,,, ',
    '  ,,m,,,,,,,c  ',
  ]],
  // Two blocks.
  [41, 13, '=', [
    '    ==    ',
    'BBBB==BBBB',
    'BBBB==BBBB',
    'BBtB==BtBB',
    'B==~====PB',
    'B==O==~~~B',
    '====~=O==B',
    '==~======B',
    'BP===~~==B',
  ]],
  // The ambush, and the key.
  [38, 2, '.', [
    '    t      t    ',
    '  p..........p  ',
    ' p....x.......c ',
    ' ...g......g... ',
    ' .............. ',
    ' .............. ',
    ' ...g......g..x ',
    ' c............. ',
    '  ............  ',
    '    m..::..p    ',
    '       ::       ',
  ]],
  // The way down to the Warden.
  [19, 2, '=', [
    'BBBBBBBBBBBBBBBB',
    'B^^^=Z====Z=^^^B',
    'B^^^========^^^B',
    'B^^==v====v==^^B',
    'B^^=s======s=^^B',
    'B^^^pp====pp^^^B',
    'B^^^^^====^^^^^B',
    '      B==B      ',
    '      B==B      ',
    '      B==B      ',
    '      B==B      ',
    '      B==B      ',
  ]],
];

// biome-ignore format: a picture
const LAIR = [
  'BBBBBBBBBB==BBBBBBBBBB',
  'BBBBBBBBBB==BBBBBBBBBB',
  'BBBBBBBBtB==BtBBBBBBBB',
  'B^^==S==========S==^^B',
  'B^^================^^B',
  'B^==Z============Z==^B',
  'B^==================^B',
  'B^==================^B',
  'B^==================^B',
  'B^==================^B',
  'B^==Z============Z==^B',
  'B^^================^^B',
  'B^^pp============pp^^B',
  'BBBBBBBBBB==BBBBBBBBBB',
  'BBBBBBBBBB==BBBBBBBBBB',
  'BBBBBBBBtB==BtBBBBBBBB',
  'BBBBBBBp======pBBBBBBB',
  'BBBBBBBp======pBBBBBBB',
  'BBBBBBBBBB==BBBBBBBBBB',
];

const lava = (x, y) => at('glow', 'lava', x, y);

// biome-ignore format: one line for each group of objects
export const LAYOUTS = {
  village: draw('village', 40, 30, [[0, 3, '.', VILLAGE]], [
    at('prop', 'house-smith', 8.5, 10.4), at('prop', 'anvil', 12.9, 12), at('person', 'smith', 12, 12),
    at('prop', 'house-herbalist', 30.5, 10.4), at('prop', 'stall', 26.5, 11.4), at('person', 'herbalist', 27, 12.2),
    at('prop', 'house-keeper', 8.5, 21.4), at('prop', 'well', 16, 20.4),
    at('beacon', 'beacon', 20.5, 14), at('person', 'keeper', 22.4, 15.2),
    at('person', 'child', 25.4, 21), at('person', 'cat-at-home', 24.4, 21.2), at('water', 'pond', 31, 22),
    at('prop', 'cave-mouth', 20, 3.5), at('sign', 'cave-sign', 22, 5.6),
    area('exit', 'to-cave', 20, 3, 1, 1, { place: 'cave', entry: 'mouth', needs: 'sword' }),
    at('entry', 'home', 20.5, 19), at('entry', 'mouth', 20, 5),
  ]),
  cave: draw('cave', 56, 48, CAVE, [
    area('exit', 'to-village', 26, 46, 2, 1, { place: 'village', entry: 'mouth' }), at('glow', 'daylight', 26.5, 46),
    at('entry', 'mouth', 26.5, 44), at('entry', 'lake', 26.5, 23), at('entry', 'stairs', 26.5, 9.6),
    at('entry', 'west', 16, 19.5), at('entry', 'east', 39, 19.5),
    at('water', 'pool', 31, 42), at('water', 'lake', 31, 19), at('water', 'spring', 6, 32),
    area('puzzle', 'one-block', 22, 29, 10, 5), ...gate('one-block', 26, 28), at('sign', 'block-sign', 25, 38),
    area('puzzle', 'two-blocks', 42, 17, 8, 5), ...gate('two-blocks', 45, 16),
    area('braziers', 'braziers', 2, 15, 13, 10), ...gate('braziers', 26, 11), at('sign', 'brazier-sign', 14, 18),
    at('person', 'cat', 14, 33), at('chest', 'grotto-chest', 10.5, 29.2, { item: 'potion' }),
    at('chest', 'lake-chest', 19.4, 17.6, { item: 'coins' }),
    area('ambush', 'ambush', 39, 3, 14, 7), at('chest', 'key-chest', 45.5, 4, { item: 'key', needs: 'ambush' }),
    at('door', 'door', 26.5, 14), at('sign', 'door-sign', 29, 15),
    at('prop', 'stairs', 26, 3), at('prop', 'stairs', 27, 3), lava(21, 5), lava(32, 5),
    area('exit', 'to-lair', 26, 3, 2, 1, { place: 'lair', entry: 'stairs' }),
  ]),
  lair: draw('cave', 22, 22, [[0, 2, '=', LAIR]], [
    at('entry', 'stairs', 10.5, 18.4), at('prop', 'stairs', 10, 20), at('prop', 'stairs', 11, 20),
    area('exit', 'to-cave', 10, 20, 2, 1, { place: 'cave', entry: 'stairs' }),
    at('warden', 'warden', 10.5, 8), ...gate('', 10, 15), ...gate('ember', 10, 4),
    at('prop', 'stairs', 10, 2), at('prop', 'stairs', 11, 2), at('glow', 'daylight', 10.5, 2),
    area('exit', 'to-village', 10, 2, 2, 1, { place: 'village', entry: 'mouth' }),
    at('prop', 'banner', 6.6, 4.3), at('prop', 'banner', 14.4, 4.3), lava(1, 9.5), lava(20, 9.5),
  ]),
};
