import type { HtmlNode } from '../html/tree.js'
import { Role } from './roles.js'
import { RunningTotal } from './running-total.js'
import type { Survey } from './survey.js'

const FURNITURE = Role.navigation | Role.header | Role.footer | Role.aside | Role.dialog | Role.control

/** A picture stays where the text on both sides of it does, and most of the text around it. These do not. */
export function findStrayPictures({ layout, size, titleLine }: Survey, isKept: readonly boolean[]): HtmlNode[] {
  const dropped = new RunningTotal()
  layout.lines.forEach((line, at) => dropped.push(isKept[at] || at === titleLine ? 0 : line.size))
  const seen = new Set<string | undefined>()
  const stray: HtmlNode[] = []
  for (const { node, box, next } of layout.pictures) {
    let around = box
    while (around.parent && around.end === around.first) around = around.parent
    const isStray =
      dropped.between(Math.max(around.first, next - 1), Math.min(around.end, next + 1)) > 0 ||
      dropped.of(around) > size.of(around) / 2 ||
      (box.roles & ~around.roles & FURNITURE) !== 0
    if (isStray || (!(box.roles & Role.table) && isRepeat(node, seen))) stray.push(node)
  }
  return stray
}

/** Sliders clone their slides, and a page often has each picture once for each size of screen. */
function isRepeat(picture: HtmlNode, seen: Set<string | undefined>): boolean {
  const { source, start, end } = picture
  const written = source.html.slice(source.attributes[start], source.attributes[end - 1])
  return seen.size === seen.add(written).size
}
