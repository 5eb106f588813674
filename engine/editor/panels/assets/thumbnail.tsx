import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import type { AssetChoice } from '../../workspace/asset-linker.js';
import { useObservable } from '../hooks.js';
import { Icon, type IconName } from '../icons.js';
import { thumbnailsOf } from './thumbnail-cache.js';

/** A picture this small, in pixels, is enlarged without smoothing. */
const MAX_PIXEL_ART = 48;

const ICONS = new Map<string, IconName>([
  ['scene', 'prefab'],
  ['particles', 'particles'],
  ...['texture', 'atlas', 'aseprite'].map((type) => [type, 'picture'] as const),
  ...['tileMap', 'tileWorld', 'ldtk'].map((type) => [type, 'map'] as const),
  ...['bitmapFont', 'distanceFieldFont', 'webFont'].map((type) => [type, 'text'] as const),
  ...['sound', 'streamedSound'].map((type) => [type, 'sound'] as const),
]);

interface Shown {
  readonly key: string;
  readonly type?: string;
  readonly picture?: ImageBitmap;
}

/** A small picture of a file or a frame, or else an icon. Nothing is loaded until it scrolls into sight. */
export function Thumbnail({ editor, path, frame }: AssetChoice & { editor: EditorParts }): JSX.Element {
  const revision = useObservable(editor.catalog.revision);
  const element = useRef<HTMLSpanElement>(null);
  const key = JSON.stringify([path, frame]);
  const [latest, setShown] = useState<Shown>();
  // After a file has changed, the old picture stays until the new one is ready.
  const { type = editor.catalog.get(path)?.schemas[0].type, picture } = latest?.key === key ? latest : {};

  useEffect(() => {
    const wanted = new AbortController();
    const show = async (): Promise<void> => {
      const file = await editor.catalog.find(path);
      const made = file && (await thumbnailsOf(editor).get(file, frame, wanted.signal));
      if (!wanted.signal.aborted) setShown({ key, type: file?.schemas[0].type, picture: made });
    };
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      editor.commands.track(show());
    });
    observer.observe(element.current as Element);
    return () => {
      wanted.abort();
      observer.disconnect();
    };
  }, [key, revision]);

  return (
    <span class="hz-thumbnail" ref={element} aria-hidden="true">
      {picture ? <Picture picture={picture} /> : <Icon name={ICONS.get(type ?? '') ?? 'file'} />}
    </span>
  );
}

function Picture({ picture }: { picture: ImageBitmap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, width, height);
    context?.drawImage(picture, 0, 0);
  }, [picture]);
  const imageRendering = Math.max(width, height) <= MAX_PIXEL_ART ? 'pixelated' : 'auto';
  return <canvas ref={canvas} width={width} height={height} style={{ imageRendering }} />;
}
