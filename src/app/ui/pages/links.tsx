// The pages for a link: one that was opened, one that would not open, and one to send.

import { Component, createRef, type VNode } from 'preact';
import { describeAssists, formatMetres, formatTime } from '../format';
import { Button, Dialog } from '../kit';
import { Body, Table, type PageProps } from './parts';

const OUTCOMES = { finished: 'Finished', dead: 'Game over', running: 'Stopped early' };

const EXPLANATIONS = {
  link: 'This link holds your whole run. Whoever opens it can watch it, or race your ghost.',
  code: 'This code holds your whole run. A friend can paste it in their Journal, and race your ghost.',
};

export function LinkPage({ page: { run, watch, race }, back }: PageProps<'link'>): VNode {
  const assists = describeAssists(run.assists);
  return (
    <Dialog title="A challenge!" kind="page">
      <Body label="The run">
        <h2>
          <bdi>{run.course}</bdi>
        </h2>
        <p class="final-score" role="img" aria-label={`Score ${run.score}`}>
          {run.score}
        </p>
        <Table
          rows={[
            ['Distance', formatMetres(run.metres)],
            ['Time', formatTime(run.seconds)],
            ['Ending', OUTCOMES[run.outcome]],
            ...(assists ? [['Assisted', assists] as const] : []),
          ]}
        />
        <p class="muted">
          Worked out on this device from the run's presses, so the run is possible. Your own records
          stay as they are.
        </p>
      </Body>
      <div class="row">
        <Button primary label="Race" icon="play" onPress={race} />
        <Button label="Watch" onPress={watch} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}

export function BadLinkPage({ page, back }: PageProps<'bad-link'>): VNode {
  return (
    <Dialog title="Tangled link">
      <p role="alert">{page.message}</p>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}

export class SharePage extends Component<PageProps<'share'>, { report?: string }> {
  private readonly field = createRef<HTMLTextAreaElement>();

  private get kind(): keyof typeof EXPLANATIONS {
    return this.props.page.link.includes('#') ? 'link' : 'code';
  }

  override render({ page: { link, send }, back }: PageProps<'share'>): VNode {
    const { kind } = this;
    return (
      <Dialog title="Share" kind="page">
        <Body>
          <p>{EXPLANATIONS[kind]}</p>
          <textarea
            readOnly
            rows={3}
            aria-label={kind === 'link' ? 'Link' : 'Code'}
            ref={this.field}
            value={link}
            onClick={({ currentTarget }) => currentTarget.select()}
          />
          <p class="copy-report" role="status">
            {this.state.report}
          </p>
        </Body>
        <div class="row">
          {send && <Button primary label="Send" onPress={send} />}
          <Button primary={!send} label={`Copy ${kind}`} onPress={() => void this.copy()} />
          <Button label="Back" onPress={back} />
        </div>
      </Dialog>
    );
  }

  private async copy(): Promise<void> {
    const isCopied = await this.props.page.copy();
    if (!isCopied) this.field.current?.select();
    this.setState({
      report: isCopied ? 'Copied.' : `The ${this.kind} is selected: copy it from there.`,
    });
  }
}
