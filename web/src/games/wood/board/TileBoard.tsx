/** The numbered tiles. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { classes, Icon } from "../../../ui";
import type { Tile } from "../protocol";
import { FitGrid, type GridShape } from "./FitGrid";
import { TileFace } from "./TileFace";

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

function BoardTile({ tile, language, dress, onTap, chosen }: TileBoardProps & { tile: Tile }) {
  const isChosen = chosen === tile.number;
  const dressed = dress?.(tile);
  const look = classes("wood-tile", isChosen && "wood-tile-chosen", dressed?.look);
  // A view arrives with every piece of wood, and the faces are most of what it would draw again.
  const face = useMemo(
    () => <TileFace picture={tile.picture} label={tile.label} number={tile.number} language={language} />,
    [tile.picture, tile.label, language],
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
        <button type="button" class={look} aria-current={isChosen} onClick={() => onTap(tile)}>
          {content}
        </button>
      ) : (
        <div class={look}>{content}</div>
      )}
    </li>
  );
}

export function TileBoard(props: TileBoardProps) {
  return (
    <FitGrid class="wood-board" count={props.tiles.length} shape={SHAPE} label={t("wood.board.title")}>
      {props.tiles.map((tile) => (
        <BoardTile key={tile.number} tile={tile} {...props} />
      ))}
    </FitGrid>
  );
}
