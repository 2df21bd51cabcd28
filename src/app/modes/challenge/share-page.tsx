// Sends a run as a message at once, and then shows what was sent, for signing or sending again.

import type { VNode } from 'preact';
import { LinkError } from '../../../core/replay/link';
import { writeMessage, type Message, type Opponent } from '../../../core/replay/message';
import type { Recording } from '../../../core/replay/recording';
import { storyOf } from '../../../core/replay/story';
import type { Game } from '../../play/mode';
import { Button, Dialog } from '../../ui/kit';
import { NameField } from '../../ui/name-field';
import { Body } from '../../ui/page-parts';
import './challenge.css';

const REPORTS = {
  sent: '',
  notSent: 'That could not be sent. Copy it instead.',
  copied: 'Copied. Paste it in a chat!',
  notCopied: 'Not copied. The message is selected: copy it yourself.',
};

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

/** @param opponent The run that this one answers. */
export function open(game: Game, recording: Recording, opponent?: Opponent): void {
  const { shell, profile } = game;
  const { sharing } = game.host;
  const { address } = sharing;
  const story = storyOf(recording);
  /** What last became of the message, which is no longer news once its name has changed. */
  let last: { text: string; report: keyof typeof REPORTS } | undefined;

  function compose(): Message | LinkError {
    try {
      return writeMessage(recording, story, { address, name: profile.save.name, opponent });
    } catch (error) {
      if (error instanceof LinkError) return error;
      throw error;
    }
  }

  async function send({ text }: Message): Promise<void> {
    last = { text, report: (await sharing.send?.(text)) ? 'sent' : 'notSent' };
    shell.redraw();
  }

  async function copy({ text }: Message): Promise<void> {
    last = { text, report: (await sharing.copy(text)) ? 'copied' : 'notCopied' };
    shell.redraw();
  }

  const first = compose();
  if (first instanceof LinkError) return shell.notify(first.message);

  const draw = (): VNode => {
    const signed = compose();
    // A name can take a link past its limit.
    const message = signed instanceof LinkError ? first : signed;
    const report = last?.text === message.text ? last.report : undefined;
    const isChanged = last && !report;
    return (
      <Dialog title="Share" kind="page sending">
        <Body>
          {report === 'notCopied' ? (
            <textarea readOnly rows={5} aria-label="Message" ref={selectAll} value={message.text} />
          ) : (
            <div class="bubble" translate={false}>
              {message.lines.map((line) => (
                <p>{line}</p>
              ))}
              <p class="attached">🔗 Your whole run, to race</p>
            </div>
          )}
          <NameField profile={profile} />
        </Body>
        <p class="copy-report" role="status">
          {report && REPORTS[report]}
          {isChanged && `${sharing.send ? 'Send' : 'Copy'} it again with this name.`}
        </p>
        <div class="row">
          {sharing.send && <Button primary label="Send" onPress={() => void send(message)} />}
          <Button primary={!sharing.send} label="Copy" onPress={() => void copy(message)} />
          <Button label="Back" onPress={shell.back} />
        </div>
      </Dialog>
    );
  };
  shell.open({ name: 'share', draw });
  void (sharing.send ? send : copy)(first);
}
