// The four tunes. A melody has a word for each step: a note, "-" to hold it or "." to rest. "|" ends a bar.
import { mix, pitch, RATE } from '../synth.mjs';
import { bass, bell, DRUMS, flute, harp, horn, normalized, strings } from './instruments.mjs';

/** An accompaniment is one bar of steps, which repeats. Its digits count up the notes of each bar's chord. */
const TUNES = {
  village: {
    step: 0.22,
    echo: 0.22,
    chords: 'G D Em C G Am C D Em Bm C G Am Em C D',
    melody: [
      flute,
      `D5 - - G5 - A5 | F#5 - - D5 - . | E5 - G5 B5 - A5 | G5 - - E5 - . | D5 - G5 B5 - G5 | A5 - E5 C5 - D5 |
       E5 - G5 E5 D5 C5 | D5 - - - - . | B5 - - G5 A5 B5 | F#5 - - D5 - F#5 | G5 - A5 G5 - E5 | D5 - - B4 - . |
       C5 - E5 A5 - G5 | G5 - E5 B4 - D5 | E5 - G5 C5 - E5 | D5 - - A4 B4 C5`,
    ],
    parts: [
      [harp, 0.45, 12, '0 2 3 4 3 2'],
      [bass, 0.6, 0, '0 - - - 2 -'],
      [strings, 0.2, 12, '1 - - - - -'],
    ],
  },
  cave: {
    step: 0.32,
    echo: 0.42,
    chords: 'Dm Dm Bb A Dm F Gm A',
    melody: [
      bell,
      `A4 - D5 - F5 - E5 D5 | A5 - - - - - . . | F5 - D5 - Bb4 - D5 F5 | E5 - - - C#5 - - . |
       A4 - D5 - F5 - G5 A5 | C6 - - - A5 - - . | Bb5 - A5 G5 D5 - G5 - | E5 - - - A4 - - .`,
    ],
    parts: [
      [harp, 0.26, 12, '0 . 2 3 . 2 1 .'],
      [bass, 0.5, 0, '0 - - - - - 0 -'],
      [strings, 0.2, 12, '1 - - - - - - -'],
      [strings, 0.2, 0, '2 - - - - - - -'],
    ],
  },
  boss: {
    step: 0.18,
    echo: 0.14,
    chords: 'Em Em C B Em Em F B Am Em C B',
    melody: [
      horn,
      `E5 - - B4 - E5 F#5 G5 | F#5 - E5 - B4 - - . | E5 - - C5 - E5 G5 A5 | F#5 - - D#5 - - B4 . |
       E5 - - B4 - E5 G5 B5 | A5 - G5 - E5 - - . | F5 - - A5 - - C6 - | B5 - - - F#5 - D#5 . |
       A5 . A5 G5 A5 - C6 - | G5 . G5 F#5 G5 - B5 - | E5 F#5 G5 E5 G5 A5 G5 E5 | D#5 - F#5 - B4 C5 C#5 D#5`,
    ],
    parts: [
      [bass, 0.85, 0, '0 0 3 0 0 3 0 2'],
      [horn, 0.3, 12, '1 . . 1 . . 1 .'],
      [horn, 0.3, 12, '2 . . 2 . . 2 .'],
    ],
    drums: 'khshkksh',
  },
  ending: {
    step: 0.26,
    echo: 0.25,
    chords: 'G D Em C Am G D G',
    melody: [
      flute,
      `D5 - - - G5 - A5 B5 | A5 - - - F#5 - D5 - | E5 - G5 - B5 - - A5 | G5 - - - E5 - G5 - |
       C6 - - B5 A5 - E5 - | B5 - - A5 G5 - D5 - | A5 - - G5 F#5 - A5 - | G5 - - - - - . .`,
    ],
    parts: [
      [harp, 0.42, 12, '0 2 3 4 5 4 3 2'],
      [bass, 0.6, 0, '0 - - 0 2 - 0 -'],
      [strings, 0.3, 12, '1 - - - - - - -'],
      [horn, 0.2, 12, '2 - - - 3 - - -'],
    ],
    drums: 'k.h.h.hh',
  },
};

/** The semitones from C up to the note that a name starts with. */
const semitonesOf = (name) => 'C D EF G A B'.indexOf(name[0]) + (name[1] === '#') - (name[1] === 'b');

/** The MIDI number of a chord's note, counting up from a root between E2 and D#3. */
function chordNote(chord, index) {
  const root = 40 + ((semitonesOf(chord) + 8) % 12);
  return root + [0, chord.endsWith('m') ? 3 : 4, 7][index % 3] + 12 * Math.floor(index / 3);
}

function render({ step, echo, chords, melody: [lead, melody], parts, drums = '' }) {
  const bars = chords.split(' ');
  const stepsOf = (text) => text.split(/[\s|]+/);
  const count = stepsOf(melody).length;
  const play = (voice, volume, words, noteOf) =>
    words.flatMap((word, at) => {
      if (word === '-' || word === '.') return [];
      const held = [...words.slice(at + 1), '.'].findIndex((next) => next !== '-') + 1;
      return [[at * step, voice(pitch(noteOf(word, at)), (held - 0.15) * step).map((sample) => sample * volume)]];
    });
  const dry = mix(count * step, [
    ...play(lead, 0.8, stepsOf(melody), (word) => semitonesOf(word) + 12 * (Number(word.at(-1)) + 1)),
    ...parts.flatMap(([voice, volume, shift, bar]) =>
      play(
        voice,
        volume,
        bars.flatMap(() => stepsOf(bar)),
        (word, at) => shift + chordNote(bars[Math.floor(at / (count / bars.length))], Number(word)),
      ),
    ),
    ...drums
      .repeat(bars.length)
      .split('')
      .flatMap((letter, at) => (letter in DRUMS ? [[at * step, DRUMS[letter]]] : [])),
  ]);
  // The echoes of the last notes come round to the start, so the loop has no seam.
  const delay = Math.round(step * 1.5 * RATE);
  return normalized(
    dry.map((sample, at) => sample + echo * dry.at(at - delay) + echo ** 2 * dry.at(at - 2 * delay)),
    0.7,
  );
}

export const music = () => Object.fromEntries(Object.entries(TUNES).map(([name, tune]) => [name, render(tune)]));
