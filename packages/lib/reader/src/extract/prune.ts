import type { HtmlNode } from '../html/tree.js'
import type { Box, Layout } from './layout.js'
import { RunningTotal } from './running-total.js'
import { trimTeaser } from './teasers.js'

export interface Choice {
  /** For each line of the page, whether it stays. */
  readonly isKept: boolean[]
  readonly teasers: readonly Box[]
}

export const wholePage = ({ lines }: Layout): Choice => ({ isKept: lines.map(() => true), teasers: [] })

/** Removes from the tree every line that is not kept, with the elements and pictures that go with it. */
export function prune(
  { lines, boxes, leaves, pictures }: Layout,
  { isKept, teasers }: Choice,
  titleLine: number,
): void {
  const kept = new RunningTotal()
  const dropped = new RunningTotal()
  lines.forEach(({ size }, at) => {
    kept.push(isKept[at] || at === titleLine ? size : 0)
    dropped.push(isKept[at] || at === titleLine ? 0 : size)
  })

  // A picture stays where the text on both sides of it does, and most of the text around it.
  for (const { node, box, next } of pictures) {
    let around = box
    while (around.parent && around.end === around.first) around = around.parent
    const touchesDropped = dropped.between(Math.max(around.first, next - 1), Math.min(around.end, next + 1)) > 0
    if (touchesDropped || dropped.of(around) > kept.of(around)) removeLeaf(node)
  }
  lines.forEach(({ block, first, end }, at) => {
    if (isKept[at] || (block.parent && kept.of(block) === 0)) return
    for (let leaf = first; leaf < end; leaf++) removeLeaf(leaves[leaf])
  })
  for (const box of boxes) {
    if (box.parent && kept.of(box) === 0 && (!box.parent.parent || kept.of(box.parent) > 0)) box.node.remove()
  }
  for (const teaser of teasers) if (kept.of(teaser) > 0) trimTeaser(teaser.node)
}

function removeLeaf(leaf: HtmlNode | undefined): void {
  for (let node = leaf; node?.parent;) {
    const { parent }: HtmlNode = node
    node.remove()
    node = parent?.first || parent?.isBlock ? undefined : parent
  }
}
