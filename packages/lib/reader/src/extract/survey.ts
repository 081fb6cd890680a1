import type { Metadata } from '../html/metadata.js'
import { TextMeasure } from '../html/text-measure.js'
import { cueOf } from './cues.js'
import type { Box, Layout, Line } from './layout.js'
import { type NameModel, type Naming, topicBits } from './names.js'
import { genreOf } from './genre.js'
import { Role } from './roles.js'
import { RunningTotal } from './running-total.js'

/** Elements that have the same tags and first names all the way up: the paragraphs of a post, the cards of a list. */
export class Family {
  /** The families just below it, as a chain that stays short: a parent holds few kinds of child. */
  firstChild: Family | undefined = undefined
  nextSibling: Family | undefined = undefined
  key = 0
  boxes = 0
  /** The text in its boxes, and the line on which the first starts. */
  boxSize = 0
  boxLines = 0
  first = 0
  lines = 0
  size = 0
  linkSize = 0
}

/** What the way down from the root says about a box. */
export interface Place {
  readonly box: Box
  readonly family: Family
  /** The nearest boxes around it with more lines, with a twentieth of the page's text, and with a quarter. */
  readonly wider: Place | undefined
  readonly part: Place | undefined
  readonly region: Place | undefined
  /** The outermost box around it that is one of several like records: a card, a post, a row. */
  record: Place | undefined
  /** The name model's scores: its own, then their sum, least and greatest on the way down. */
  readonly name: number
  readonly nameSum: number
  readonly nameMin: number
  readonly nameMax: number
  /** The topics of the names on the way down, apart from those of boxes that hold the title. */
  readonly topics: number
  /** The nearest box around it that has the title. */
  readonly withTitle: Box
}

export interface LineFacts {
  readonly line: Line
  readonly place: Place
  readonly family: Family
  readonly cue: number
  /** The cue of the heading or label that it stands under. */
  readonly sectionCue: number
  /** The index of the heading that it stands under, or -1. */
  readonly heading: number
  /** How many earlier lines have the same text, and a count that ends as that of all such lines. */
  readonly repeatsBefore: number
  readonly repeats: { count: number }
}

/** Text counts as prose from this size on, so that labels and captions add nothing. */
const PROSE_SIZE = 50
const COMMENTS = topicBits('comments')
const THREAD = topicBits('thread')
const PRODUCT = topicBits('product')
const MAX_CUE_SIZE = 60
const MAX_KINDS_OF_CHILD = 24

/** A wrapper around most of the page says little, whatever it is called: `has-sidebar` is no sidebar. */
export const nameRelevance = (shareOfText: number): number => 1 - shareOfText * shareOfText * shareOfText * shareOfText

/** The measurements of a page that describe its lines to the model. */
export class Survey {
  readonly size = new RunningTotal()
  readonly linkSize = new RunningTotal()
  readonly prose = new RunningTotal()
  readonly prices = new RunningTotal()
  /** Prose that is not in comments. */
  readonly ownProse = new RunningTotal()
  /** The size of the text under names that speak of threads, and of products. */
  threadSize = 0
  productSize = 0
  readonly places: Place[] = []
  readonly facts: LineFacts[] = []
  readonly layout: Layout
  readonly genre: number
  readonly titleLine: number
  /** The line that opens as the page's description does, or -1. */
  readonly describedLine: number
  /** The box with the most prose and the least else. */
  readonly densest: Box
  /** The text in the largest list of records that is no menu. */
  largestList = 0

  constructor(layout: Layout, metadata: Metadata, names: NameModel, titleLine: number) {
    this.layout = layout
    this.genre = genreOf(metadata)
    for (const { size, linkSize, stops, pauses, currencies, owner } of layout.lines) {
      const plain = size - linkSize
      this.size.push(size)
      this.linkSize.push(linkSize)
      this.prose.push(plain >= PROSE_SIZE && (stops + pauses > 0 || owner.roles & Role.code) ? plain : 0)
      this.prices.push(currencies > 0 && size < PROSE_SIZE ? 1 : 0)
    }
    this.titleLine = titleLine
    const { opening } = TextMeasure.of(metadata.description?.slice(0, 100) ?? '')
    this.describedLine = opening === 0 ? -1 : layout.lines.findIndex((line) => line.opening === opening)
    this.densest = bestBox(
      layout,
      (box) => 1.5 * this.prose.of(box) - 0.5 * (this.size.of(box) + this.linkSize.of(box)),
    )
    this.placeBoxes(names)
    this.findRecords()
    this.gatherFacts()
  }

