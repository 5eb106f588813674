import { BitmapFont, Texture } from 'hazel-web';

/** A font of size 10 whose glyphs have those advances, by character. `missing` names the glyph for all others. */
export function bitmapFont(advances, kernings = []) {
  const glyph = (id, xAdvance) => ({ id, x: 0, y: 0, width: 4, height: 4, xOffset: 1, yOffset: 2, xAdvance, page: 0 });
  const idOf = (name) => (name === 'missing' ? -1 : name.codePointAt(0));
  const data = {
    face: 'Test',
    size: -10,
    lineHeight: 14,
    base: 11,
    pages: [{ file: 'test.png' }],
    glyphs: new Map(Object.entries(advances).map(([name, advance]) => [idOf(name), glyph(idOf(name), advance)])),
    kernings: new Map(kernings.map(([first, second, amount]) => [idOf(first), new Map([[idOf(second), amount]])])),
  };
  return new BitmapFont(data, [new Texture({ width: 8, height: 8 })]);
}
