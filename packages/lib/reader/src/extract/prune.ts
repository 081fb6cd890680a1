import type { HtmlNode } from '../html/tree.js'
import type { Layout } from './layout.js'
import { RunningTotal } from './running-total.js'

export interface Choice {
  /** For each line of the page, whether it stays. */
  readonly isKept: boolean[]
  readonly thumbnails: readonly HtmlNode[]
}

export const wholePage = ({ lines }: Layout): Choice => ({ isKept: lines.map(() => true), thumbnails: [] })

/** Removes from the tree every line that is not kept, with the elements and pictures that go with it. */
export function prune(
  { lines, boxes, leaves, pictures }: Layout,
  { isKept, thumbnails }: Choice,
  titleLine: number,
): void {
  const kept = new RunningTotal()
  for (const flag of isKept) kept.push(flag ? 1 : 0)

  for (const thumbnail of thumbnails) removeLeaf(thumbnail)
  for (const { node, box, next } of pictures) {
    let around = box
    while (around.parent && around.end === around.first) around = around.parent
    const followsKept = next === around.first || isKept[next - 1] || next - 1 === titleLine
    const precedesKept = next === around.end || isKept[next]
    if (!followsKept || !precedesKept) removeLeaf(node)
  }
  lines.forEach(({ block, first, end }, at) => {
    if (isKept[at] || (block.parent && kept.of(block) === 0)) return
    for (let leaf = first; leaf < end; leaf++) removeLeaf(leaves[leaf])
  })
  for (const box of boxes) {
    if (box.parent && kept.of(box) === 0 && (!box.parent.parent || kept.of(box.parent) > 0)) box.node.remove()
  }
}

function removeLeaf(leaf: HtmlNode | undefined): void {
  for (let node = leaf; node?.parent;) {
    const { parent }: HtmlNode = node
    node.remove()
    node = parent?.first || parent?.isBlock ? undefined : parent
  }
}