  private placeBoxes(names: NameModel): void {
    const { places, titleLine } = this
    const total = this.size.all || 1
    const byClass = new Map<number, Naming>()
    for (const box of this.layout.boxes) {
      const outer = box.parent && places[box.parent.index]
      const naming = names.read(box.node, byClass, hasSlug(box, this.layout.lines[box.first]))
      const name = names.score(box.node, naming) * nameRelevance(this.size.of(box) / total)
      const outerShare = outer ? this.size.of(outer.box) / total : 0
      const family = outer ? childFamily(outer.family, box, naming.kind) : new Family()
      const hasTitle = box.first <= titleLine && titleLine < box.end
      if (family.boxes++ === 0) family.first = box.first
      family.boxSize += this.size.of(box)
      family.boxLines += box.end - box.first
      places.push({
        box,
        family,
        wider: outer && (outer.box.end - outer.box.first > box.end - box.first ? outer : outer.wider),
        part: outerShare >= 0.05 ? outer : outer?.part,
        region: outerShare >= 0.25 ? outer : outer?.region,
        record: undefined,
        name,
        nameSum: name + (outer?.nameSum ?? 0),
        nameMin: Math.min(name, outer?.nameMin ?? 0),
        nameMax: Math.max(name, outer?.nameMax ?? 0),
        topics: (outer?.topics ?? 0) | (hasTitle || this.size.of(box) > 0.9 * total ? 0 : naming.topics),
        withTitle: !outer || hasTitle ? box : outer.withTitle,
      })
    }
  }

  private findRecords(): void {
    for (const place of this.places) {
      const { box, family } = place
      const outer = box.parent && this.places[box.parent.index]?.record
      place.record = isRecord(place, outer, this.size.of(box)) ? place : outer
      if (place.record === place && place.nameSum > -1) this.largestList = Math.max(this.largestList, family.boxSize)
    }
  }

  private gatherFacts(): void {
    const { layout, places } = this
    const texts = new Map<number, { count: number }>()
    let section = { cue: 0, level: 0, end: 0 }
    let heading = -1
    layout.lines.forEach((line, at) => {
      const place = places[line.owner.index]
      const family = places[line.block.index]?.family
      if (!place || !family) return
      this.ownProse.push(place.topics & COMMENTS ? 0 : this.prose.between(at, at + 1))
      if (place.topics & THREAD) this.threadSize += line.size
      if (place.topics & PRODUCT) this.productSize += line.size
      family.lines++
      family.size += line.size
      family.linkSize += line.linkSize
      let repeats = texts.get(line.hash)
      if (!repeats) texts.set(line.hash, (repeats = { count: 0 }))

      const { level } = line.owner
      const end = mayBeLabel(line) ? endOfSection(place, at, level > 0) : at
      const cue = end > at + (level > 0 ? 0 : 1) ? cueOf(layout.textOf(line)) : 0
      if (at >= section.end || (level > 0 && level <= section.level && line.linkSize === 0)) section.cue = 0
      if (cue > 0 && (level > 0 || section.cue === 0)) {
        section = { cue, level: level || 6, end }
      }
      this.facts.push({
        line,
        place,
        family,
        cue,
        sectionCue: section.cue,
        heading,
        repeatsBefore: repeats.count++,
        repeats,
      })
      if (level > 0) heading = at
    })
  }
}

/** Within a record, only a much longer list that is most of its text takes over: the cards in the rows of a grid. */
function isRecord({ box, family }: Place, outer: Place | undefined, size: number): boolean {
  const { boxes, boxLines, boxSize } = family
  if (boxes < 3 || box.end - box.first < 2 || boxLines < 2 * boxes || size >= boxSize / 2) return false
  return !outer || (boxes > 2.5 * outer.family.boxes && boxSize > 0.6 * outer.family.boxSize && boxLines >= 3 * boxes)
}

/** Manuals make ids of their headings, and a section on cookies is no cookie banner. */
function hasSlug({ node, level }: Box, opening: Line | undefined): boolean {
  if (!opening?.owner.level) return false
  const id = node.attribute('id')
  return (
    id !== undefined &&
    (level > 0 || node.name === 'section' || node.classKey === 0) &&
    TextMeasure.of(id).hash === opening.hash
  )
}

const mayBeLabel = ({ size, linkSize, owner }: Line): boolean =>
  size <= MAX_CUE_SIZE && linkSize === 0 && !(owner.roles & (Role.navigation | Role.code | Role.control))

/** A heading governs the rest of the box around it. A plain label does only when it opens that box. */
function endOfSection(place: Place, at: number, isHeading: boolean): number {
  let around: Place | undefined = place
  while (around && around.box.end <= at + 1) around = around.wider
  return around && (isHeading || around.box.first === at) ? around.box.end : at + 1
}

function childFamily(parent: Family, { node: { name } }: Box, kind: number): Family {
  const key = (kind + name.charCodeAt(0) * 961 + name.charCodeAt(name.length - 1) * 31 + name.length) & 0x3fffffff
  let family = parent.firstChild
  for (let tried = 0; family && tried < MAX_KINDS_OF_CHILD; tried++, family = family.nextSibling) {
    if (family.key === key) return family
  }
  family = new Family()
  family.key = key
  family.nextSibling = parent.firstChild
  return (parent.firstChild = family)
}

/** The innermost box with the highest score. */
export function bestBox({ boxes, root }: Layout, score: (box: Box) => number): Box {
  let best = root
  let bestScore = -Infinity
  for (const box of boxes) {
    const own = score(box)
    if (own >= bestScore && box.node.isBlock) {
      best = box
      bestScore = own
    }
  }
  return best
}
