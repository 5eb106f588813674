import { checkNonNegative } from '../checks/checks.js';
import { addScaled, checkMatrix4, checkVector3, cross, dot, normalize, subtract, type Vector3 } from './vector3.js';

/** Where a ray meets a figure. */
export interface RayHit {
  /** Where the ray meets the figure, in the world. */
  readonly point: Vector3;
  /** The distance from the ray's origin, in world units. */
  readonly distance: number;
}

/** A half-line in 3D. Each test returns the first hit, or undefined for a miss or a figure behind the origin. */
export class Ray {
  /** Where the ray starts, in world units. */
  readonly origin: Readonly<Vector3>;
  /** The way that the ray points. Its length is 1. */
  readonly direction: Readonly<Vector3>;

  /** Both vectors are copied. `direction` may have any length but 0. */
  constructor(origin: Readonly<Vector3>, direction: Readonly<Vector3>) {
    checkVector3('Ray: origin', origin);
    this.origin = [origin[0], origin[1], origin[2]];
    this.direction = toDirection('Ray: direction', direction);
  }

  /** The point at a distance from the origin, in world units. */
  pointAt(distance: number): Vector3 {
    return addScaled(this.origin, this.direction, distance);
  }

  /** Tests the plane through `point`, from either side. */
  intersectPlane(point: Readonly<Vector3>, normal: Readonly<Vector3>): RayHit | undefined {
    checkVector3('intersectPlane: point', point);
    return this.#hitPlane(point, toDirection('intersectPlane: normal', normal));
  }

  /** Tests the square of side 1 that `Renderer3D.drawQuad` draws under `transform`, from either side. */
  intersectQuad(transform: ArrayLike<number>): RayHit | undefined {
    checkMatrix4('intersectQuad', transform);
    const [across, up, center] = [0, 4, 12].map((at): Vector3 => [transform[at], transform[at + 1], transform[at + 2]]);
    const normal = cross(across, up);
    const hit = this.#hitPlane(center, normal);
    if (!hit) return undefined;
    // Each triple product is one of the hit's own coordinates, times the normal's squared length.
    const offset = subtract(hit.point, center);
    const reach = Math.max(Math.abs(dot(cross(offset, up), normal)), Math.abs(dot(cross(across, offset), normal)));
    return reach <= dot(normal, normal) / 2 ? hit : undefined;
  }

  /** Tests a sphere. A ray that starts inside the sphere hits it on the way out. */
  intersectSphere(center: Readonly<Vector3>, radius: number): RayHit | undefined {
    checkVector3('intersectSphere: center', center);
    checkNonNegative('intersectSphere: radius', radius);
    const nearest = dot(subtract(center, this.origin), this.direction);
    const gap = subtract(center, this.pointAt(nearest));
    const halfChord = Math.sqrt(radius * radius - dot(gap, gap));
    return this.#hitAt(nearest - halfChord) ?? this.#hitAt(nearest + halfChord);
  }

  #hitPlane(point: Readonly<Vector3>, normal: Readonly<Vector3>): RayHit | undefined {
    return this.#hitAt(dot(subtract(point, this.origin), normal) / dot(this.direction, normal));
  }

  /** A miss arrives here as NaN or an infinity. */
  #hitAt(distance: number): RayHit | undefined {
    return distance >= 0 && distance < Infinity ? { point: this.pointAt(distance), distance } : undefined;
  }
}

function toDirection(what: string, vector: Readonly<Vector3>): Vector3 {
  checkVector3(what, vector);
  const direction = normalize(vector);
  if (!direction) throw new RangeError(`${what} must have a length above 0, but got [${vector.join(', ')}].`);
  return direction;
}
