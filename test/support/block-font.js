const words = (...values) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const zeros = (count) => Array(count).fill(0);

/** A weight axis from 400 to 900, over which the A's advance grows by `gain`. That moves the sixth of its eight points. */
function variationTables(gain) {
  const deltas = Buffer.concat([Buffer.of(0, 0x47), words(0, 0, 0, 0, 0, gain, 0, 0), Buffer.of(0x87, 0)]);
  const variations = Buffer.concat([words(1, 10, deltas.length, 0xa000, 0x4000), deltas]);
  return {
    fvar: Buffer.concat([words(1, 0, 16, 2, 1, 20, 0, 8), Buffer.from('wght'), words(400, 0, 400, 0, 900, 0, 0, 256)]),
    name: words(0, 1, 18, 3, 1, 0x409, 256, 2, 0, 87),
    gvar: Buffer.concat([words(1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, variations.length / 2), variations]),
  };
}

/**
 * A TrueType font with one letter: an A that is a solid block, two ems wide. The em is 1,000 units. `kerning` lies between
 * two As, and `boldGain` makes the font variable.
 */
export function blockFont({ advance = 2000, kerning = 0, boldGain = 0 } = {}) {
  const box = [0, -200, 2000, 800];
  const block = Buffer.concat([
    words(1, ...box, 3, 0),
    Buffer.from([1, 1, 1, 1]),
    words(0, 0, 2000, 0, -200, 1000, 0, -1000),
  ]);
  const tables = Object.entries({
    'OS/2': words(1, 2000, 400, 5, ...zeros(27), 0x40, 65, 65, 800, -200, 0, 800, 200, ...zeros(4)),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 65, 0xffff, 0, 65, 0xffff, 1 - 65, 1, 0, 0),
    glyf: block,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...zeros(8), ...box, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 800, -200, 0, 2000, 0, 0, 2000, 1, ...zeros(7), 2),
    hmtx: words(500, 0, advance, 0),
    loca: words(0, 0, block.length / 2),
    maxp: words(1, 0, 2, 4, 1, 0, 0, 2, ...zeros(8)),
    name: words(0, 1, 18, 3, 1, 0x409, 1, 2, 0, 66),
    post: words(3, ...zeros(15)),
    ...(kerning && { kern: words(0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, kerning) }),
    ...(boldGain && variationTables(boldGain)),
  }).sort(([first], [second]) => (first < second ? -1 : 1));
  const bodies = tables.map(([, body]) => Buffer.concat([body], Math.ceil(body.length / 4) * 4));
  let offset = 12 + 16 * tables.length;
  const records = tables.flatMap(([tag, { length }], index) => {
    const record = [Buffer.from(tag), words(0, 0, 0, offset, 0, length)];
    offset += bodies[index].length;
    return record;
  });
  return Buffer.concat([words(1, 0, tables.length, 128, 3, 32), ...records, ...bodies]);
}
