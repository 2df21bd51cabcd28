// Follows the hero through the set pieces, and says when each one's moments come.

import type { SetPiece } from '../../core/content/set-pieces';
import { seconds } from '../../core/rules/units';
import type { Run } from '../../core/sim/run';
import type { SetPieceMoment } from '../audio/sound';
import { BILLINGS, setPiecesOn, type PlacedSetPiece } from '../content/set-piece';

/** Longer than an upright screen shows ahead, so that a set piece is heard before it is seen. */
const WARNING_TICKS = seconds(2.5);

export class SetPieceCues {
  private piece: PlacedSetPiece | undefined;
  private hasPeaked: boolean;

  constructor(
    private readonly run: Run,
    private readonly cue: (name: SetPiece, moment: SetPieceMoment) => void,
  ) {
    this.piece = this.find();
    this.hasPeaked = run.state.hero.x >= (this.piece?.x ?? Infinity);
  }

  /** From its warning to its end. */
  get playing(): SetPiece | undefined {
    return this.piece?.text;
  }

  /** Call it after each step. */
  watch(): void {
    const { hero, tick } = this.run.state;
    const [before, piece] = [this.piece, (this.piece = this.find())];
    if (!piece) return;
    if (piece !== before) {
      this.hasPeaked = hero.x >= piece.x;
      this.cue(piece.text, 'warning');
    } else if (!this.hasPeaked && hero.x >= piece.x) {
      this.hasPeaked = true;
      this.cue(piece.text, 'climax');
    } else if (tick % BILLINGS[piece.text].pulseTicks === 0) this.cue(piece.text, 'pulse');
  }

  private find(): PlacedSetPiece | undefined {
    const { world, state } = this.run;
    const { x } = state.hero;
    for (const platform of world.platforms) {
      for (const piece of setPiecesOn(platform))
        if (x >= piece.left - WARNING_TICKS * world.speed && x < piece.right) return piece;
    }
    return undefined;
  }
}
