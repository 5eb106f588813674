import { checkKeys } from '../checks/checks.js';
import {
  type MapLayer,
  type SceneLayer,
  type TileLayer,
  TileMapComponent,
  type TileMapComponentOptions,
} from '../index.js';
import { checkSettings, FIXTURE_CHECKS, FIXTURE_DEFAULTS, type FixtureSettings } from './fixture.js';
import { addTileBody } from './tile-body.js';

/** Options for a `TileMapBody`. */
export interface TileMapBodyOptions extends TileMapComponentOptions, FixtureSettings {}

/**
 * A component for a `TileMap` that makes its tiles fixed ground, as `addTileBody` does. A scene file can hold it. A
 * layer has one body at most, so each layer takes only one of these.
 */
export class TileMapBody extends TileMapComponent {
  /** The settings of every tile. */
  readonly settings: Readonly<FixtureSettings>;
  /** @internal As a `RigidBody`'s. */
  _provideWorld: ((scene: SceneLayer) => void) | undefined;

  constructor(options: TileMapBodyOptions = {}) {
    checkKeys('TileMapBody', options, ['layer', 'withProperty', ...Object.keys(FIXTURE_CHECKS)]);
    super(options);
    const given = checkSettings<FixtureSettings>('TileMapBody', options, FIXTURE_CHECKS);
    this.settings = Object.freeze({ ...FIXTURE_DEFAULTS, ...given });
  }

  override onAddedToScene(scene: SceneLayer): void {
    this._provideWorld?.(scene);
    super.onAddedToScene(scene);
  }

  protected addToLayer(layer: MapLayer): void {
    addTileBody(layer as TileLayer, (tile) => this.includes(tile) && this.settings);
  }
}
