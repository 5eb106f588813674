import { checkKeys } from '../checks/checks.js';
import { lerp, type Shape, type Tile, type TileLayer, tileShapesAt, type Vector2 } from '../index.js';
import { checkSettings, FIXTURE_CHECKS, type FixtureSettings } from './fixture.js';
import type { TileEdge, TileOutline } from './tile-outline.js';

/** Gives a tile's settings. False or undefined leaves the tile out, and true gives it the defaults. */
export type TileSettings = (tile: Tile) => FixtureSettings | boolean | undefined;

/** What the cells with one tile and the same flips have in common. Points are relative to a cell's centre. */
export interface TileKind {
  readonly material: FixtureSettings;
  /** The shapes that become part of the outline, and their edges. */
  readonly polygons: readonly Vector2[][];
  readonly edges: readonly TileEdge[];
  /** Whether one of those reaches out of the cell. */
  readonly overhangs: boolean;
  /** Whether it has other shapes, which are fixtures of their own. */
  readonly hasFixtures: boolean;
}

/** A sensor needs an inside, and a circle has no edges. */
export const isOutlined = (shape: Shape, { sensor }: FixtureSettings): boolean => !sensor && shape.points.length > 1;

export function checkMaterial(settings: FixtureSettings): FixtureSettings {
  checkKeys('addTileBody', settings, Object.keys(FIXTURE_CHECKS));
  return checkSettings('addTileBody', settings, FIXTURE_CHECKS);
}

/** Works out each kind of cell of a layer once. */
export class TileKinds {
  /** Equal settings share one object, so that their tiles join. */
  readonly #materials = new Map<string, FixtureSettings>();
  readonly #byTile = new Map<Tile, { readonly material: FixtureSettings | undefined; readonly byFlips: TileKind[] }>();

  constructor(
    private readonly layer: TileLayer,
    private readonly outline: TileOutline,
    private readonly settingsOf: TileSettings,
  ) {}

  /** Undefined for an empty cell, and for a tile that is left out. */
  at(column: number, row: number): TileKind | undefined {
    const tile = this.layer.getTile(column, row);
    if (!tile) return undefined;
    let known = this.#byTile.get(tile);
    if (!known) this.#byTile.set(tile, (known = { material: this.#materialOf(tile), byFlips: [] }));
    if (!known.material) return undefined;
    const { flipX, flipY, diagonal, turn120 } = this.layer.getFlips(column, row);
    const flips = +flipX + 2 * +flipY + 4 * +diagonal + 8 * +turn120;
    return (known.byFlips[flips] ??= this.#create(column, row, known.material));
  }

  #materialOf(tile: Tile): FixtureSettings | undefined {
    const given = this.settingsOf(tile);
    if (!given) return undefined;
    const material = checkMaterial(given === true ? {} : given);
    const key = JSON.stringify(material);
    if (!this.#materials.has(key)) this.#materials.set(key, material);
    return this.#materials.get(key);
  }

  #create(column: number, row: number, material: FixtureSettings): TileKind {
    const { layer } = this;
    const center = layer.cellCenter(column, row);
    const shapes = tileShapesAt(layer, column, row);
    const outlined = shapes.filter((shape) => isOutlined(shape, material));
    const polygons = outlined.map(({ points }) => points.map(({ x, y }) => ({ x: x - center.x, y: y - center.y })));
    const isOutside = ({ x, y }: Vector2): boolean => {
      const cell = layer.cellAt({ x: lerp(center.x, x, 0.999), y: lerp(center.y, y, 0.999) });
      return cell.column !== column || cell.row !== row;
    };
    return {
      material,
      polygons,
      edges: polygons.flatMap((points) => this.outline.edgesOf(points)),
      overhangs: outlined.some(({ points }) => points.some(isOutside)),
      hasFixtures: outlined.length < shapes.length,
    };
  }
}
