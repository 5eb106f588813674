const INTERVAL_MS = 1000;

/**
 * Under `npm start`, reloads the page when its Markdown or TSDoc has changed. It asks the server, because a browser
 * keeps only six event streams open to one host, and readers open more tabs than that.
 */
export function reloadWhenEdited(): void {
  const shown = `"${document.querySelector<HTMLMetaElement>('meta[name=etag]')?.content}"`;
  const check = async (): Promise<void> => {
    const request = document.hidden ? undefined : fetch(location.href, { method: 'HEAD', cache: 'no-store' });
    const response = await request?.catch(() => undefined);
    if (response?.ok && response.headers.get('ETag') !== shown) location.reload();
    else setTimeout(() => void check(), INTERVAL_MS);
  };
  setTimeout(() => void check(), INTERVAL_MS);
}
