// In a retained drawing, a gradient's table takes a few empty records. Each record that it paints has the flag
// HAS_GRADIENT, and in a spare word how many records back the table starts. So any number of gradients share a draw call.

import fragment from '../../../shaders/scene-gradient.frag.glsl';
import vertex from '../../../shaders/scene-gradient.vert.glsl';
import { ProgramExtension } from '../../renderer/program-extension.js';
import type { GeometryBuilder } from './geometry-builder.js';
import { type PlacedGradient, tableOpacityAt, tableWordsOf, writeTable } from './gradient-table.js';
import {
  CODE,
  EMPTY,
  GRADIENTS,
  type GradientReader,
  HAS_GRADIENT,
  KIND,
  RECORD_WORDS,
  SHAPE,
  TRIANGLE,
} from './record-buffer.js';

let reader: GradientReader | undefined;

/** The word that a record with this code has to spare. */
const spareWordOf = (code: number): number => ((code & KIND) >= TRIANGLE ? 6 : (code & KIND) === SHAPE ? 9 : 5);

/** Gives a gradient to the records that `draw` adds, except for those that an inner gradient has painted. */
export function paintRecords(builder: GeometryBuilder, gradient: PlacedGradient, draw: () => void): void {
  const geometry = builder._geometryWith(GRADIENTS);
  const { records } = geometry;
  // The range may move as it grows, so this counts from its start.
  const table = geometry.count;
  records.gradients = reader ??= createReader();
  for (let word = 0; word < tableWordsOf(gradient); word += RECORD_WORDS) {
    const at = geometry.append(undefined);
    records.ints[at + CODE] = EMPTY;
  }
  writeTable(records, (geometry.start + table) * RECORD_WORDS, gradient);
  try {
    draw();
  } finally {
    const { ints } = records;
    for (let record = table; record < geometry.count; record++) {
      const at = (geometry.start + record) * RECORD_WORDS;
      const code = ints[at + CODE];
      if (code === EMPTY || code & HAS_GRADIENT) continue;
      ints[at + CODE] = code | HAS_GRADIENT;
      ints[at + spareWordOf(code)] = record - table;
    }
  }
}

function createReader(): GradientReader {
  return {
    extension: new ProgramExtension({ vertex, fragment: fragment.replaceAll('hz_gradients', 'hz_records') }),
    opacityAt(records, record, point) {
      const at = record * RECORD_WORDS;
      const distance = records.ints[at + spareWordOf(records.ints[at + CODE])];
      return tableOpacityAt(records, at - distance * RECORD_WORDS, point);
    },
  };
}
