import type { HtmlNode } from '../../html/tree.ts'
import type { Box, Line } from '../box.ts'
import { dateIn, fullDateIn } from '../dates.ts'
import { Topic } from '../names.ts'
import { Role } from '../roles.ts'
import { linksToProfile, type Marks, MAX_NAME_SIZE, squeezed } from './marks.ts'
import type { Post } from './posts.ts'

/** Such a line, and the name after it, are about the user or about a later change. */
const NOT_POSTED =
  /\b(?:edit(?:ed)?|modified|joined|join date|regist\w+|since|last (?:seen|active|visit|post|reply))\b|注册|最后|编辑/i
const CONTROL = /^(?:re:|#)|\b(?:\d+|vote|reply|quote|share|report|like|permalink|member|posts)\b|回复|引用|举报|楼/i
/** Of a link to a profile that is named as the author's. */
const TOP_RANK = 8
const COUNT = '[-−+]?\\d[\\d,.]*[km万]?'
const SCORE_ALONE = new RegExp(`^(${COUNT})(?: ?(?:points?|(?:up)?votes?|likes?))?$`, 'i')
const SCORE_IN_WORDS = new RegExp(
  `(?:^|\\s)(${COUNT}) ?(?:points?|upvotes?|likes?|人?赞同)(?![a-z])|^赞同 ?(${COUNT})`,
  'i',
)
const ACCEPTED_NAME =
  /(?:^|[\s_-])(?:accepted[-_]?(?:answer|solution)?|best[-_]?answer|is-?(?:solution|answer)|solution|answer[-_]best)(?:\s|$)/i
const ACCEPTED_LABEL =
  /^\W*(?:(?:accepted|best|chosen) (?:answer|solution)|accepted|solution|marked as answer|已采纳|最佳答案|ベストアンサー)\W*$/i

/** What a post says about itself: its author, date, score and accepted mark, as far as it has them. */
export function headOf(marks: Marks, beside: readonly Line[], nodes: readonly HtmlNode[] = []): string[] {
  const stated = (...names: string[]) => nodes.flatMap((node) => names.flatMap((name) => node.attribute(name) || []))
  const lines = beside.map((line) => ({ line, text: marks.textOf(line), boxes: marks.boxesAt[line.at] ?? [] }))
  const score = scoreIn(lines) ?? stated('data-score', 'score').find((value) => SCORE_ALONE.test(value))
  const isAccepted =
    stated('class', 'itemprop').some((name) => ACCEPTED_NAME.test(name)) ||
    lines.some(({ line, text }) => line.original.copies === 1 && ACCEPTED_LABEL.test(text))
  const author = authorIn(lines) ?? stated('data-author', 'author')[0]?.slice(0, MAX_NAME_SIZE)
  return [author, postedIn(lines), score && `score ${score}`, isAccepted && 'accepted'].flatMap((part) => part || [])
}

/** The elements from a post's body up to its frame. */
export function framesOf({ body, frame }: Post): HtmlNode[] {
  const nodes: HtmlNode[] = []
  for (let box: Box | undefined = body; box && box.depth >= frame.depth; box = box.parent) nodes.push(box.node)
  return nodes
}

export interface Said {
  readonly line: Line
  readonly text: string
  readonly boxes: readonly Box[]
}

function authorIn(lines: readonly Said[]): string | undefined {
  let best: string | undefined
  let bestRank = 0
  lines.forEach(({ line, text, boxes }, at) => {
    if (bestRank === TOP_RANK) return
    const isEditor = /^(?:last )?edited\b/i.test(text) || /^edited\b/i.test(lines[at - 1]?.text ?? '')
    const consider = (name: string, rank: number) => {
      // One letter stands in for an avatar.
      if (rank <= bestRank || name.length < 2 || !/\p{L}|^\d{4}/u.test(name) || dateIn(name)) return
      best = name.replace(/^(?:by |[-–—] ?)| ?(?:says|said|wrote)?[:：]$/gi, '')
      bestRank = rank
    }
    for (const box of boxes) {
      if (box.size > MAX_NAME_SIZE || box.end > line.at + 1 || box.roles & Role.control) continue
      const isLink = box.node.name === 'a'
      const isNamed = (box.ownTopics | (isLink ? box.topics : 0)) & Topic.author
      const rank = (linksToProfile(box) ? 4 : 0) + (isNamed ? 3 : 0) + (isLink ? 1 : 0)
      // A link that most posts have is a control.
      if (rank > 1 || (rank > 0 && at < 2 && !CONTROL.test(text)))
        consider(squeezed(box.node.text), isEditor ? 0.5 : rank)
    }
    if (line.size <= MAX_NAME_SIZE && line.roles & Role.bold && !line.endsInStop) consider(text, 0.8)
    // For want of any mark, it is the short line just above the date.
    const isAboveDate =
      bestRank === 0 && line.size <= MAX_NAME_SIZE && lines[at + 1]?.line.digits && dateIn(lines[at + 1]?.text ?? '')
    if (isAboveDate && !line.endsInStop && !(line.roles & Role.control) && !CONTROL.test(text)) consider(text, 0.6)
  })
  return best
}

function postedIn(lines: readonly Said[]): string | undefined {
  let inProfile: string | undefined
  for (const { line, text, boxes } of lines) {
    if (line.digits === 0 && !boxes.some(({ roles }) => roles & Role.time)) continue
    const written = dateIn(text)
    if (NOT_POSTED.test(written ? text.slice(0, text.indexOf(written)) : text)) continue
    const exact = boxes.map(({ node }) =>
      fullDateIn(node.attribute('datetime') ?? (written && node.attribute('title')) ?? ''),
    )
    const date = exact.find(Boolean) ?? written
    if (date && !(line.owner.topics & Topic.person && !(line.owner.topics & Topic.date))) return date
    inProfile ??= date
  }
  return inProfile
}

function scoreIn(lines: readonly Said[]): string | undefined {
  for (const { line, text, boxes } of lines) {
    if (line.digits === 0 || (line.owner.topics & Topic.person && !(line.owner.topics & Topic.score))) continue
    const counts = boxes.flatMap(({ node, topics }) => {
      const isVotes = topics & Topic.score && !/reputation|karma/i.test(node.classes.text)
      return (isVotes && SCORE_ALONE.exec(squeezed(node.text))?.[1]) || []
    })
    // Some sites hold the score as it would be after each vote, lowest first.
    const count = counts[counts.length >> 1] ?? SCORE_IN_WORDS.exec(text)?.slice(1).find(Boolean)
    if (count) return count
  }
  return undefined
}
