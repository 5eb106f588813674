// Which sets of tiles stand for which terrain characters.

/** What the ground runs on under, so that no bare strip shows beside it. */
const COVERS = '#B~^bf';

const solids = { '~': 'waterBlocker', '^': 'lavaBlocker', f: 'fence' };

/**
 * `floors` are layers, from the bottom: `[layer, set, characters, covers]`. A floor fills the cells of its characters,
 * and the cells beside them that hold one of its covers. A detail is a set, and the share of a character's cells
 * that it is scattered on. A wall has two sets, for its top and its face.
 */
export const THEMES = {
  village: {
    background: '#17363c',
    ground: 'grass',
    builtFloors: '',
    floors: [
      ['paths', 'dirt', ':=', '#Bb'],
      ['paving', 'cobbles', '=', ''],
      ['soil', 'soil', '"', ''],
      ['water', 'pond', '~', 'b'],
      ['lava', 'lava', '^', 'b'],
      ['planks', 'planks', 'b', ''],
    ],
    details: { '.': ['weeds', 0.25], ',': ['flowers', 1], '"': ['crops', 1], '~': ['lilies', 0.45] },
    solids: { ...solids, T: 'forest' },
    walls: { '#': 'cliff', B: 'brick' },
  },
  cave: {
    background: '#241c38',
    ground: 'rock',
    builtFloors: '=^',
    floors: [
      ['moss', 'moss', ',', `${COVERS}=`],
      ['paths', 'gravel', ':', '#Bb='],
      ['paving', 'paving', '=', COVERS],
      ['water', 'pool', '~', 'b'],
      ['lava', 'lava', '^', 'b'],
      ['planks', 'planks', 'b', ''],
    ],
    details: { '.': ['rubble', 0.2], ',': ['ferns', 0.3] },
    solids,
    walls: { '#': 'rock', B: 'brick' },
  },
};
