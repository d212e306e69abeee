// Finds the words of a page that cannot be read whole.
import type { Locator } from 'playwright-core';

/** The texts in `part` that are clipped, need scrolling sideways, or lie over one another. */
export function cutOffIn(part: Locator): Promise<string[]> {
  return part.evaluate((root) => {
    const SLACK = 1;
    const faults = new Set<string>();
    const shown: { text: string; node: Node; box: DOMRect }[] = [];

    /** A font's box is taller than its letters, and often than its line. */
    const lettersIn = ({ x, y, width, height }: DOMRect) => new DOMRect(x, y + height / 4, width, height / 2);
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

    function placeOf(box: DOMRect, owner: Element): 'shown' | 'cut' | 'scrolled' {
      let place: 'shown' | 'scrolled' = 'shown';
      for (let outer = owner; outer !== document.body; outer = outer.parentElement!) {
        const { overflowX, overflowY, textOverflow } = getComputedStyle(outer);
        const frame = outer.getBoundingClientRect();
        const isBeside = box.left < frame.left - SLACK || box.right > frame.right + SLACK;
        const isBeyond = box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
        const hasEllipsis = textOverflow === 'ellipsis' && overflowX !== 'visible';
        if (hasEllipsis && outer.scrollWidth > outer.clientWidth) return 'cut';
        if (isBeside && (overflowX !== 'visible' || outer.matches('button'))) return 'cut';
        if (!isBeyond || overflowY === 'visible' || place === 'scrolled') continue;
        if (overflowY !== 'auto') return 'cut';
        place = 'scrolled';
      }
      return box.left < -SLACK || box.right > document.documentElement.clientWidth + SLACK ? 'cut' : place;
    }

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const [text, owner] = [node.data.trim(), node.parentElement];
      if (!text || owner.closest('.unseen') || !owner.checkVisibility({ visibilityProperty: true })) continue;
      const range = document.createRange();
      range.selectNode(node);
      for (const box of [...range.getClientRects()].map(lettersIn)) {
        const place = placeOf(box, owner);
        if (place === 'cut') faults.add(`“${text}” is cut off`);
        if (place !== 'shown') continue;
        const under = shown.find((other) => other.node !== node && overlap(other.box, box));
        if (under) faults.add(`“${text}” lies over “${under.text}”`);
        shown.push({ text, node, box });
      }
    }
    return shown.length > 0 ? [...faults] : ['It shows no text'];
  });
}
