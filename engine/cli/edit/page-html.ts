import { escapeHtml } from '../escape-html.js';
import type { PageSettings } from './protocol.js';

/**
 * @param base The path of the page's URL.
 * @param siteFolder The project's folder that the game's relative URLs start from: "public/" or "".
 */
export function pageHtml(title: string, base: string, siteFolder: string, settings: PageSettings): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(title)} · hazel-web editor</title>
    <base href="${base}files/${siteFolder}" />
    <link rel="icon" href="data:," />
    <style>
      body { margin: 0; background: #16181d; color-scheme: dark; }
      #editor { position: fixed; inset: 0; }
    </style>
    <script id="settings" type="application/json">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
    <script type="module" src="${base}engine/page.js"></script>
  </head>
  <body>
    <div id="editor"></div>
  </body>
</html>
`;
}
