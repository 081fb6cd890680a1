import type { Box, Line } from './box.ts'
import { Role } from './roles.ts'
import type { Survey } from './survey.ts'

const MIN_TWIN_SIZE = 40

/** A responsive page holds a block once for each size of screen: neighbours with the same text and other classes. */
export function dropTwins({ page: { boxes, lines }, size }: Survey, isKept: Uint8Array): void {
  /** For each box, by its index, the index of the first in the run of twins that its latest child belongs to. */
  const originals = new Int32Array(boxes.length)
  for (const box of boxes) {
    if (!box.parent || !box.node.isBlock) continue
    const original = boxes[originals[box.parent.index] ?? 0]
    if (original?.parent !== box.parent || size.of(box) < MIN_TWIN_SIZE || !isTwin(lines, original, box)) {
      originals[box.parent.index] = box.index
      continue
    }
    for (let at = box.first; at < box.end; at++) {
      if (isKept[at]) isKept[at - box.first + original.first] = 1
      isKept[at] = 0
    }
  }
}

function isTwin(lines: readonly Line[], original: Box, box: Box): boolean {
  if (box.end - box.first !== original.end - original.first || box.node.classes === original.node.classes) return false
  if (box.roles & (Role.table | Role.code | Role.folded) || box.node.name === 'li') return false
  for (let at = box.first; at < box.end; at++) {
    const [own, other] = [lines[at], lines[at - box.first + original.first]]
    if (!own || own.hash !== other?.hash || own.size !== other.size || own.owner.roles & Role.code) return false
  }
  return true
}
