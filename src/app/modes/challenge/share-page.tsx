// Makes a link of a run, and offers to send it.

import type { VNode } from 'preact';
import { LinkError, writeLink } from '../../../core/replay/link';
import type { Recording } from '../../../core/replay/recording';
import { sendable } from '../../host/sharing';
import type { Game } from '../../play/mode';
import { isCode, SendLink } from '../../ui/send-link';

export function open({ shell, host: { sharing } }: Game, recording: Recording): void {
  try {
    const link = sendable(sharing, writeLink(recording, sharing.address));
    const draw = (): VNode => (
      <SendLink sendable={link} back={shell.back}>
        <p>
          {isCode(link)
            ? 'This code holds your whole run. A friend can paste it in their Journal, and race your ghost.'
            : 'This link holds your whole run. Whoever opens it can watch it, or race your ghost.'}
        </p>
      </SendLink>
    );
    shell.open({ name: 'share', draw });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    shell.notify(error.message);
  }
}
