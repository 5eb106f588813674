/** What `Renderer2D` remembers of a picture. It lies on the picture itself, the cheapest place to look. */
export class BatchCacheEntry {
  /** @internal Its record code, valid while `_stamp` is current. */
  _code = 0;
  /** @internal */
  _generation = 0;
  /** @internal The batch that it was last in. */
  _batch = 0;
  /** @internal Its code in that batch, less any transform. */
  _batchCode = 0;
  /** @internal The size that it was first drawn at in that batch. */
  _drawnWidth = 0;
  /** @internal */
  _drawnHeight = 0;
}
