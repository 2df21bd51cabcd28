// The end of the campaign.

import type { VNode } from 'preact';
import { campaignFigures } from '../../../core/progress/figures';
import type { Game } from '../../play/mode';
import { Button, Dialog, Icon } from '../../ui/kit';
import { Body, Table } from '../../ui/page-parts';
import { SittingCat } from '../../ui/sitting-cat';
import './ending.css';

export function open(game: Game): void {
  game.shell.open({ name: 'ending', draw: () => <EndingPage game={game} /> });
}

function EndingPage({ game }: { game: Game }): VNode {
  const { save } = game.profile;
  return (
    <Dialog title="Home" kind="page ending">
      <Body label="The ending">
        <div class="window" role="img" aria-label="The cat on the sill of a lit window">
          <Icon name="heart" />
          <Icon name="yarn" />
          <SittingCat look={save.look} />
          <Icon name="fish" />
        </div>
        <p>One window in the whole city was left open, and one lamp left on.</p>
        <p>Somebody asks where you have been all night. You wash a paw, and say nothing.</p>
        <Table rows={Object.entries(campaignFigures(save))} />
      </Body>
      <div class="row">
        <Button primary label="Back" onPress={game.shell.back} />
      </div>
    </Dialog>
  );
}
