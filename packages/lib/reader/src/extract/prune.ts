import type { HtmlNode } from '../html/tree.js'
import type { Box, Layout } from './layout.js'
import { RunningTotal } from './running-total.js'
import { trimTeaser } from './teasers.js'

export interface Choice {
  /** For each line of the page, whether it stays. */
  readonly isKept: boolean[]
  readonly teasers: readonly Box[]
  readonly strayPictures: readonly HtmlNode[]
}

export const wholePage = ({ lines }: Layout): Choice => ({
  isKept: lines.map(() => true),
  teasers: [],
  strayPictures: [],
})

/** Removes from the tree every line that is not kept, with the elements and pictures that go with it. */
export function prune(
  { lines, boxes, leaves }: Layout,
  { isKept, teasers, strayPictures }: Choice,
  titleLine: number,
): void {
  const kept = new RunningTotal()
  lines.forEach((_, at) => kept.push(isKept[at] || at === titleLine ? 1 : 0))

  for (const picture of strayPictures) removeLeaf(picture)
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
