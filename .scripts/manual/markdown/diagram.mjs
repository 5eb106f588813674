import { renderMermaidSVG } from 'beautiful-mermaid';
import { escapeHtml } from '../html.mjs';

/** The colours of `site.css`, which an image cannot read. */
const COLORS = { bg: '#0d1017', fg: '#d9dfec', muted: '#96a1b8', accent: '#ffb454', surface: '#151a24' };

/** A Mermaid diagram as an image. Its text alternative is its source, which names each box and arrow. */
export function diagram(source) {
  // The library asks another host for the font that it measures by. Smaller text fits its boxes in any other font.
  const svg = renderMermaidSVG(source, { ...COLORS, padding: 8, transparent: true })
    .replace(/@import url\(.*?\);/g, '')
    .replace(/font-size="(\d+)"/g, (_, size) => `font-size="${size - 1}"`);
  const [width, height] = ['width', 'height'].map((name) => Math.ceil(new RegExp(` ${name}="([\\d.]+)"`).exec(svg)[1]));
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return `<img class="diagram" src="${url}" width="${width}" height="${height}" alt="${escapeHtml(`A diagram: ${source}`)}">\n`;
}
