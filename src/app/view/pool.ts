// Display objects that are made once and then lent out. Those not in use wait here, hidden.

import Container from '@createjs/easeljs/src/display/Container';
import type DisplayObject from '@createjs/easeljs/src/display/DisplayObject';

export class Pool<Item extends DisplayObject> extends Container<Item> {
  /** @param size Enough for any endless run. Only a crowded level makes it grow. */
  constructor(
    size: number,
    private readonly make: () => Item,
  ) {
    super();
    this.visible = false;
    this.addChild(...Array.from({ length: size }, make));
  }

  /** Adding it to another container takes it out of the pool, and `addChild` gives it back. */
  spare(): Item {
    return this.children[this.children.length - 1] ?? this.make();
  }
}
