import { MAX_DEPTH } from '../html/open-elements.js'
import type { HtmlNode } from '../html/tree.js'

/**
 * React streams a late part of a page in a hidden element with an id such as `S:3`. A script then moves it to the
 * empty template `B:3` or `P:3`. This makes the same moves, and gives the containers that have to show where they are.
 */
export function placeStreamedParts(body: HtmlNode): Set<HtmlNode> {
  const shown = new Set<HtmlNode>()
  if (!body.source.html.includes('S:')) return shown
  const slots = new Map<string, { slot: HtmlNode; depth: number }>()

  const visit = (element: HtmlNode, depth: number): void => {
    for (let child = element.first, next; child; child = next) {
      next = child.next
      if (child.isText) continue
      const [, prefix, role, number] = /^(.*)([BPS]):(\w+)$/.exec(child.attribute('id') ?? '') ?? []
      const key = `${prefix}:${number}`
      if (role && child.name === 'template') slots.set(key, { slot: child, depth })
      const target = role === 'S' ? slots.get(key) : undefined
      if (target) {
        slots.delete(key)
        shown.add(child)
        if (target.depth + heightOf(child) <= MAX_DEPTH) {
          const moved = child
          target.slot.replaceWith(moved)
          visit(moved, target.depth + 1)
          continue
        }
      }
      visit(child, depth + 1)
    }
  }
  visit(body, 0)
  return shown
}

function heightOf(node: HtmlNode): number {
  let height = 0
  for (let child = node.first; child; child = child.next) height = Math.max(height, heightOf(child))
  return height + 1
}
