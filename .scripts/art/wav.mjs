/** A mono WAV file of samples from -1 to 1, with 8 or 16 bits to each. */
export function wavOf(samples, sampleRate, bits = 16) {
  const size = (samples.length * bits) / 8;
  const file = Buffer.alloc(44 + size + (size % 2));
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20); // Plain PCM.
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE((sampleRate * bits) / 8, 28);
  file.writeUInt16LE(bits / 8, 32);
  file.writeUInt16LE(bits, 34);
  file.write('data', 36);
  file.writeUInt32LE(size, 40);
  for (const [index, sample] of samples.entries()) {
    const level = Math.max(-1, Math.min(1, sample));
    if (bits === 8) file.writeUInt8(Math.round(128 + level * 127), 44 + index);
    else file.writeInt16LE(Math.round(level * 32767), 44 + index * 2);
  }
  return file;
}
