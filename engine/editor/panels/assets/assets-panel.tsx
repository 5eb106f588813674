import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import type { AssetFile } from '../../workspace/asset-catalog.js';
import { fileNameOf } from '../../workspace/project-paths.js';
import { useObservable, useSubscription } from '../hooks.js';
import { Icon } from '../icons.js';
import { AssetTiles } from './asset-tiles.js';
import { TileGrid } from './tile-grid.js';
import { foldersOf, isShown, searchTiles, type Tile, tilesIn } from './tiles.js';

/** In CSS pixels. */
const FOLDER_HEIGHT = 24;

/** The files that a scene can use, by folder. */
export function AssetsPanel({ editor }: { editor: EditorParts }): JSX.Element {
  const { catalog } = editor;
  useSubscription(catalog.changes);
  const [chosenFolder, setFolder] = useState('');
  const [atlasPath, setAtlasPath] = useState<string>();
  const [query, setQuery] = useState('');
  const [folderList, tileList] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  const files = useMemo(() => catalog.files.filter(isShown), [catalog.files]);
  const folders = useMemo(() => ['', ...foldersOf(files)], [files]);
  const folder = folders.includes(chosenFolder) ? chosenFolder : '';
  const atlas = useMemo(() => files.find(({ path }) => path === atlasPath), [files, atlasPath]);
  const frames = useFrames(editor, atlas);
  const tiles = useMemo(
    () => (atlas ? searchTiles(frames ?? [], query) : tilesIn(files, folder, query)),
    [files, folder, atlas, frames, query],
  );

  const showAtlas = (path: string | undefined): void => {
    setAtlasPath(path);
    setQuery('');
  };
  const goBack = (): void => {
    showAtlas(undefined);
    tileList.current?.focus();
  };
  const showFolder = (index: number): void => {
    setFolder(folders[index]);
    setAtlasPath(undefined);
  };
  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    tileList.current?.focus();
  };
  const renderFolder = (path: string): JSX.Element => (
    <>
      <Icon name="folder" />
      <span class="hz-ellipsis">
        <bdi>{path.slice(0, -1) || 'All files'}</bdi>
      </span>
    </>
  );
  const noFrames = frames ? 'This file could not be loaded, or has no frames.' : 'Loading…';
  const noFiles = "Put pictures, atlases, maps or fonts in the project's folder, and they show here.";

  return (
    <div class="hz-assets">
      <div class="hz-asset-folders">
        <input
          type="search"
          aria-label="Search assets"
          placeholder="Search assets"
          spellcheck={false}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={onSearchKey}
        />
        <TileGrid
          label="Folders"
          class="hz-folders"
          tiles={folders}
          tileHeight={FOLDER_HEIGHT}
          active={folders.indexOf(folder)}
          select={showFolder}
          attributesOf={(path) => ({ title: path })}
          render={renderFolder}
          listRef={folderList}
        />
      </div>
      <div class="hz-asset-files">
        {atlas && (
          <button type="button" class="hz-atlas-back" aria-label={`Back from ${atlas.path}`} onClick={goBack}>
            <Icon name="left" />
            <span class="hz-ellipsis">{fileNameOf(atlas.path)}</span>
          </button>
        )}
        {tiles.length === 0 && <p class="hz-empty">{query ? 'Nothing matches.' : atlas ? noFrames : noFiles}</p>}
        <AssetTiles {...{ editor, tiles, showAtlas }} listRef={tileList} />
      </div>
    </div>
  );
}

/** An atlas's frames, or undefined until they are known. */
function useFrames({ catalog, commands }: EditorParts, file: AssetFile | undefined): readonly Tile[] | undefined {
  const revision = useObservable(catalog.revision);
  const [loaded, setLoaded] = useState<{ file: AssetFile; names: readonly string[] }>();
  useEffect(() => {
    let isWanted = true;
    if (file && !file.frames)
      commands.track(catalog.framesOf(file).then((names) => isWanted && setLoaded({ file, names })));
    return () => void (isWanted = false);
  }, [file, revision]);
  const names = file?.frames ?? (loaded?.file.path === file?.path ? loaded?.names : undefined);
  return useMemo(() => file && names?.map((frame) => ({ file, frame })), [file, names]);
}
