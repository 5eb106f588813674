/** An `<audio>` element that reads a URL or a downloaded file, and a function that lets go of both. */
export function openMedia(source: string | Blob): { readonly element: HTMLAudioElement; close(): void } {
  const element = new Audio();
  // Web Audio gets only silence from another origin's file unless the file was requested with CORS.
  if (typeof source === 'string' && /^https?:/.test(source)) element.crossOrigin = 'anonymous';
  element.preload = 'metadata';
  const url = typeof source === 'string' ? source : URL.createObjectURL(source);
  element.src = url;
  return {
    element,
    close() {
      element.removeAttribute('src');
      element.load(); // This ends the download and frees the decoder.
      if (url !== source) URL.revokeObjectURL(url);
    },
  };
}
