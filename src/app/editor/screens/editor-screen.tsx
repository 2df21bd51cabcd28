// The editor's main screen: the board, with the verdict above it and the tools at the thumb.

import { Component, type VNode } from 'preact';
import { secondsAcross } from '../../../core/editing/places';
import { Icon } from '../../ui/kit';
import { VerdictText } from '../../ui/verdict';
import { Art } from '../board/art';
import { Board } from '../board/board';
import { Overview } from '../board/overview';
import type { DraftEditor } from '../draft-editor';
import type { EditorDocument } from '../editor-document';
import { rulingWords, troubleIn } from '../ruling';
import { shortcutFor } from '../shortcuts';
import { MOVE, PLAY_HERE, ROOF, SELECT, type Tool } from '../tools';
import { Palette } from './palette';
import { ToolButton } from './tool-button';

/** In characters. A longer verdict is set smaller, since its box has a fixed height. */
const LONGEST_PLAIN_VERDICT = 52;

/** It outlasts the screen, so that the map is back at once after a playtest. */
const art = new Art();

interface Props {
  readonly editor: DraftEditor;
  /** A dialog is open over it. */
  readonly isCovered: boolean;
  readonly openDetails: () => void;
  readonly openShare: () => void;
  readonly openStamps: () => void;
  readonly back: () => void;
}

/** As a ref, this is called only when another tab is chosen. */
function reveal(tab: HTMLElement | null): void {
  // It has no place until the rest of the screen is drawn.
  queueMicrotask(() => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}

function Ruling({ editor }: { editor: DraftEditor }): VNode {
  const { review, provenPresses } = editor;
  const words = rulingWords(review);
  const isFault = review === 'failed' || troubleIn(review) !== null;
  const isLong = words.word.length + words.detail.length > LONGEST_PLAIN_VERDICT;
  const show = (): void => editor.followVerdict();
  return (
    <div class="toolbar judging">
      <button class="ruling" title="Show the place" onClick={show}>
        <span role="status" class={isLong ? 'long' : undefined}>
          <VerdictText {...words} />
        </span>
      </button>
      {isFault && (
        <ToolButton name={review === 'failed' ? 'Retry' : 'Show'} icon="show" onPress={show} />
      )}
      {(provenPresses || !isFault) && (
        <ToolButton
          name="Watch"
          icon="watch"
          isIdle={!provenPresses}
          onPress={() => editor.watch()}
        />
      )}
    </div>
  );
}

function Caption({ editor: { doc, isDeleted } }: { editor: DraftEditor }): VNode {
  const { remark, tool } = doc;
  const help = (
    <p class="help">
      <b>{tool.name}</b> {doc.help}
      {tool === ROOF && <span class="by-mouse">. Right-drag moves, the wheel zooms.</span>}
    </p>
  );
  const deleted = (
    <p>
      <b>Deleted</b> in another tab. Changing it here brings it back.
    </p>
  );
  return (
    <div class={`caption${remark?.offersUndo ? ' undoable' : ''}`} aria-live="polite">
      {isDeleted ? deleted : remark ? <p class="remark">{remark.text}</p> : help}
      {remark?.offersUndo && <ToolButton name="Undo" icon="undo" onPress={() => doc.undo()} />}
    </div>
  );
}

function Areas({ doc }: { doc: EditorDocument }): VNode | null {
  const { areas } = doc.sketch;
  if (areas.length === 1) return null;
  return (
    <div class="areas set" role="group" aria-label="Areas">
      {areas.map(({ name }, index) => (
        <button
          ref={index === doc.areaIndex ? reveal : undefined}
          aria-pressed={index === doc.areaIndex}
          onClick={() => doc.enter(index)}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}

export class EditorScreen extends Component<Props> {
  override componentDidMount(): void {
    document.addEventListener('keydown', this.takeKey);
    art.onArrival = this.redraw;
  }

  override componentWillUnmount(): void {
    document.removeEventListener('keydown', this.takeKey);
    art.onArrival = undefined;
  }

  override render({ editor, openDetails, openShare, openStamps, back }: Props): VNode {
    const { doc, settings } = editor;
    const { district, title, tiers } = settings;
    const review = typeof editor.review === 'object' ? editor.review : null;
    const trouble = troubleIn(review);
    const seconds = secondsAcross(doc.area, tiers[0]);
    // Pressed again, it gives the painting tool back.
    const modeButton = (tool: Tool, icon: string, name = tool.name): VNode => (
      <ToolButton
        name={name}
        fullName={tool.name}
        icon={icon}
        isPressed={doc.tool === tool}
        onPress={() => doc.take(doc.tool === tool ? doc.paintingTool : tool)}
      />
    );
    return (
      <div class="screen editor">
        <div class="toolbar heads">
          <ToolButton name="Back" icon="back" onPress={back} />
          <p class="naming">
            <bdi>{title}</bdi>
          </p>
          <ToolButton name="Details" icon={<Icon name="gear" />} onPress={openDetails} />
          <ToolButton name="Share" icon="share" onPress={openShare} />
        </div>
        <Ruling editor={editor} />
        <div class="board">
          <Board {...{ doc, art, district, review }} onMove={this.redraw} />
          <Areas doc={doc} />
          <Caption editor={editor} />
        </div>
        <div class="toolbar strip">
          <Overview {...{ doc, trouble }} onMove={this.redraw} />
          {seconds !== null && <small class="length">{Math.round(seconds)} s</small>}
          <ToolButton name="Zoom" icon="zoom" onPress={() => this.zoom()} />
        </div>
        <div class="toolbar acts">
          <ToolButton name="Undo" icon="undo" isIdle={!doc.canUndo} onPress={() => doc.undo()} />
          <ToolButton name="Redo" icon="redo" isIdle={!doc.canRedo} onPress={() => doc.redo()} />
          {modeButton(MOVE, 'move')}
          {modeButton(SELECT, 'select')}
          {modeButton(PLAY_HERE, 'here', 'From a spot')}
          <button class="tool primary" onClick={() => editor.play()}>
            <span class="face">
              <Icon name="play" />
            </span>
            <small>Play</small>
          </button>
        </div>
        <Palette {...{ editor, art, openStamps }} />
      </div>
    );
  }

  private zoom(): void {
    const { doc } = this.props.editor;
    doc.viewport.stepZoom(doc.groundInView);
    this.redraw();
  }

  private readonly redraw = (): void => this.forceUpdate();

  private readonly takeKey = (event: KeyboardEvent): void => {
    const act = !this.props.isCovered && shortcutFor(event, this.props.editor);
    if (!act) return;
    event.preventDefault();
    act();
  };
}
