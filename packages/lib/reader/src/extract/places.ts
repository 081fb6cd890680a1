import { ClassMemo, NO_CLASSES } from '../html/classes.ts'
import { TextMeasure } from '../html/text-measure.ts'
import { type Box, Family, type Line } from './box.ts'
import { type NameModel, type Naming, wordScore } from './names.ts'
import type { PageLines } from './page-lines.ts'

/** Scores are whole numbers, so that they compare exactly wherever they are summed. */
export const NAME_UNIT = 1000
const MAX_KINDS_OF_CHILD = 24
/** The share of the page's text that makes a box one of its parts, and the share above which it is the page. */
const PART_SHARE = 0.05
const WHOLE_SHARE = 0.9

/** A wrapper around most of the page says little, whatever it is called: `has-sidebar` is no sidebar. */
export const nameRelevance = (shareOfText: number): number => 1 - shareOfText * shareOfText * shareOfText * shareOfText

/** Tells each box what the way down from the root says about it. */
export function placeBoxes({ boxes, lines, root }: PageLines, names: NameModel, titleLine: number): void {
  const total = root.size || 1
  const byClass = new ClassMemo<Naming>()
  for (const box of boxes) {
    const { parent, first, end, size } = box
    const naming = names.read(box.node, byClass, hasSlug(box, lines[first]))
    const name = (NAME_UNIT * names.score(box.node, naming) * nameRelevance(size / total)) | 0
    const key = (naming.kind + tagKey(box.node.name)) & 0x3fffffff
    const family = (box.family = parent ? childFamily(parent.family, key) : new Family())
    if (family.boxes++ === 0) family.first = first
    family.end = end
    family.boxSize += size
    family.boxLines += end - first
    box.ownTopics = naming.topics
    if (!parent) continue
    const hasTitle = box.holds(titleLine)
    box.wider = parent.end - parent.first > end - first ? parent : parent.wider
    box.part = parent.size >= PART_SHARE * total ? parent : parent.part
    box.withTitle = hasTitle ? box : parent.withTitle
    box.article = box.node.name === 'article' ? box : parent.article
    box.name = name
    box.nameSum = name + parent.nameSum
    box.wordSum = ((NAME_UNIT * wordScore(naming)) | 0) + parent.wordSum
    box.nameMin = Math.min(name, parent.nameMin)
    box.nameMax = Math.max(name, parent.nameMax)
    box.topics = parent.topics | (hasTitle || (size > WHOLE_SHARE * total && first > titleLine) ? 0 : naming.topics)
  }
  for (const box of boxes) {
    const outer = box.parent?.record
    box.record = isRecord(box, outer) ? box : outer
  }
}

/** Within a record, only a much longer list that is most of its text takes over: the cards in the rows of a grid. */
function isRecord({ first, end, size, family }: Box, outer: Box | undefined): boolean {
  if (end - first < 2) return false
  const { boxes, boxLines, boxSize } = family
  if (boxes < 3 || boxLines < 2 * boxes || size >= boxSize / 2) return false
  return !outer || (boxes > 2.5 * outer.family.boxes && boxSize > 0.6 * outer.family.boxSize && boxLines >= 3 * boxes)
}

/** Manuals make ids of their headings, and a section on cookies is no cookie banner. */
function hasSlug({ node, level }: Box, opening: Line | undefined): boolean {
  if (!opening?.owner.level || !(level > 0 || node.name === 'section' || node.classes === NO_CLASSES)) return false
  const id = node.attribute('id')
  return id !== undefined && TextMeasure.of(id).hash === opening.hash
}

const tagKey = (name: string): number => name.charCodeAt(0) * 961 + name.charCodeAt(name.length - 1) * 31 + name.length

function childFamily(parent: Family, key: number): Family {
  let family = parent.firstChild
  for (let tried = 0; family && tried < MAX_KINDS_OF_CHILD; tried++, family = family.nextSibling) {
    if (family.key === key) return family
  }
  family = new Family()
  family.key = key
  family.depth = parent.depth + 1
  family.nextSibling = parent.firstChild
  return (parent.firstChild = family)
}
