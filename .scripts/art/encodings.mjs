// node .scripts/art/encodings.mjs
// Encodes half a second of one tone in each format that soundAsset reads, for the tests. It needs ffmpeg on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../install.mjs';

const ENCODINGS = {
  'tone.mp3': '-ar 44100 -b:a 32k',
  'tone-low.mp3': '-ar 16000 -ac 2 -q:a 9',
  'tone.ogg': '-ar 44100 -ac 2 -c:a vorbis -strict experimental',
  'tone.opus': '-c:a libopus -b:a 12k',
  'tone.webm': '-c:a libopus -b:a 12k',
  'tone.m4a': '-ar 22050 -b:a 16k',
  'tone.aac': '-ar 22050 -b:a 16k',
  'tone.flac': '-ar 8000 -metadata_header_padding 0',
  'tone.wav': '-ar 8000 -c:a pcm_u8',
};

const folder = join(root, 'test/support/sounds');
mkdirSync(folder, { recursive: true });
for (const [file, options] of Object.entries(ENCODINGS)) {
  const command = `-v error -y -f lavfi -i sine=440:d=0.5 -bitexact ${options}`;
  execFileSync('ffmpeg', [...command.split(' '), join(folder, file)]);
}
