const INK = '<rect width="10" height="10" fill="#f00"/>';
const svgOf = (attributes, more = '') => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${INK}${more}</svg>`;
const HTML = '<foreignObject y="12" width="8" height="8"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>';

/** SVG files with the size that each must have. Each has a red square of 10 pixels at its top left. */
export const SVGS = [
  [svgOf('width="2em" height="1.5rem"'), 32, 24],
  [svgOf('width="4e1" height="+20PX"'), 40, 20],
  [svgOf('width="40"'), 40, 150],
  [svgOf(''), 300, 150],
  [svgOf('width="100%" height="100%"'), 300, 150],
  [svgOf('width="3em" height="3em" viewBox="0 0 24 24"'), 24, 24],
  [svgOf('aria-label="a > b" width="30" height="20"'), 30, 20],
  [`<!-- <svg width="1" height="1"> ${'.'.repeat(9000)} -->${svgOf('width="30" height="20"')}`, 30, 20],
  [`<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "<svg>">]>${svgOf('width="30" height="20"')}`, 30, 20],
  [
    '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="2em" height="20"><s:path d="M0 0H10V10H0" fill="red"/></s:svg>',
    32,
    20,
  ],
  [Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svgOf('width="30" height="20"')}`, 'utf16le'), 30, 20],
  [svgOf('width="30" height="20"', HTML), 30, 20],
];
