import { cos, distance, parseTiledMap, sin, TileMap, type Vector2 } from 'hazel-web';
import { FLOOR_TILES, floor, ROCK_TILES, rock, TILE } from './art.js';

const [COLUMNS, ROWS] = [32, 24];
/** The cave is the union of these circles, as x, y and radius, less the pillars. */
// biome-ignore format: one line for each part of the cave
const HOLLOWS = [
  [620, 470, 190], [480, 420, 120], [760, 520, 130], [640, 330, 110],
  [380, 560, 70], [310, 650, 120], [200, 760, 110], [130, 620, 60],
  [880, 420, 70], [970, 340, 125], [1110, 230, 110], [1130, 440, 70], [1120, 560, 70],
  [850, 650, 70], [950, 730, 110], [1100, 720, 120], [700, 720, 60], [580, 800, 90], [440, 780, 60],
  [400, 300, 70], [310, 230, 105], [170, 200, 95], [130, 350, 60], [720, 210, 60], [850, 150, 75],
];
// biome-ignore format: as above
const PILLARS = [[720, 560, 10], [1040, 280, 10], [240, 720, 10], [1040, 720, 10]];

/** Whether the corner at the top left of a cell is rock. */
function isRock(column: number, row: number): boolean {
  const corner = { x: column * TILE, y: (ROWS - row) * TILE };
  const holds = ([x, y, radius]: number[]): boolean => distance(corner, { x, y }) < radius;
  return !HOLLOWS.some(holds) || PILLARS.some(holds);
}

/** A tile's corners, clockwise from the top left, with y down. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A quarter circle around a corner, from the middle of the side before it to the middle of the side after it. */
function arcAround(corner: number): Vector2[] {
  return [2, 1, 0].map((step) => {
    const angle = ((2 * corner + step) * Math.PI) / 4;
    const [x, y] = CORNERS[corner];
    return { x: Math.round(TILE * (x + cos(angle) / 2)), y: Math.round(TILE * (y + sin(angle) / 2)) };
  });
}

/** The outlines that `rockDepth` paints, as Tiled's collision editor would store them. */
function outlinesOf(corners: number): Vector2[][] {
  const solid = [0, 1, 2, 3].filter((corner) => corners & (1 << corner));
  const pointOf = (corner: number): Vector2 => ({ x: TILE * CORNERS[corner][0], y: TILE * CORNERS[corner][1] });
  const areApart = solid.length === 1 || corners === 0b0101 || corners === 0b1010;
  if (areApart || corners === 0) return solid.map((corner) => [pointOf(corner), ...arcAround(corner).reverse()]);
  const outline = [0, 1, 2, 3].flatMap((corner) => {
    if (solid.includes(corner)) return pointOf(corner);
    const arc = arcAround(corner);
    return solid.length === 3 ? arc : solid.includes((corner + 1) % 4) ? arc[2] : arc[0];
  });
  return [outline];
}

/** A game would load this from a Tiled file. The layer `rock` picks each cell's tile by which corners are rock. */
export function createMap(): TileMap {
  const sheetColumns = 4 * ROCK_TILES;
  const rockFirstGid = 1 + FLOOR_TILES * FLOOR_TILES;
  const tiles = Array.from({ length: sheetColumns * sheetColumns }, (_, id) => {
    const [column, row] = [id % sheetColumns, Math.floor(id / sheetColumns)];
    const outlines = outlinesOf(Math.floor(column / ROCK_TILES) + 4 * Math.floor(row / ROCK_TILES));
    const objects = outlines.map((polygon, index) => ({ id: index + 1, x: 0, y: 0, polygon }));
    return { id, objectgroup: { type: 'objectgroup', objects } };
  });
  const cornersAt = (column: number, row: number): number =>
    CORNERS.reduce((bits, [x, y], corner) => bits | (Number(isRock(column + x, row + y)) << corner), 0);
  const floorGid = (column: number, row: number): number =>
    cornersAt(column, row) === 15 ? 0 : 1 + (row % FLOOR_TILES) * FLOOR_TILES + (column % FLOOR_TILES);
  const rockGid = (column: number, row: number): number => {
    const corners = cornersAt(column, row);
    const [across, down] = [
      (corners % 4) * ROCK_TILES + (column % ROCK_TILES),
      (corners >> 2) * ROCK_TILES + (row % ROCK_TILES),
    ];
    return corners === 0 ? 0 : rockFirstGid + down * sheetColumns + across;
  };

  const size = { width: COLUMNS, height: ROWS };
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  const layers = Object.entries({ floor: floorGid, rock: rockGid }).map(([name, gidAt]) => {
    const data = Array.from({ length: COLUMNS * ROWS }, (_, at) => gidAt(at % COLUMNS, Math.floor(at / COLUMNS)));
    return { type: 'tilelayer', name, ...size, data };
  });
  const tilesets = [
    { firstgid: 1, name: 'floor', image: 'floor', ...tileSize },
    { firstgid: rockFirstGid, name: 'rock', image: 'rock', ...tileSize, tiles },
  ];
  const data = parseTiledMap(JSON.stringify({ ...size, ...tileSize, layers, tilesets }));
  return new TileMap({ data, textures: new Map(data.images.map((url, index) => [url, [floor, rock][index]])) });
}
