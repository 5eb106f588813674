export const palette = {
  night: 0x11151f,
  slate: 0x283040,
  mist: 0x96a1b8,
  snow: 0xf2f5fb,
  amber: 0xffb454,
  coral: 0xf07178,
  lime: 0xbae67e,
  mint: 0x95e6cb,
  sky: 0x59c2ff,
  violet: 0xc3a6ff,
} as const;

export const brightColors: readonly number[] = [
  palette.amber,
  palette.sky,
  palette.coral,
  palette.lime,
  palette.violet,
  palette.mint,
];
