import type { Box, Line } from './box.ts'
import { Cue } from './cues.ts'
import { Genre } from './genre.ts'
import { Topic } from './names.ts'
import { Role } from './roles.ts'
import type { LineRange } from './running-total.ts'
import type { Survey } from './survey.ts'

const MAX_FEATURES = 160

/** One line's features. Trees only compare them, so none needs scaling. */
export class Row {
  readonly values = new Float32Array(MAX_FEATURES)
  /** Filled by the first line that is described, since every line has the same features in the same order. */
  readonly names: string[] = []
  length = 0

  add(name: string, value: number): void {
    if (this.length === this.names.length) this.names.push(name)
    this.values[this.length++] = value
  }

  flag(name: string, isSet: number | boolean): void {
    this.add(name, isSet ? 1 : 0)
  }
}

export const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0)

/** Lines before a range are negative, those after it positive, and those in it 0. */
export const distanceFrom = ({ first, end }: LineRange, at: number): number =>
  at < first ? at - first : Math.max(0, at - end + 1)

const NOT_STATED = -1e6

/**
 * Describes a line by its text, its neighbours, the boxes around it and its page.
 * The weights hold these names, and a test fails unless they match. Whoever changes what a feature means renames it.
 */
export function describeLine(survey: Survey, line: Line, row: Row): void {
  row.length = 0
  describeText(line, row)
  describeRoles(line, row)
  describeNames(line.owner, row)
  describePosition(survey, line, row)
  describeNeighbours(survey, line, row)
  describeKin(survey, line, row)
  describeBoxes(survey, line.owner, row)
  describePage(survey, row)
}

function describeText(line: Line, row: Row): void {
  const { size, sectionCue } = line
  row.add('size', size)
  row.add('linkShare', line.linkSize / size)
  row.add('stopShare', line.stops / size)
  row.add('digitShare', line.digits / size)
  row.add('symbolShare', line.symbols / size)
  row.flag('endsInStop', line.endsInStop)
  row.flag('followsPicture', line.followsPicture)
  row.flag('underOtherPagesCue', sectionCue === Cue.otherPages)
  row.flag('underCue', sectionCue !== 0 && sectionCue !== Cue.sources)
  row.add('linesFromHeadline', line.linesFromHeadline)
  row.flag('isCopy', line.original !== line)
  row.add('copies', line.original.copies)
}

function describeRoles({ roles, owner, block }: Line, row: Row): void {
  row.add('headingLevel', owner.level || 7)
  row.flag('isParagraph', block.node.name === 'p')
  row.flag('inMain', roles & Role.main)
  row.flag('inArticle', roles & Role.article)
  row.flag('inFurniture', roles & (Role.navigation | Role.footer | Role.aside | Role.dialog))
  row.flag('inList', roles & Role.list)
  row.flag('inTable', roles & Role.table)
  row.flag('isEmphasised', roles & (Role.bold | Role.italic))
  row.flag('inCaption', roles & Role.figure || owner.topics & Topic.caption)
}

function describeNames({ name, nameSum, nameMin, nameMax, topics }: Box, row: Row): void {
  row.add('name', name)
  row.add('nameSum', nameSum)
  row.add('nameMin', nameMin)
  row.add('nameMax', nameMax)
  row.flag('namedComments', topics & Topic.comments)
  row.flag('namedAside', topics & (Topic.related | Topic.person | Topic.reviews))
  row.flag('namedDetails', topics & Topic.details)
  row.flag('namedFurniture', topics & (Topic.smallPrint | Topic.popup | Topic.menu))
}

