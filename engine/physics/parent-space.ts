import { Affine, atan2, copyWorldTransform, magnitude, type SceneNode } from '../index.js';

const scratch = /* @__PURE__ */ new Affine();

/** The world transform of a node whose children have bodies, split into a rotation and a scale. Those bodies share it. */
export class ParentSpace {
  readonly transform = new Affine();
  /** Radians. It does not wrap, so that a parent which keeps turning moves its bodies smoothly. */
  angle = 0;
  scaleX = 1;
  /** Negative if the transform mirrors. */
  scaleY = 1;
  /** Goes up with each change of the transform. */
  version = 0;

  /** @param node Undefined for the space that a scene's root lies in. */
  constructor(readonly node: SceneNode | undefined) {
    this.refresh();
  }

  /** Reads the node's transform again, and returns whether it has changed. */
  refresh(): boolean {
    if (!this.node) return false;
    const { a, b, c, d, tx, ty } = copyWorldTransform(this.node, scratch);
    const old = this.transform;
    const isSameBasis = a === old.a && b === old.b && c === old.c && d === old.d;
    if (isSameBasis && tx === old.tx && ty === old.ty) return false;
    old.set(a, b, c, d, tx, ty);
    this.version++;
    if (isSameBasis) return true;
    const angle = atan2(b, a);
    this.angle = angle + 2 * Math.PI * Math.round((this.angle - angle) / (2 * Math.PI));
    this.scaleX = magnitude(a, b);
    this.scaleY = magnitude(c, d) * (a * d < b * c ? -1 : 1);
    return true;
  }
}
