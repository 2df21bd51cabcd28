// The tools to choose from, each shown as what it paints.

import { Component, createRef, type VNode } from 'preact';
import type { District } from '../../../core/level/districts';
import { TILE_SYMBOLS } from '../../../core/level/symbols';
import { Tile } from '../../../core/level/tiles';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import { SYMBOL_PRESENTATIONS } from '../../content/symbols';
import { LAYOUTS } from '../../view/atlas';
import { paintCell } from '../../view/scenery/buildings';
import type { Art } from '../board/art';
import type { EditorDocument } from '../editor-document';
import { DOOR, ERASER, PALETTE, symbolOf, type Tool } from '../tools';

/** In the art's pixels: the side of a swatch, and that of one for a sprite that stands tall. */
const SWATCH = { usual: 22, tall: 44 };

/** `name` is a sprite in assets/editor. */
export function ToolIcon({ name }: { name: string }): VNode {
  return <i class={`tool-icon tool-icon-${name}`} />;
}

function drawSwatch(canvas: HTMLCanvasElement, art: Art, district: District, symbol: string): void {
  const picture = SYMBOL_PRESENTATIONS.get(symbol)?.picture ?? [];
  const isTall = picture.some(([sprite]) => LAYOUTS[sprite].anchorY > SWATCH.usual);
  const side = (canvas.width = canvas.height = isTall ? SWATCH.tall : SWATCH.usual);
  const context = canvas.getContext('2d');
  if (!context || !art.atlas) return;
  const x = (side - CELL) / 2;
  const y = isTall ? side - CELL - 1 : x;
  const tile = TILE_SYMBOLS.get(symbol) ?? Tile.Empty;
  const tiles = { tileAt: (column: number, row: number) => (column || row ? Tile.Empty : tile) };
  paintCell(context, art.atlas, { tiles, district, seed: 0 }, 0, 0, x, y);
  art.draw(context, district, symbol, x, y);
}

function Swatch({ tool, art, district }: { tool: Tool; art: Art; district: District }): VNode {
  const symbol = symbolOf(tool);
  if (symbol === undefined || tool === ERASER) return <ToolIcon name={tool.name.toLowerCase()} />;
  const draw = (canvas: HTMLCanvasElement | null): void => {
    // It is drawn again only when other art has come.
    const look = art.atlas ? district : '';
    if (!canvas || canvas.dataset['look'] === look) return;
    canvas.dataset['look'] = look;
    drawSwatch(canvas, art, district, symbol);
  };
  return <canvas ref={draw} />;
}

interface Props {
  readonly doc: EditorDocument;
  readonly art: Art;
  readonly district: District;
  /** Where it is scrolled to at first. It is kept up to date. */
  readonly scroll: { left: number; top: number };
}

export class Palette extends Component<Props> {
  private readonly holder = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    this.holder.current?.scrollTo(this.props.scroll);
  }

  override render({ doc, art, scroll, district: wanted }: Props): VNode {
    const district = art.prepare(wanted);
    return (
      <div
        class="palette set"
        role="group"
        aria-label="Tools"
        ref={this.holder}
        onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
          Object.assign(scroll, { left: scrollLeft, top: scrollTop })
        }
      >
        {PALETTE.map((tool) => (
          <button
            key={tool.name}
            class="tool"
            title={tool.name}
            aria-label={tool.name}
            aria-pressed={tool === doc.tool}
            disabled={tool === DOOR && doc.areaIndex > 0}
            onClick={() => doc.take(tool)}
          >
            <Swatch tool={tool} art={art} district={district} />
          </button>
        ))}
      </div>
    );
  }
}
