/** Anything that maps the world to clip space. */
export interface Camera {
  /** A 4x4 matrix in column order, up to date when read. The camera may reuse the array. */
  readonly viewProjection: Float32Array;
}
