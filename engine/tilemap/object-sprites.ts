import { Affine } from '../math/affine.js';
import type { Color } from '../math/color.js';
import { atan2 } from '../math/trigonometry.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { asTransient } from '../scene/graph/transient-nodes.js';
import { type DrawableNode, Sprite } from '../scene/nodes/sprite.js';
import { Parallax } from '../scene/parallax.js';
import type { MapObject } from './map-object.js';
import type { ObjectLayer } from './object-layer.js';
import type { Tile } from './tile.js';
import { rotatePoint } from './tile-pose.js';

/** Raises an object's feet, so that a game's node with the same feet is in front, whichever was added first. */
const TIE_BIAS = 1 / 65536;

/** What sprites under another parent do not inherit from their layer, and so are given one by one. */
export interface LayerState {
  /** From the layer's space to that parent's. */
  readonly transform: Affine;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: Color;
}

/** A sprite for each tile object of a layer, so that `ySort` can order them among other nodes. */
export class ObjectSprites {
  readonly #sprites = new Map<MapObject, DrawableNode>();
  readonly #animated = new Map<Tile, MapObject[]>();
  #state: LayerState = { transform: new Affine(), visible: true, opacity: 1, tint: 0xffffff };

  constructor(private readonly layer: ObjectLayer) {
    for (const object of layer.objects) {
      const { tile, name } = object;
      if (!tile) continue;
      const options = { name, opacity: object._tiledData.opacity };
      this.#sprites.set(object, asTransient(object._createNode?.(options) ?? new Sprite(tile.texture, options)));
      this.update(object);
      if (tile._frames.length < 2) continue;
      if (!this.#animated.has(tile)) this.#animated.set(tile, []);
      this.#animated.get(tile)?.push(object);
    }
    this.restyle();
  }

  /** Adds the sprites in file order, which settles ties between them. */
  addTo(parent: SceneNode): void {
    for (const sprite of this.#sprites.values()) if (!sprite.parent) parent.addChild(sprite);
  }

  detach(): void {
    for (const sprite of this.#sprites.values()) sprite.detach();
  }

  remove(): void {
    for (const sprite of this.#sprites.values()) sprite.removeFromParent();
  }

  get nodes(): Iterable<SceneNode> {
    return this.#sprites.values();
  }

  setLayerState(state: LayerState): void {
    this.#state = state;
    for (const [object, sprite] of this.#sprites) {
      sprite.opacity = state.opacity * object._tiledData.opacity;
      sprite.tint = state.tint;
      this.update(object);
    }
    this.restyle();
  }

  /** Gives the sprites the layer's blend mode and parallax, which a child does not inherit. */
  restyle(): void {
    const { layer } = this;
    const { data, grid } = layer._map;
    const [factorX, factorY] = [layer._totalParallax('x'), layer._totalParallax('y')];
    const origin = this.#state.transform.apply({ x: -data.parallaxOrigin.x, y: grid.height + data.parallaxOrigin.y });
    const settings = { factorX, factorY, originX: origin.x, originY: origin.y, persistent: true };
    for (const sprite of this.#sprites.values()) {
      sprite.blendMode = layer.blendMode;
      const parallax = sprite.getComponent(Parallax);
      if (factorX === 1 && factorY === 1) parallax?.remove();
      else Object.assign(parallax ?? sprite.addComponent(new Parallax()), settings);
    }
  }

  /** Call it when the map's animation time has changed. */
  animate(): void {
    const { time, previousTime } = this.layer._map;
    for (const [tile, objects] of this.#animated)
      if (tile._frameAt(time).id !== tile._frameAt(previousTime).id) for (const object of objects) this.update(object);
  }

  /** Makes an object's sprite show what the layer itself would draw. */
  update(object: MapObject): void {
    const sprite = this.#sprites.get(object);
    if (!sprite || !object.tile) return;
    const { transform, visible } = this.#state;
    const feet = transform.apply({ x: object.x, y: object.y + object._feet }).y;
    sprite.visible = visible && object.visible;
    if (!(sprite instanceof Sprite)) {
      Object.assign(sprite, transform.apply(object));
      orient(sprite, transform, object.rotation);
      sprite.ySortOffset = feet + TIE_BIAS - sprite.y;
      return;
    }
    const pose = object._poseOf(object.tile._frameAt(this.layer._map.time));
    const [width, height] = pose.isRotated ? [pose.height, pose.width] : [pose.width, pose.height];
    const center = rotatePoint(pose.x, pose.y, object.rotation);
    const { x, y } = transform.apply({ x: object.x + center.x, y: object.y + center.y });
    sprite.texture = pose.texture;
    sprite.x = x;
    sprite.y = y;
    sprite.width = Math.abs(width);
    sprite.height = Math.abs(height);
    sprite.flipX = width < 0;
    sprite.flipY = height < 0;
    orient(sprite, transform, object.rotation + pose.rotation + (pose.isRotated ? Math.PI / 2 : 0));
    sprite.ySortOffset = feet + TIE_BIAS - (y - Math.abs(height * sprite.scaleY) / 2);
  }
}

/** Sets a sprite's rotation, scale and skew to those of a rotation by `angle` that is followed by a transform. */
function orient(sprite: SceneNode, { a, b, c, d }: Readonly<Affine>, angle: number): void {
  let [rotation, scaleX, scaleY, skew] = [angle, 1, 1, 0];
  if (a !== 1 || b !== 0 || c !== 0 || d !== 1) {
    const { x: cosine, y: sine } = rotatePoint(1, 0, angle);
    const [acrossX, acrossY] = [a * cosine + c * sine, b * cosine + d * sine];
    const [upX, upY] = [c * cosine - a * sine, d * cosine - b * sine];
    rotation = atan2(acrossY, acrossX);
    scaleX = Math.sqrt(acrossX * acrossX + acrossY * acrossY);
    scaleY = scaleX && (a * d - b * c) / scaleX;
    skew = scaleY && atan2((acrossX * upX + acrossY * upY) / scaleX / scaleY, 1);
  }
  sprite.rotation = rotation;
  sprite.scaleX = scaleX;
  sprite.scaleY = scaleY;
  sprite.skewX = skew;
}
