import { MAX_DELAY } from '../assets/idle-timers.js';
import { type Asset, type AssetSource, customAsset } from '../index.js';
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
let loaded: PhysicsLibrary | undefined;

/** The library, once any manifest has loaded it. */
export const loadedLibrary = (): PhysicsLibrary | undefined => loaded;

/** The physics library, for a manifest. A bundler that splits code gives it a file of its own, which this fetches. */
export function physicsAsset(): Asset<PhysicsLibrary> {
  return customAsset('hazel-web:physics', (source) => {
    loading ??= loadLibrary().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return withTimeout(loading, source);
  });
}

async function loadLibrary(): Promise<PhysicsLibrary> {
  const rapier = await import('@dimforge/rapier2d-deterministic-compat').catch(
    failWith(
      'did not load',
      'Check the connection, and that its file was published with the game. Then reload the page.',
    ),
  );
  await rapier
    .init()
    .catch(
      failWith('did not start', "It needs WebAssembly, so a Content-Security-Policy must allow 'wasm-unsafe-eval'."),
    );
  loaded = new PhysicsLibrary(rapier);
  return loaded;
}

const failWith =
  (what: string, remedy: string) =>
  (cause: unknown): never => {
    throw new Error(`the physics library ${what}. ${remedy} (${String(cause)})`, { cause });
  };

/** An import reports no progress and cannot be cancelled. So the limit is on all of it, and a retry waits for the same one. */
function withTimeout(library: Promise<PhysicsLibrary>, source: AssetSource): Promise<PhysicsLibrary> {
  const { timeout = Infinity } = source;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`the physics library did not arrive within ${timeout} seconds.`)),
      Math.min(timeout * 1000, MAX_DELAY),
    );
    source.onUnload(() => {
      clearTimeout(timer);
      reject(new Error('the physics library is no longer wanted.'));
    });
    library.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
