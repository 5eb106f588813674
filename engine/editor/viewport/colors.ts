/** The viewport's colours. They go with those of the panels. */
export const COLORS = {
  background: 0x22252c,
  frame: 0x2d313a,
  frameEdge: 0x9aa3b5,
  grid: 0x8a93a5,
  x: 0xf0645c,
  y: 0x72d069,
  selection: 0x6cb0ff,
  hot: 0xffe27a,
  shadow: 0x101216,
  text: 0xffffff,
  marker: 0xb8c0cf,
  problem: 0xff8f87,
  light: 0xf0c060,
  shape: 0x5fe0a8,
  occluder: 0xc79bff,
  joint: 0xff9fd0,
} as const;
