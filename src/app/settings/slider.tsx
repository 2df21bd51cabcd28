// A labelled slider, which a scroll that begins on it leaves alone.

import { Component, type VNode } from 'preact';
import { FULL_PERCENT } from '../../core/replay/assists';
import type { FieldProps } from './fields';

const STEP_PERCENT = 5;
/** In CSS pixels: a finger that has gone this far sideways is sliding. */
const SLIDE_SLOP = 8;

type Props = FieldProps<number> & { min?: number };

export class Slider extends Component<Props> {
  /**
   * A browser moves the knob as soon as a finger lands. So its value is held back until the touch
   * proves to be a tap or a slide. A scroll proves neither: the browser cancels its pointer.
   */
  private touch: { readonly x: number; readonly y: number; value?: number } | null = null;

  override render({ label, value, min = 0 }: Props): VNode {
    return (
      <label class="row field">
        <span>{label}</span>
        <input
          type="range"
          min={min}
          max={FULL_PERCENT}
          step={STEP_PERCENT}
          value={value}
          aria-valuetext={`${value}%`}
          style={{ '--fraction': (value - min) / (FULL_PERCENT - min) }}
          onPointerDown={({ pointerType, clientX: x, clientY: y }) =>
            (this.touch = pointerType === 'touch' ? { x, y } : null)
          }
          onPointerMove={(event) => this.isSliding(event) && this.accept()}
          onPointerUp={() => this.accept()}
          onTouchEnd={() => (this.touch = null)}
          onTouchCancel={() => (this.touch = null)}
          onInput={(event) => this.take(event, event.currentTarget)}
        />
        <span class="muted reading" aria-hidden="true" translate={false}>
          {value}%
        </span>
      </label>
    );
  }

  private isSliding({ clientX, clientY }: PointerEvent): boolean {
    if (!this.touch) return false;
    const { x, y } = this.touch;
    return Math.abs(clientX - x) > Math.max(SLIDE_SLOP, Math.abs(clientY - y));
  }

  private take(event: Event, input: HTMLInputElement): void {
    if (!this.touch) return this.props.onChange(input.valueAsNumber);
    this.touch.value = input.valueAsNumber;
    input.valueAsNumber = this.props.value;
    // Or the menu would sound as if something had changed.
    event.stopPropagation();
  }

  private accept(): void {
    const value = this.touch?.value;
    this.touch = null;
    if (value !== undefined) this.props.onChange(value);
  }
}
