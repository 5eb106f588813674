import { checkFinite, checkPositive, describe } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { Rect, type RectLike } from '../math/rect.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Size, Vector2 } from '../math/vector.js';
import type { Camera } from './camera.js';

/** Where a camera looks from, once its effects have been applied. */
export interface CameraPose {
  /** The world point at the centre of the view. */
  x: number;
  y: number;
  /** Of the camera's angle. */
  cosine: number;
  sine: number;
  /** The size of the upright rectangle around what the camera sees with no effects, in world units. */
  width: number;
  height: number;
}

/** Moves what a camera shows, and leaves the camera's own properties as they are. */
export interface CameraEffect {
  displace(pose: CameraPose): void;
}

/** Rounds what a camera shows to whole texels. */
export interface CameraSnap extends CameraEffect {
  /** In world units. */
  readonly texelSize: number;
  /** Called when the camera has moved after the nodes that it follows. */
  follow(): void;
}

/** A 2D camera. Until it is moved, zoomed or turned, world coordinates are view coordinates. */
export class OrthographicCamera implements Camera {
  /** The window or framebuffer that the camera fills. Its size is read on each use, so it can be resized. */
  readonly view: Readonly<Size>;
  /** @internal The scene views that show through this camera. */
  _observers: { _markChanged(): void }[] = [];
  /** @internal The part of the world that the camera stays within. Only a `SceneCamera` has one. */
  _bounds: Readonly<RectLike> | undefined;
  /** @internal Set by `snapToTexels`. */
  _snap: CameraSnap | undefined;
  /** @internal Set while the camera shakes. */
  _shakes: CameraEffect | undefined;
  /** The position is NaN until it is set, and meanwhile the camera follows the view's centre. */
  #x = Number.NaN;
  #y = Number.NaN;
  #zoom = 1;
  #rotation = 0;
  #cosine = 1;
  #sine = 0;
  readonly #pose: CameraPose = { x: 0.5, y: 0.5, cosine: 0.5, sine: 0.5, width: 0.5, height: 0.5 };
  readonly #worldToView = new Affine();
  readonly #viewProjection = new Float32Array(16);

  constructor(view: Readonly<Size>) {
    if (typeof view?.width !== 'number') {
      throw new TypeError(
        `OrthographicCamera: expected a window or another { width, height }, but got ${describe(view)}.`,
      );
    }
    this.view = view;
  }

  /** The x of the world point at the centre of the view, in world units. */
  get x(): number {
    return Number.isNaN(this.#x) ? this.view.width / 2 : this.#x;
  }

  set x(x: number) {
    if (x !== this.#x) this._markChanged();
    this.#x = checkFinite('camera.x', x);
  }

  /** The y of the world point at the centre of the view, in world units. */
  get y(): number {
    return Number.isNaN(this.#y) ? this.view.height / 2 : this.#y;
  }

  set y(y: number) {
    if (y !== this.#y) this._markChanged();
    this.#y = checkFinite('camera.y', y);
  }

  /** View units for each world unit. Above 1, things look bigger. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(zoom: number) {
    if (zoom !== this.#zoom) this._markChanged();
    this.#zoom = checkPositive('camera.zoom', zoom);
  }

  /** The angle in radians, counter-clockwise. The world seems to turn the other way. */
  get rotation(): number {
    return this.#rotation;
  }

  set rotation(rotation: number) {
    if (rotation !== this.#rotation) this._markChanged();
    this.#rotation = checkFinite('camera.rotation', rotation);
    this.#cosine = cos(rotation);
    this.#sine = sin(rotation);
  }

  /** The smallest upright rectangle of the world that holds all that is in view. */
  get visibleRect(): Rect {
    const pose = this.#shownPose();
    this.#measure(pose);
    return new Rect(pose.x - pose.width / 2, pose.y - pose.height / 2, pose.width, pose.height);
  }

  get viewProjection(): Float32Array {
    const { a, b, c, d, tx, ty } = this.#transform();
    const across = 2 / this.view.width;
    const up = 2 / this.view.height;
    // The product is written out, because a general matrix product would box a hundred numbers on each frame.
    const matrix = this.#viewProjection.fill(0);
    matrix[0] = a * across;
    matrix[1] = b * up;
    matrix[4] = c * across;
    matrix[5] = d * up;
    matrix[10] = -1;
    matrix[12] = tx * across - 1;
    matrix[13] = ty * up - 1;
    matrix[15] = 1;
    return matrix;
  }

  /** Returns where a point of the world shows, in view coordinates. */
  worldToView(point: Readonly<Vector2>): Vector2 {
    return this.#transform().apply(point);
  }

  /** Returns the point of the world that shows at a point in view coordinates. */
  viewToWorld(point: Readonly<Vector2>): Vector2 {
    return this.#transform().applyInverse(point);
  }

  /** @internal */
  _markChanged(): void {
    for (let index = 0; index < this._observers.length; index++) this._observers[index]._markChanged();
  }

  /** @internal The pose with no effects. It is valid until the camera is next used. */
  _ownPose(): CameraPose {
    const pose = this.#pose;
    pose.x = this.x;
    pose.y = this.y;
    pose.cosine = this.#cosine;
    pose.sine = this.#sine;
    this.#measure(pose);
    return pose;
  }

  #shownPose(): CameraPose {
    const pose = this._ownPose();
    this._snap?.displace(pose);
    this._shakes?.displace(pose);
    return pose;
  }

  #measure(pose: CameraPose): void {
    const cosine = Math.abs(pose.cosine) / this.#zoom;
    const sine = Math.abs(pose.sine) / this.#zoom;
    pose.width = this.view.width * cosine + this.view.height * sine;
    pose.height = this.view.width * sine + this.view.height * cosine;
  }

  #transform(): Affine {
    const pose = this.#shownPose();
    const cosine = pose.cosine * this.#zoom;
    const sine = pose.sine * this.#zoom;
    const tx = this.view.width / 2 - cosine * pose.x - sine * pose.y;
    const ty = this.view.height / 2 + sine * pose.x - cosine * pose.y;
    return this.#worldToView.set(cosine, -sine, sine, cosine, tx, ty);
  }
}
