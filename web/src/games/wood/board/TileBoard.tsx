/** The numbered tiles. */
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { classes, Icon } from "../../../ui";
import type { Tile } from "../protocol";
import { FitGrid, type GridShape } from "./FitGrid";
import { TileFace } from "./TileFace";
import { useTileKeys } from "./tile-keys";

/** Four rows in every phase and on every screen, so that a tile stays where the players learned it. */
const SHAPE: GridShape = { narrowest: 0.75, widest: 1.65, fullRowsBonus: 1.25, usualRows: 4 };

export interface TileChoice {
  /** Without it the tiles are only there to be looked at. */
  onTap?: ((tile: Tile) => void) | undefined;
  /** The tile that a guesser has lifted. */
  chosen?: number | undefined;
}

interface TileBoardProps extends TileChoice {
  tiles: Tile[];
  /** Of their names. */
  language: string;
  /** A tile's further classes, and what lies on it. */
  dress?(tile: Tile): { look: string; marks: ComponentChildren };
}

interface BoardTileProps extends TileBoardProps {
  tile: Tile;
  isTabStop: boolean;
  onFocus(): void;
}

function BoardTile({ tile, language, dress, onTap, chosen, isTabStop, onFocus }: BoardTileProps) {
  const isChosen = chosen === tile.number;
  const dressed = dress?.(tile);
  const look = classes("wood-tile", isChosen && "wood-tile-chosen", dressed?.look);
  // A view arrives with every piece of wood, and the faces are most of what it would draw again.
  const face = useMemo(
    () => (
      <TileFace
        picture={tile.picture}
        label={tile.label}
        hint={tile.hint}
        number={tile.number}
        language={language}
      />
    ),
    [tile.picture, tile.label, tile.hint, language],
  );
  const content = (
    <>
      {face}
      {isChosen && (
        <span class="wood-tile-query">
          <Icon name="help" />
        </span>
      )}
      {dressed?.marks}
    </>
  );
  return (
    <li style={{ "--order": tile.number }} data-number={tile.number}>
      {onTap ? (
        <button
          type="button"
          class={look}
          aria-current={isChosen}
          tabIndex={isTabStop ? 0 : -1}
          onFocus={onFocus}
          onClick={() => onTap(tile)}
        >
          {content}
        </button>
      ) : (
        <div class={look}>{content}</div>
      )}
    </li>
  );
}

/** The board is one stop for Tab. Within it, numbers and arrows pick a tile. */
export function TileBoard(props: TileBoardProps) {
  const list = useRef<HTMLOListElement>(null);
  const [tabStop, setTabStop] = useState(1);
  useTileKeys(list);
  return (
    <FitGrid
      listRef={list}
      class="wood-board"
      count={props.tiles.length}
      shape={SHAPE}
      label={t("wood.board.title")}
    >
      {props.tiles.map((tile) => (
        <BoardTile
          key={tile.number}
          tile={tile}
          isTabStop={tile.number === tabStop}
          onFocus={() => setTabStop(tile.number)}
          {...props}
        />
      ))}
    </FitGrid>
  );
}
