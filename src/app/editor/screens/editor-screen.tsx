// The editor's main screen: the board, with the verdict above it and the tools at the thumb.

import { Component, type VNode } from 'preact';
import { Icon } from '../../ui/kit';
import { VerdictText } from '../../ui/verdict';
import { verdictWords } from '../../ui/verdict-words';
import { Art } from '../board/art';
import { Board } from '../board/board';
import type { EditorDocument } from '../editor-document';
import type { DraftEditor } from '../draft-editor';
import { inToolNames, MOVE, PLAY_HERE, ROOF, type Tool } from '../tools';
import { EditorDialogs } from './editor-dialogs';
import { Palette, ToolIcon } from './palette';

/** In characters. A longer verdict is set smaller, since its box has a fixed height. */
const LONGEST_PLAIN_VERDICT = 64;

/** It outlasts the screen, so that the map is back at once after a trial. */
const art = new Art();

interface Props {
  readonly editor: DraftEditor;
  readonly back: () => void;
}

interface IconButtonProps {
  readonly label: string;
  readonly icon: string;
  readonly onPress: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

function IconButton({ label, icon, onPress, disabled, pressed }: IconButtonProps): VNode {
  return (
    <button
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => onPress()}
    >
      <ToolIcon name={icon} />
    </button>
  );
}

/** As a ref, this is called only when another tab is chosen. */
function reveal(tab: HTMLElement | null): void {
  // It has no place until the rest of the screen is drawn.
  queueMicrotask(() => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}

function Caption({ doc }: { doc: EditorDocument }): VNode {
  return (
    <p class="caption">
      <b>{doc.tool.name}</b> {doc.help}
      {doc.tool === ROOF && (
        <>
          <span class="by-touch"> Two fingers move and zoom.</span>
          <span class="by-mouse"> Right-drag moves, the wheel zooms.</span>
        </>
      )}
    </p>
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
  /** What had the focus when the open dialog took it. */
  private opener: Element | null = null;

  override componentDidMount(): void {
    document.addEventListener('keydown', this.takeKey);
    art.onArrival = () => this.forceUpdate();
  }

  override componentWillUpdate(): void {
    if (this.props.editor.dialog) this.opener ??= document.activeElement;
  }

  override componentDidUpdate(): void {
    if (this.props.editor.dialog) return;
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    this.opener = null;
  }

  override componentWillUnmount(): void {
    document.removeEventListener('keydown', this.takeKey);
    art.onArrival = undefined;
  }

  override render({ editor, back }: Props): VNode {
    const { doc, dialog, settings } = editor;
    const { district, title } = settings;
    const review = typeof editor.review === 'object' ? editor.review : null;
    const words = verdictWords(editor.review);
    const detail = inToolNames(words.detail);
    const isLong = words.word.length + detail.length > LONGEST_PLAIN_VERDICT;
    const modeButton = (tool: Tool, icon: string): VNode => (
      <IconButton
        label={tool.name}
        icon={icon}
        pressed={doc.tool === tool}
        onPress={() => doc.take(tool)}
      />
    );
    return (
      <>
        <div class="screen editor" inert={dialog !== null}>
          <div class="toolbar heads">
            <IconButton label="Back" icon="back" onPress={back} />
            <p class="naming">
              <bdi>{title}</bdi>
            </p>
            <button
              class="tool"
              aria-label="Details"
              title="Details"
              onClick={() => editor.open({ name: 'details' })}
            >
              <Icon name="gear" />
            </button>
            <IconButton label="Share" icon="share" onPress={() => editor.open({ name: 'share' })} />
          </div>
          <button class="ruling" title="Show the place" onClick={() => editor.followVerdict()}>
            <span role="status" class={isLong ? 'long' : undefined}>
              <VerdictText {...words} detail={detail} />
            </span>
          </button>
          <div class="board">
            <Board doc={doc} art={art} district={district} review={review} />
            <Areas doc={doc} />
            <Caption doc={doc} />
          </div>
          <div class="toolbar acts">
            <IconButton
              label="Undo"
              icon="undo"
              disabled={!doc.canUndo}
              onPress={() => doc.undo()}
            />
            <IconButton
              label="Redo"
              icon="redo"
              disabled={!doc.canRedo}
              onPress={() => doc.redo()}
            />
            {modeButton(MOVE, 'move')}
            {modeButton(PLAY_HERE, 'here')}
            <button class="tool primary" onClick={() => editor.play()}>
              <Icon name="play" />
              Play
            </button>
          </div>
          <Palette doc={doc} art={art} district={district} scroll={editor.paletteScroll} />
        </div>
        <EditorDialogs editor={editor} back={back} />
      </>
    );
  }

  private readonly takeKey = (event: KeyboardEvent): void => {
    const { doc, dialog } = this.props.editor;
    const key = event.key.toLowerCase();
    if (dialog || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) doc.redo();
    else doc.undo();
  };
}
