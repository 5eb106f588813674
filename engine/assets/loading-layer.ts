import { checkFunction } from '../checks/checks.js';
import { trackLayerTarget } from '../core/gl-target.js';
import { Layer } from '../core/layer.js';
import { addLayerHooks } from '../core/layer-hooks.js';
import { removeLayer } from '../core/layer-stack-controller.js';
import { pressStepOf } from '../core/press-phase.js';
import type { EngineEvent } from '../events/event.js';
import { Texture } from '../gl/texture.js';
import { type Color, checkColor } from '../math/color.js';
import { Renderer2D } from '../renderer/renderer-2d.js';
import type { Loaded, Manifest } from './asset.js';
import type { AssetError } from './asset-error.js';
import { type AssetLoader, checkLoad, type LoadOptions, loaderOf } from './loader.js';
import type { Loading } from './loading.js';

/** Options for a `LoadingLayer`. */
export interface LoadingLayerOptions extends LoadOptions {
  /** The colour of the progress bar and the message. The default is white. */
  color?: Color;
  /** The message that the player sees when a file fails to load. */
  failureText?: string;
  /** Runs during a frame, once for each failed attempt. By default the errors go to `app.engineLog`. */
  onFailed?: (errors: AssetError[]) => void;
}

const FAILURE_TEXT = 'Something could not be loaded. Tap or press a key to try again.';
const FAILURE_COLOR = 0xf07178;
const BAR_HEIGHT = 10;

/**
 * A layer that shows a progress bar while it loads a manifest. In the first frame after the last asset arrives, the
 * layer pops itself and calls `onLoaded`. After a failure, any press retries. Override `onRender` to draw your own
 * screen.
 */
export class LoadingLayer<Assets extends Manifest> extends Layer {
  readonly #manifest: Assets;
  readonly #onLoaded: (assets: Loaded<Assets>) => void;
  readonly #options: LoadingLayerOptions;
  readonly #color: Color;
  readonly #message: Texture;
  #loading: Loading<Assets> | undefined;
  #loader: AssetLoader | undefined;
  #hasFailed = false;

  constructor(manifest: Assets, onLoaded: (assets: Loaded<Assets>) => void, options: LoadingLayerOptions = {}) {
    super({ name: 'Loading' });
    checkLoad('LoadingLayer', manifest, options, ['color', 'failureText', 'onFailed']);
    if (options.onFailed !== undefined) checkFunction('LoadingLayer: onFailed', options.onFailed);
    this.#manifest = manifest;
    this.#onLoaded = checkFunction('LoadingLayer: onLoaded', onLoaded);
    this.#options = options;
    this.#color = checkColor('LoadingLayer: color', options.color ?? 0xffffff);
    this.#message = paintMessage(options.failureText ?? FAILURE_TEXT);
    addLayerHooks(this, {
      onAttach: () => this.#start(),
      onDetach: () => this.#stop(),
      onEvent: (event) => this.#retryOn(event),
      onLateUpdate: () => this.#check(),
    });
  }

  /** The load, which exists once the layer is pushed. Keep it to `unload` the assets later. */
  get loading(): Loading<Assets> {
    if (this.#loading) return this.#loading;
    throw new Error('layer.loading: the LoadingLayer has not been pushed yet. Use it in onAttach or later.');
  }

  override onRender(gl: WebGL2RenderingContext): void {
    // An override may have made raw GL calls before it called this method.
    if (this.onRender === LoadingLayer.prototype.onRender) trackLayerTarget(gl);
    const { width, height } = this.app.window;
    const [x, y, length] = [width / 2, height / 2, Math.min(360, width * 0.6)];
    const filled = length * this.loading.progress;
    const color = this.#hasFailed ? FAILURE_COLOR : this.#color;
    const cornerRadius = BAR_HEIGHT / 2;
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    renderer.drawRect(x, y, length, BAR_HEIGHT, color, { cornerRadius, opacity: 0.25 });
    if (filled > 0) renderer.drawRect(x - (length - filled) / 2, y, filled, BAR_HEIGHT, color, { cornerRadius });
    if (this.#hasFailed) {
      const scale = Math.min(1, width / this.#message.width);
      renderer.drawTexture(
        this.#message,
        x,
        y - 36,
        this.#message.width * scale,
        this.#message.height * scale,
        this.#color,
      );
    }
    renderer.endScene();
  }

  #start(): void {
    const { base, onProgress, version, timeout } = this.#options;
    this.#hasFailed = false;
    if (this.#loader !== loaderOf(this.app)) this.#loading = undefined;
    this.#loader = loaderOf(this.app);
    this.#loading = this.#loading?.retry() ?? this.#loader.load(this.#manifest, { base, onProgress, version, timeout });
  }

  #stop(): void {
    this.#loading?.cancel();
    this.#message.dispose();
  }

  #retryOn(event: EngineEvent): void {
    if (!this.#hasFailed || pressStepOf(event)?.phase !== 'begin') return;
    event.handled = true;
    this.#start();
  }

  #check(): void {
    const { state } = this.loading;
    if (state === 'loaded') {
      removeLayer(this);
      this.#onLoaded({ ...this.loading.assets } as Loaded<Assets>);
    }
    const isNewFailure = state === 'failed' && !this.#hasFailed;
    this.#hasFailed = state === 'failed';
    if (!isNewFailure) return;
    if (this.#options.onFailed) this.#options.onFailed(this.loading.errors);
    else for (const { message } of this.loading.errors) this.app.engineLog.error(message);
  }
}

/** The browser draws the message, so that a loading screen does not pull text layout into the bundle. */
function paintMessage(text: string): Texture {
  const [width, height] = [520, 32];
  const paint = (context: OffscreenCanvasRenderingContext2D): void => {
    Object.assign(context, {
      font: '16px system-ui, sans-serif',
      fillStyle: '#fff',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(text, width / 2, height / 2, width - 16);
  };
  return new Texture({ width, height, resolution: 2, paint });
}
