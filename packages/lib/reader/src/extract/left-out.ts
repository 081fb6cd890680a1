import { Topic } from './names.ts'
import { Role } from './roles.ts'
import type { RunningTotal } from './running-total.ts'
import type { Survey } from './survey.ts'

const NOT_A_COMMENT = Role.form | Role.navigation | Role.aside | Role.dialog | Role.link
/** A line that the model gave this chance, and that reads as a paragraph, may have been content. */
const FAIR_CHANCE = 0.15
const MIN_PARAGRAPH_SIZE = 100
/** Such paragraphs are worth a note when they come to this share of what was kept. */
const NOTABLE_SHARE = 0.3

/** Each comment has a box of each kind, such as `comment` and `comment-body`, so the commonest kind counts them.
 * Where only their list is named, its items do. */
export function countComments(survey: Survey, kept: RunningTotal): number {
  const { page, commentSize, titleLine, linkSize, prose } = survey
  if (commentSize === 0) return 0
  const counts = new Map<number, number>()
  let most = 0
  let items = 0
  for (const box of page.boxes) {
    const { first, end, size, topics, ownTopics, roles, node } = box
    const isItem = node.name === 'li' && topics & Topic.comments
    if (
      !(ownTopics & Topic.comments || isItem) ||
      first <= titleLine ||
      (end - first < 2 && !box.node.isBlock) ||
      roles & NOT_A_COMMENT
    )
      continue
    if (topics & (Topic.menu | Topic.related) || kept.of(box) > size / 2 || linkSize.of(box) > 0.8 * size) continue
    if (kept.before(first) === 0 || box.pictures + prose.of(box) + (page.lines[end - 1]?.stops ?? 0) === 0) continue
    if (!(ownTopics & Topic.comments)) {
      items++
      continue
    }
    const key = box.family.key + box.node.name.length
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    // A single box is more often the form, or a heading that counts comments which a script will load.
    if (count > 1 || /(?:^|\s)comment(?:\s|$)/.test(box.node.classes.text)) most = Math.max(most, count)
  }
  return most || items
}

export function countParagraphs({ page, ownProse }: Survey, chances: Float32Array, kept: RunningTotal): number {
  let count = 0
  let size = 0
  for (let at = 0; at < page.lines.length; at++) {
    if ((chances[at] ?? 0) < FAIR_CHANCE || kept.between(at, at + 1) > 0) continue
    const own = ownProse.between(at, at + 1)
    if (own < MIN_PARAGRAPH_SIZE) continue
    count++
    size += own
  }
  return count > 1 && size >= NOTABLE_SHARE * kept.all ? count : 0
}
