// The end of the campaign.

import type { VNode } from 'preact';
import { STAGE_COUNT } from '../../../core/courses/campaign';
import { campaignFigures } from '../../../core/progress/figures';
import { hasMedal, isCampaignComplete } from '../../../core/progress/records';
import type { Game } from '../../play/mode';
import { Button, Dialog, Icon } from '../../ui/kit';
import { Body, Table } from '../../ui/page-parts';
import { SittingCat } from '../../ui/sitting-cat';
import './ending.css';

/** Of each path. */
const ENDINGS = {
  first: [
    'One window in the whole city was left open, and one lamp left on.',
    'Somebody asks where you have been all night. You wash a paw, and say nothing.',
  ],
  second: [
    'The morning paper has a stopped clock, a missing fish, sardines in the gutters and a dog in bloomers.',
    'Nobody can explain it. You are asleep on the paper.',
  ],
};

export function open(game: Game): void {
  game.shell.open({ name: 'ending', draw: () => <EndingPage game={game} /> });
}

function EndingPage({ game }: { game: Game }): VNode {
  const { save } = game.profile;
  const hasFinale = hasMedal(save, STAGE_COUNT, 'finish');
  return (
    <Dialog title="Home" kind="page ending">
      <Body label="The ending">
        <div class="window" role="img" aria-label="The cat on the sill of a lit window">
          <Icon name="heart" />
          <Icon name="yarn" />
          <SittingCat look={save.look} />
          <Icon name="fish" />
        </div>
        {(isCampaignComplete(save) || !hasFinale) && ENDINGS.first.map((line) => <p>{line}</p>)}
        {hasFinale && ENDINGS.second.map((line) => <p>{line}</p>)}
        <Table rows={Object.entries(campaignFigures(save))} />
      </Body>
      <div class="row">
        <Button primary label="Back" onPress={game.shell.back} />
      </div>
    </Dialog>
  );
}
