// Runs in the page before any game does, and watches its frames and its drawing from outside.

/** The calls that put something on a canvas, in 2D or WebGL. */
const DRAWING = /^(drawImage|drawArrays|drawElements|putImageData|(fill|stroke)(Rect|Text)?$)/;
/** Over four minutes at 60 Hz. They are set aside at once, so that watching allocates nothing. */
const MOST_FRAMES = 16_384;

type Method = (this: { canvas: HTMLCanvasElement }, ...values: unknown[]) => unknown;

/** Gives a function that stops listening. */
function onEveryDraw(listener: (canvas: HTMLCanvasElement) => void): () => void {
  const restorers = [
    CanvasRenderingContext2D,
    OffscreenCanvasRenderingContext2D,
    WebGLRenderingContext,
    WebGL2RenderingContext,
  ].flatMap(({ prototype }) => {
    const methods = prototype as unknown as Record<string, Method>;
    const names = Object.keys(methods).filter((name) => DRAWING.test(name));
    return names.map((name) => {
      const method = methods[name] as Method;
      methods[name] = function (...values) {
        listener(this.canvas);
        return method.apply(this, values);
      };
      return () => (methods[name] = method);
    });
  });
  return () => restorers.forEach((restore) => restore());
}

export class Watcher {
  frames = 0;
  /** The frames that the game had asked for. */
  wantedFrames = 0;
  draws = 0;
  /** When something was first drawn on a canvas that is in the page. */
  firstDrawMs = 0;
  readonly firstDrawn = new Promise<number>((drawn) => this.awaitFirstDraw(drawn));
  /** When each frame was due, and when the page got round to it. */
  readonly dueMs = new Float64Array(MOST_FRAMES);
  readonly begunMs = new Float64Array(MOST_FRAMES);
  /** Reading the clock allocates, so it is done only on request. */
  notesBeginnings = false;
  private readonly requestFrame = requestAnimationFrame.bind(window);

  constructor() {
    this.countFrames();
  }

  /** It slows every draw, so nothing is timed afterwards. */
  countDraws(): void {
    onEveryDraw(() => this.draws++);
  }

  /** Gives the time at which the first frame with such an element in the page had been drawn. */
  async whenShown(selector: string): Promise<number> {
    await new Promise<void>((shown) => {
      const look = (): void => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        shown();
      };
      const observer = new MutationObserver(look);
      const anything = { attributes: true, characterData: true, childList: true, subtree: true };
      observer.observe(document, anything);
      look();
    });
    await new Promise(this.requestFrame);
    await new Promise((afterFrame) => setTimeout(afterFrame));
    return performance.now();
  }

  private countFrames(): void {
    let isWanted = false;
    window.requestAnimationFrame = (callback) => {
      isWanted = true;
      return this.requestFrame(callback);
    };
    const count = (dueMs: number): void => {
      this.dueMs[this.frames] = dueMs;
      if (this.notesBeginnings) this.begunMs[this.frames] = performance.now();
      this.frames++;
      if (isWanted) this.wantedFrames++;
      isWanted = false;
      this.requestFrame(count);
    };
    this.requestFrame(count);
  }

  /** A canvas may be drawn on first and put in the page later. */
  private awaitFirstDraw(drawn: (ms: number) => void): void {
    const used = new Set<HTMLCanvasElement>();
    const look = (): void => {
      if (![...used].some((canvas) => canvas.isConnected)) return;
      drawn((this.firstDrawMs = performance.now()));
      used.clear();
      stopListening();
      observer.disconnect();
    };
    const stopListening = onEveryDraw((canvas) => {
      if (used.has(canvas)) return;
      used.add(canvas);
      look();
    });
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, subtree: true });
  }
}

declare global {
  var watcher: Watcher;
}

window.watcher = new Watcher();
