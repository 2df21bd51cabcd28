// The pictures of the cat's room and the bar towards a reward, for the Journal and the results.

import type { VNode } from 'preact';
import { LOOKS, type Look } from '../../core/progress/looks';
import type { Reward, Standing } from '../../core/progress/rewards';
import { HOME_ART, type HomeArt } from '../../generated/home';
import { em } from './em';
import { SittingCat } from './sitting-cat';
import '../../generated/home-arts.css';
import './styles/reward-parts.css';

/** The window through which a thumbnail shows its picture, in pixels. */
const THUMBNAIL = { width: 34, height: 26 };
const SAMPLES = { medals: 'medal-score', keepsakes: 'yarn-0' } as const;

interface ArtProps {
  readonly name: HomeArt;
  /** Otherwise only its outline is drawn. */
  readonly isWon?: boolean;
  /** Its top left corner, in pixels from its parent's. Without one it stands in line. */
  readonly at?: readonly [x: number, y: number];
}

/** It only decorates: put words beside it. */
export function Art({ name, isWon = true, at }: ArtProps): VNode {
  const style = at && { position: 'absolute', left: em(at[0]), top: em(at[1]) };
  return <i class={`home-art home-art-${name}${isWon ? '' : '-outline'}`} style={style} />;
}

function isLook(id: Reward['id']): id is Look {
  return LOOKS.includes(id as Look);
}

/** A picture that is too large for it is cut, never scaled. */
export function Thumbnail({ id, isWon }: { id: Reward['id']; isWon: boolean }): VNode {
  const size = { width: em(THUMBNAIL.width), height: em(THUMBNAIL.height) };
  if (isLook(id)) {
    return (
      <i class={`thumbnail${isWon ? '' : ' locked'}`} style={size}>
        <SittingCat look={id} />
      </i>
    );
  }
  const name = id === 'medals' || id === 'keepsakes' ? SAMPLES[id] : id;
  const { width, height } = HOME_ART[name];
  const x = Math.floor((THUMBNAIL.width - width) / 2);
  const y = Math.max(0, Math.floor((THUMBNAIL.height - height) / 2));
  return (
    <i class="thumbnail" style={size}>
      <Art name={name} isWon={isWon} at={[x, y]} />
    </i>
  );
}

export function Progress(props: { steps: number; goal: number; label?: string }): VNode {
  const { steps, goal, label } = props;
  return (
    <p class="steps">
      {label && <span>{label}</span>}
      <i class="bar" style={{ '--fraction': steps / goal }} />
      <span class="muted" role="img" aria-label={`${steps} of ${goal}`}>
        {steps}/{goal}
      </span>
    </p>
  );
}

export function NextReward({ next, how }: { next: Standing; how: string }): VNode {
  const { id, name, steps, requirement } = next;
  return (
    <div class="reward">
      <Thumbnail id={id} isWon={false} />
      <div>
        <Progress steps={steps} goal={requirement.goal} label={`Next: ${name}`} />
        <p class="muted">{how}</p>
      </div>
    </div>
  );
}
