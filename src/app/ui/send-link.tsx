// A dialog that shows a link, and sends or copies it.

import { Component, createRef, type ComponentChildren, type VNode } from 'preact';
import type { Sendable } from '../host/sharing';
import { Button, Dialog } from './kit';
import { Body } from './page-parts';

interface Props {
  /** Null when no link could be made, which the children then explain. */
  readonly sendable: Sendable | null;
  readonly back: () => void;
  readonly children?: ComponentChildren;
  /** A further button. */
  readonly also?: VNode;
}

function isCode({ link }: Sendable): boolean {
  return !link.includes('#');
}

export class SendLink extends Component<Props, { link?: string; report?: string }> {
  private readonly field = createRef<HTMLTextAreaElement>();

  override render({ sendable, back, children, also }: Props): VNode {
    const kind = sendable && isCode(sendable) ? 'code' : 'link';
    const send = sendable?.send;
    return (
      <Dialog title="Share" kind="page sending">
        <Body>
          {children}
          {sendable && (
            <textarea
              readOnly
              rows={3}
              aria-label={kind === 'link' ? 'Link' : 'Code'}
              ref={this.field}
              value={sendable.link}
              onClick={({ currentTarget }) => currentTarget.select()}
            />
          )}
        </Body>
        <p class="copy-report" role="status">
          {this.state.link === sendable?.link && this.state.report}
        </p>
        <div class="row">
          {send && <Button primary label="Send" onPress={() => void this.send(sendable, kind)} />}
          {sendable && (
            <Button
              primary={!send}
              label={`Copy ${kind}`}
              onPress={() => void this.copy(sendable, kind)}
            />
          )}
          {also}
          <Button primary={!sendable} label="Back" onPress={back} />
        </div>
      </Dialog>
    );
  }

  private async send({ link, send }: Sendable, kind: string): Promise<void> {
    const report = (await send?.()) ? '' : `That could not be sent. Copy the ${kind} instead.`;
    this.setState({ link, report });
  }

  private async copy({ link, copy }: Sendable, kind: string): Promise<void> {
    const isCopied = await copy();
    const report = isCopied ? 'Copied.' : `Not copied. The ${kind} is selected: copy it yourself.`;
    this.setState({ link, report }, () => isCopied || this.selectField());
  }

  private selectField(): void {
    const field = this.field.current;
    field?.focus();
    field?.select();
    field?.scrollIntoView({ block: 'nearest' });
  }
}
