import { Cue, cueOf } from './cues.js'
import type { Line } from './layout.js'
import { topicBits } from './names.js'
import type { Place } from './places.js'
import { Role } from './roles.js'
import type { Survey } from './survey.js'

/** A legal line or an appeal is a sentence or two. A longer text that has such words is about them. */
const MAX_NOTICE_SIZE = 200
const MAX_APPEAL_SIZE = 90
const MAX_MENU_ITEM_SIZE = 24
const MIN_LINKS_IN_BAR = 3
const SMALL_PRINT = topicBits('smallPrint')

const isLinks = ({ size, linkSize }: Line): boolean => linkSize > 0.6 * size

/** Drops the menus and banners above the title, and the link bars, appeals and small print after the content. */
export function trimEdges(survey: Survey, isKept: boolean[]): void {
  const start = isKept.indexOf(true, survey.titleLine + 1)
  if (start < 0) return
  trimStart(survey, isKept)
  trimEnd(survey, isKept, start)
}

function trimStart({ facts, titleLine }: Survey, isKept: boolean[]): void {
  let followsText = false
  for (const { at, line, place, sectionCue } of facts) {
    if (at >= titleLine) return
    const isBanner = line.owner.roles & Role.dialog || place.topics & SMALL_PRINT || sectionCue === Cue.smallPrint
    if (isBanner || (isLinks(line) && !followsText)) isKept[at] = false
    followsText ||= isKept[at] === true && line.endsInStop
  }
}

function trimEnd(survey: Survey, isKept: boolean[], start: number): void {
  const { facts, layout } = survey
  const end = endOfHome(survey, start, isKept)
  for (let at = isKept.lastIndexOf(true); at > start; at = isKept.lastIndexOf(true, at - 1)) {
    const last = facts[at]
    if (!last) return
    const { line, place, sectionCue } = last
    // A heading goes with the box that it opens.
    if (line.owner.level > 0 && line.linkSize === 0 && place.wider?.box.first === at) {
      isKept[at] = false
      continue
    }
    const isOwn = line.owner.roles & (Role.main | Role.article)
    if (line.owner.roles & (Role.code | Role.quote | Role.bold) && !isLinks(line)) return
    const cue = line.size <= MAX_NOTICE_SIZE ? cueOf(layout.textOf(line)) : 0
    const isAppeal = (cue === Cue.appeal || cue === Cue.otherPages) && line.size <= MAX_APPEAL_SIZE
    const teasers = sectionCue === Cue.otherPages ? place.record?.family : undefined
    if (teasers && survey.prose.between(start, teasers.first) > Math.max(MAX_NOTICE_SIZE, teasers.boxSize / 2)) {
      isKept.fill(false, facts[teasers.first - 1]?.cue === sectionCue ? teasers.first - 1 : teasers.first, at + 1)
      continue
    }
    if (isOwn || at < end) {
      if (!isAppeal || !isLinks(line) || line.owner.roles & (Role.table | Role.list)) return
    } else if (cue === Cue.smallPrint) isKept.fill(false, footerOf(survey, place, end, at), at)
    else if (!isAppeal && !(isLinks(line) && (line.links >= MIN_LINKS_IN_BAR || sectionCue === Cue.otherPages))) return
    isKept[at] = false
  }
}

/** Where the box around the first kept paragraph ends. What stands in that box is the author's. */
function endOfHome({ facts, layout }: Survey, start: number, isKept: readonly boolean[]): number {
  const middle = (start + isKept.lastIndexOf(true)) / 2
  const opening = facts.slice(start, middle + 1).find(({ at, line }) => isKept[at] && line.endsInStop) ?? facts[start]
  const parent = opening?.line.block.parent
  return parent && parent !== layout.root ? parent.end : start + 1
}

/** The first line of the widest box that has this small print, and above it little but short links. */
function footerOf({ size, linkSize }: Survey, place: Place, floor: number, at: number): number {
  let first = at
  for (let around = place.wider; around && around.box.first >= floor; around = around.wider) {
    const above = size.between(around.box.first, at)
    if (above > MAX_MENU_ITEM_SIZE * (at - around.box.first) + MAX_NOTICE_SIZE) break
    if (linkSize.between(around.box.first, at) > above / 3) first = around.box.first
  }
  return first
}