function describePosition(survey: Survey, { at, owner, block }: Line, row: Row): void {
  const { size, linkSize, ownProse, titleLine, describedLine, densest, paragraphs, opening } = survey
  const { withTitle } = owner
  row.add('position', size.before(at) / size.all)
  row.add('prosePosition', ratio(ownProse.before(at), ownProse.all))
  row.add('proseAfter', ownProse.all - ownProse.before(at + 1))
  row.add('linesFromTitle', titleLine < 0 ? NOT_STATED : at - titleLine)
  row.add('proseFromTitle', ownProse.between(titleLine, at))
  row.add('linksFromTitle', titleLine < 0 ? NOT_STATED : linkSize.between(titleLine, at))
  row.add('titleBoxShare', withTitle.size / size.all)
  row.add('titleBoxProseShare', ratio(ownProse.of(withTitle), ownProse.all))
  row.add('depthBelowTitleBox', block.depth - withTitle.depth)
  row.add('titleBoxBelowDensest', withTitle.depth - densest.depth)
  row.add('linesFromDescribed', describedLine < 0 ? NOT_STATED : at - describedLine)
  row.add('articleWithTitle', owner.article ? Number(owner.article.holds(titleLine)) : -1)
  row.add('articleProseShare', owner.article ? ratio(ownProse.of(owner.article), ownProse.all) : -1)
  row.add('linesFromOpening', opening ? distanceFrom(opening.block.parent ?? opening.block, at) : NOT_STATED)
  row.flag('isLikeOpening', opening?.block.family === block.family)
  row.add('linesFromDensest', distanceFrom(densest, at))
  row.add('depthBelowDensest', block.depth - densest.depth)
  row.add('linesFromParagraphs', distanceFrom(paragraphs, at))
  row.add('depthBelowParagraphs', block.depth - paragraphs.depth)
}

function describeNeighbours({ size, linkSize, prose }: Survey, { at }: Line, row: Row): void {
  row.add('sizeAbove', size.between(at - 1, at))
  row.add('sizeBelow', size.between(at + 1, at + 2))
  row.add('proseAbove', prose.between(at - 4, at))
  row.add('linkShareAbove', ratio(linkSize.between(at - 3, at), size.between(at - 3, at)))
  row.add('linkShareBelow', ratio(linkSize.between(at + 1, at + 4), size.between(at + 1, at + 4)))
}

function describeKin(survey: Survey, { block: { family }, owner: { record } }: Line, row: Row): void {
  const total = survey.size.all
  row.add('familyLines', family.lines)
  row.add('familyShare', family.size / total)
  row.add('familyLineSize', family.size / family.lines)
  row.add('familyLinkShare', family.linkSize / family.size)
  row.add('familyProseShare', ratio(family.prose, survey.paragraphs.prose))
  row.add('records', record ? record.family.boxes : -1)
  row.add('recordsShare', record ? record.family.boxSize / total : -1)
  row.add('recordsShareOfLargest', record ? ratio(record.family.boxSize, survey.largestList) : -1)
  row.add('proseBeforeRecords', record ? survey.ownProse.between(survey.titleLine, record.family.first) : -1)
  row.add('recordPrices', record ? survey.prices.of(record) : -1)
}

function describeBoxes({ size, linkSize, prose, ownProse }: Survey, owner: Box, row: Row): void {
  const near = owner.wider ?? owner
  const far = near.wider ?? near
  const part = owner.part ?? owner
  row.add('nearShare', near.size / size.all)
  row.add('nearLineSize', near.size / (near.end - near.first))
  row.add('nearLinkShare', linkSize.of(near) / near.size)
  row.add('nearProseShare', ratio(ownProse.of(near), ownProse.all))
  row.add('nearPictures', near.pictures / (near.end - near.first))
  row.add('nearName', near.name)
  row.add('farLinkShare', linkSize.of(far) / far.size)
  row.add('farProseShare', ratio(ownProse.of(far), ownProse.all))
  row.add('partLineSize', part.size / (part.end - part.first))
  row.add('partLinkShare', linkSize.of(part) / part.size)
  row.add('partProseDensity', prose.of(part) / part.size)
  row.add('partProseShare', ratio(ownProse.of(part), ownProse.all))
}

function describePage(survey: Survey, row: Row): void {
  const { size, ownProse, genre } = survey
  row.flag('isArticle', genre & Genre.article)
  row.flag('isProduct', genre & Genre.product)
  row.flag('isThread', genre & Genre.thread)
  row.flag('isList', genre & (Genre.list | Genre.home))
  row.flag('isManual', genre & Genre.manual)
  row.add('pageThreadShare', survey.threadSize / size.all)
  row.add('pageProductShare', survey.productSize / size.all)
  row.add('pageListShare', survey.largestList / size.all)
  row.add('pageProse', ownProse.all)
  row.add('pageProseDensity', ownProse.all / size.all)
  row.add('paragraphsProseShare', ratio(survey.paragraphs.prose, ownProse.all))
}
