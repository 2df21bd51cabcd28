// The little of CreateJS that the game uses: the published types describe EaselJS 1.0, not 2.
// Each class is imported from its own file, which halves the bytes against the package's root.

declare module '@createjs/easeljs/src/display/DisplayObject' {
  export default class DisplayObject {
    x: number;
    y: number;
    scaleX: number;
    scaleY: number;
    regY: number;
    alpha: number;
    visible: boolean;
    readonly parent: DisplayObject | null;
    draw(context: CanvasRenderingContext2D): boolean;
  }
}

declare module '@createjs/easeljs/src/display/Container' {
  import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
  export default class Container<
    Child extends DisplayObject = DisplayObject,
  > extends DisplayObject {
    readonly children: readonly Child[];
    /** Takes each from its present parent, and returns the last. */
    addChild<Added extends Child>(child: Added): Added;
    addChild(...children: Child[]): void;
    addChildAt(child: Child, index: number): void;
    removeChild(...children: Child[]): void;
    getChildIndex(child: Child): number;
    setChildIndex(child: Child, index: number): void;
  }
}

declare module '@createjs/easeljs/src/display/Stage' {
  import Container from '@createjs/easeljs/src/display/Container';
  export default class Stage extends Container {
    constructor(canvas: HTMLCanvasElement);
    autoClear: boolean;
    tickOnUpdate: boolean;
    enableDOMEvents(enable: boolean): void;
    update(): void;
  }
}

declare module '@createjs/easeljs/src/display/SpriteSheet' {
  export default class SpriteSheet {
    readonly complete: boolean;
    /** Each frame is x, y, width, height, the image's index, and the anchor's x and y. */
    constructor(data?: { images: (HTMLImageElement | HTMLCanvasElement)[]; frames: number[][] });
  }
}

declare module '@createjs/easeljs/src/display/Sprite' {
  import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
  import type SpriteSheet from '@createjs/easeljs/src/display/SpriteSheet';
  export default class Sprite extends DisplayObject {
    constructor(sheet: SpriteSheet);
    spriteSheet: SpriteSheet;
    readonly currentFrame: number;
    gotoAndStop(frame: number): void;
  }
}

declare module '@createjs/easeljs/src/display/Bitmap' {
  import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
  export default class Bitmap extends DisplayObject {
    image: HTMLCanvasElement | undefined;
  }
}

declare module '@createjs/preloadjs/lib/preloadjs.js';
