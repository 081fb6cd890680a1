import type { HtmlNode } from '../html/tree.js'
import type { Line } from './layout.js'
import { topicBits } from './names.js'
import { Role } from './roles.js'
import type { Place, Survey } from './survey.js'

const MIN_TEASERS = 4
const MAX_TEASER_SIZE = 400
/** A link this long is a headline or a product's name, not a user's name or a date. */
const MIN_HEADLINE_SIZE = 12
const POSTS = topicBits('thread', 'comments')

/** The images of teasers for other pages. On a listing they are more than half of the tokens, and say nothing new. */
export function findThumbnails(survey: Survey): HtmlNode[] {
  const images: HtmlNode[] = []
  const collect = (node: HtmlNode): void => {
    if (node.name === 'img') images.push(node)
    for (let child = node.first; child; child = child.next) collect(child)
  }
  let end = 0
  for (const place of survey.places) {
    if (place.box.first < end || !isTeaser(survey, place)) continue
    collect(place.box.node)
    end = place.box.end
  }
  return images
}

function isTeaser({ layout, size, prices }: Survey, { box, family, topics }: Place): boolean {
  if (box.pictures === 0 || family.boxes < MIN_TEASERS || topics & POSTS || box.roles & Role.figure) return false
  if (size.of(box) > MAX_TEASER_SIZE || family.boxSize > MAX_TEASER_SIZE * family.boxes) return false
  if (box.node.name === 'p' || !box.node.isBlock)
    return (box.roles & Role.link) !== 0 && size.of(box) >= MIN_HEADLINE_SIZE
  const isHeadline = ({ size, linkSize, owner }: Line) =>
    linkSize === size && (size >= MIN_HEADLINE_SIZE || owner.level > 0)
  return prices.of(box) > 0 || layout.lines.slice(box.first, box.end).some(isHeadline)
}
