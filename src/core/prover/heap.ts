// A binary heap that gives out the item of highest priority first.

export class Heap<Item extends { readonly priority: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    let index = this.items.length;
    while (index > 0) {
      const parentIndex = (index - 1) >> 1;
      const parent = this.items[parentIndex] as Item;
      if (parent.priority >= item.priority) break;
      this.items[index] = parent;
      index = parentIndex;
    }
    this.items[index] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const [top] = items;
    const last = items.pop();
    if (!last || items.length === 0) return last;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      const left = items[child] as Item;
      const right = items[child + 1] ?? left;
      const larger = right.priority > left.priority ? right : left;
      if (larger.priority <= last.priority) break;
      items[index] = larger;
      index = larger === left ? child : child + 1;
    }
    items[index] = last;
    return top;
  }
}
