import type { JSX, RefObject } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import { ASSET_DRAG_TYPE } from '../asset-drag.js';
import { Icon } from '../icons.js';
import { type MenuItem, openMenu } from '../popup-menu.js';
import { Thumbnail } from './thumbnail.js';
import { TileGrid } from './tile-grid.js';
import { isAtlas, isScene, nameOf, type Tile } from './tiles.js';

/** In CSS pixels. */
const [TILE_WIDTH, TILE_HEIGHT] = [88, 88];

interface AssetTilesProps {
  readonly editor: EditorParts;
  readonly tiles: readonly Tile[];
  readonly listRef: RefObject<HTMLDivElement | null>;
  /** Shows an atlas's frames, or with undefined goes back to the files. */
  readonly showAtlas: (path: string | undefined) => void;
}

/** The thumbnails of files or frames. They can be dragged, added and opened. */
export function AssetTiles({ editor, tiles, listRef, showAtlas }: AssetTilesProps): JSX.Element {
  const [chosen, setChosen] = useState<Tile>();
  // On the way back from an atlas, the atlas stands for the frame that was selected.
  const exact = tiles.findIndex(({ file, frame }) => file.path === chosen?.file.path && frame === chosen.frame);
  const active = exact >= 0 ? exact : tiles.findIndex(({ file }) => file.path === chosen?.file.path);

  const add = ({ file, frame }: Tile): void => editor.commands.execute('addAsset', { path: file.path, frame });
  const open = (tile: Tile): void => {
    if (isAtlas(tile)) showAtlas(tile.file.path);
    else if (isScene(tile)) editor.commands.execute('open', tile.file.path);
    else add(tile);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const tile = tiles[active];
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' && tile) (event.shiftKey || isAtlas(tile) ? open : add)(tile);
    else if (event.key === 'Backspace' || event.key === 'Escape') showAtlas(undefined);
    // Delete must not reach the nodes that are selected in the scene.
    else if (event.key !== 'Delete') return;
    event.preventDefault();
    event.stopPropagation();
  };
  const showMenu = (tile: Tile, event: MouseEvent): void => {
    event.preventDefault();
    const items: MenuItem[] = [
      ...(isAtlas(tile) ? [] : [{ label: 'Add to the scene', detail: 'Enter', run: () => add(tile) }]),
      ...(isAtlas(tile) ? [{ label: 'Show the frames', detail: 'Enter', run: () => open(tile) }] : []),
      ...(isScene(tile) ? [{ label: 'Open', detail: 'Shift+Enter', run: () => open(tile) }] : []),
    ];
    const at = { x: event.clientX, y: event.clientY };
    openMenu({ from: event.currentTarget as HTMLElement, at, label: nameOf(tile), items });
  };

  const attributesOf = (tile: Tile): JSX.IntrinsicElements['div'] => ({
    class: 'hz-tile',
    title: tile.frame === undefined ? tile.file.path : `${tile.frame} in ${tile.file.path}`,
    draggable: true,
    onDblClick: () => open(tile),
    onContextMenu: (event) => showMenu(tile, event),
    onDragStart({ dataTransfer, currentTarget }) {
      if (!dataTransfer) return;
      dataTransfer.effectAllowed = 'copy';
      dataTransfer.setData(ASSET_DRAG_TYPE, JSON.stringify({ path: tile.file.path, frame: tile.frame }));
      const picture = currentTarget.firstElementChild as HTMLElement;
      dataTransfer.setDragImage(picture, picture.offsetWidth / 2, picture.offsetHeight / 2);
    },
  });
  const render = (tile: Tile): JSX.Element => (
    <>
      <Thumbnail editor={editor} path={tile.file.path} frame={tile.frame} />
      {(isAtlas(tile) || isScene(tile)) && (
        <span class="hz-tile-badge">
          <Icon name={isScene(tile) ? 'prefab' : 'folder'} />
        </span>
      )}
      <span class="hz-ellipsis">{nameOf(tile).replace(/\.scene\.json$/, '')}</span>
    </>
  );
  return (
    <TileGrid
      label="Assets"
      class="hz-tiles"
      tileWidth={TILE_WIDTH}
      tileHeight={TILE_HEIGHT}
      select={(index) => setChosen(tiles[index])}
      {...{ tiles, active, listRef, attributesOf, render, onKeyDown }}
    />
  );
}
