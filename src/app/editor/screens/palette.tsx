// The tools to choose from, each shown as what it paints. Tabs lead along one long list of them.

import { Component, createRef, type VNode } from 'preact';
import type { District } from '../../../core/level/districts';
import { TILE_SYMBOLS } from '../../../core/level/symbols';
import { Tile } from '../../../core/level/tiles';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import { SYMBOL_PRESENTATIONS } from '../../content/symbols';
import { LAYOUTS } from '../../view/atlas';
import { paintCell } from '../../view/scenery/buildings';
import type { Art } from '../board/art';
import type { DraftEditor } from '../draft-editor';
import { DOOR, ERASER, SELECT, symbolOf, TOOL_GROUPS, type Tool } from '../tools';
import { StretchTools } from './stretch-tools';
import { ToolButton, ToolIcon } from './tool-button';

/** In the art's pixels: the side of a swatch, and that of one for a sprite that stands tall. */
const SWATCH = { usual: 22, tall: 44 };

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
  readonly editor: DraftEditor;
  readonly art: Art;
  readonly openStamps: () => void;
}

export class Palette extends Component<Props, { group: number }> {
  override state = { group: 0 };
  private readonly list = createRef<HTMLDivElement>();

  override render({ editor, art, openStamps }: Props): VNode {
    const { doc } = editor;
    const district = art.prepare(editor.settings.district);
    const isSelecting = doc.tool === SELECT;
    return (
      <div class="palette">
        <div class="groups set" role="group" aria-label="Kinds of tool">
          {TOOL_GROUPS.map(({ name }, index) => (
            <button
              aria-pressed={!isSelecting && index === this.state.group}
              onClick={() => this.turnTo(index)}
            >
              {name}
            </button>
          ))}
          <ToolButton name="Stamps" icon="stamp" onPress={openStamps} />
        </div>
        {isSelecting && <StretchTools editor={editor} />}
        <div
          class={`tools set${isSelecting ? ' waiting' : ''}`}
          role="group"
          aria-label="Tools"
          ref={this.list}
          onScroll={({ currentTarget }) => this.noteScroll(currentTarget)}
        >
          {TOOL_GROUPS.map(({ tools }) => (
            <div>
              {tools.map((tool) => (
                <ToolButton
                  name={tool.name}
                  icon={<Swatch tool={tool} art={art} district={district} />}
                  isPressed={tool === doc.tool}
                  isIdle={tool === DOOR && doc.areaIndex > 0}
                  onPress={() => doc.take(tool)}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    );
  }

  override componentDidMount(): void {
    this.list.current?.scrollTo(this.props.editor.paletteScroll);
  }

  private get groups(): HTMLElement[] {
    return [...(this.list.current?.children ?? [])] as HTMLElement[];
  }

  private turnTo(group: number): void {
    const { doc } = this.props.editor;
    if (doc.tool === SELECT) doc.take(doc.paintingTool);
    const { offsetLeft: left, offsetTop: top } = this.groups[group] as HTMLElement;
    this.list.current?.scrollTo({ left, top });
    this.setState({ group });
  }

  /** The tab that is marked is that of the group a third of the way along the view. */
  private noteScroll(list: HTMLElement): void {
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight } = list;
    Object.assign(this.props.editor.paletteScroll, { left, top });
    const reached = this.groups.filter(
      ({ offsetLeft, offsetTop }) =>
        offsetLeft <= left + clientWidth / 3 && offsetTop <= top + clientHeight / 3,
    );
    if (reached.length - 1 !== this.state.group) this.setState({ group: reached.length - 1 });
  }
}
