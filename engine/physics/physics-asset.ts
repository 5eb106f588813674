import { type Asset, customAsset } from '../index.js';
import type { Rapier } from './rapier.js';

/** The loaded physics library. Pass it to `enablePhysics`. */
export class PhysicsLibrary {
  /** @internal */
  readonly _rapier: Rapier;

  /** @internal */
  constructor(rapier: Rapier) {
    this._rapier = rapier;
  }

  /** Rapier's version. A recording replays only on the version that made it. */
  get version(): string {
    return this._rapier.version();
  }
}

/** The apps of a page share one WebAssembly instance. Each scene has its own world in it. */
let loading: Promise<PhysicsLibrary> | undefined;

/** The physics library, for a manifest. A bundler that splits code gives it a file of its own, which this fetches. */
export function physicsAsset(): Asset<PhysicsLibrary> {
  return customAsset('hazel-web:physics', () => {
    loading ??= loadLibrary().catch((error: unknown) => {
      loading = undefined;
      throw new Error(`the physics library did not load (${String(error)}).`, { cause: error });
    });
    return loading;
  });
}

async function loadLibrary(): Promise<PhysicsLibrary> {
  const rapier = await import('@dimforge/rapier2d-deterministic-compat');
  await rapier.init();
  return new PhysicsLibrary(rapier);
}
