/** What `Renderer2D` caches about a texture or region. The fields are on the object itself, for the fastest look-up. */
export class BatchCacheEntry {
  /** @internal The code for its records. It is valid while `_generation` matches the scratch arrays' generation. */
  _code = 0;
  /** @internal */
  _generation = 0;
  /** @internal The id of the last batch that drew this entry. */
  _batch = 0;
  /** @internal The code in that batch, without the transform's bits. */
  _batchCode = 0;
  /** @internal The size of this entry's first quad in that batch. */
  _drawnWidth = 0;
  /** @internal */
  _drawnHeight = 0;
}
