import type { SceneNode } from '../scene/graph/scene-node.js';
import { Crowding } from '../text/crowding.js';
import type { Glyph } from '../text/glyph.js';
import type { GlyphPass } from '../text/glyph-pass.js';
import { type GlyphSink, TextQuads } from '../text/text-quads.js';
import type { RunFont } from './run-font.js';

/** Gets one font's passes from the glyph cache, by the same rules as a label. */
export class FontQuads extends TextQuads {
  readonly #glyphs: Glyph[];

  /**
   * @param isChanged Whether the node had another text before.
   * @param invalidate Has the text drawn again.
   */
  constructor(
    private readonly font: RunFont,
    private readonly node: SceneNode,
    isChanged: boolean,
    private readonly invalidate: () => void,
  ) {
    super();
    this.isChanged = isChanged;
    this.#glyphs = [...font.glyphs];
  }

  /** Back to front. The last pass draws the letters, in white. */
  passesIn(sink: GlyphSink): readonly GlyphPass[] {
    return this.passesFor(this.font.style, this.#glyphs, this.#glyphs.length, sink);
  }

  /** Lets go of the glyph cache. */
  dropGlyphs(): void {
    this.release();
    this.isRefilling = true;
  }

  protected findCrowding(): Crowding | undefined {
    const { scene } = this.node;
    return scene?.isAttached ? Crowding.of(scene.app, scene.app.frameCount) : undefined;
  }

  protected override onShared(): void {
    this.invalidate();
  }
}
