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
import { Palette, ToolIcon } from './palette';

/** In characters. A longer verdict is set smaller, since its box has a fixed height. */
const LONGEST_PLAIN_VERDICT = 64;

/** It outlasts the screen, so that the map is back at once after a playtest. */
const art = new Art();

interface Props {
  readonly editor: DraftEditor;
  /** A dialog is open over it. */
  readonly isCovered: boolean;
  readonly openDetails: () => void;
  readonly openShare: () => void;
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

function Caption({ editor: { doc, isDeleted } }: { editor: DraftEditor }): VNode {
  if (isDeleted)
    return (
      <p class="caption" role="alert">
        <b>Deleted</b> in another tab. Changing it here brings it back.
      </p>
    );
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
  override componentDidMount(): void {
    document.addEventListener('keydown', this.takeKey);
    art.onArrival = () => this.forceUpdate();
  }

  override componentWillUnmount(): void {
    document.removeEventListener('keydown', this.takeKey);
    art.onArrival = undefined;
  }

  override render({ editor, openDetails, openShare, back }: Props): VNode {
    const { doc, settings } = editor;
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
      <div class="screen editor">
        <div class="toolbar heads">
          <IconButton label="Back" icon="back" onPress={back} />
          <p class="naming">
            <bdi>{title}</bdi>
          </p>
          <button class="tool" aria-label="Details" title="Details" onClick={openDetails}>
            <Icon name="gear" />
          </button>
          <IconButton label="Share" icon="share" onPress={openShare} />
        </div>
        <button class="ruling" title="Show the place" onClick={() => editor.followVerdict()}>
          <span role="status" class={isLong ? 'long' : undefined}>
            <VerdictText {...words} detail={detail} />
          </span>
        </button>
        <div class="board">
          <Board doc={doc} art={art} district={district} review={review} />
          <Areas doc={doc} />
          <Caption editor={editor} />
        </div>
        <div class="toolbar acts">
          <IconButton label="Undo" icon="undo" disabled={!doc.canUndo} onPress={() => doc.undo()} />
          <IconButton label="Redo" icon="redo" disabled={!doc.canRedo} onPress={() => doc.redo()} />
          {modeButton(MOVE, 'move')}
          {modeButton(PLAY_HERE, 'here')}
          <button class="tool primary" onClick={() => editor.play()}>
            <Icon name="play" />
            Play
          </button>
        </div>
        <Palette doc={doc} art={art} district={district} scroll={editor.paletteScroll} />
      </div>
    );
  }

  private readonly takeKey = (event: KeyboardEvent): void => {
    const { editor, isCovered } = this.props;
    const key = event.key.toLowerCase();
    if (isCovered || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.doc.redo();
    else editor.doc.undo();
  };
}
