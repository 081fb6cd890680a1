import type { Metadata } from '../html/metadata.ts'
import { TextMeasure } from '../html/text-measure.ts'
import { lazyPattern } from '../lazy-pattern.ts'
import type { Box, Line } from './box.ts'
import { fullDateIn, isMonthOrDay } from './dates.ts'
import type { PageLines } from './page-lines.ts'
import { Role } from './roles.ts'

/** A byline is short, and within a few lines of the title. */
const MAX_BYLINE_SIZE = 160
const REACH = [1, 2, 3, 4, -1]
const MAX_NAME_WORDS = 5

const CREDIT = /^(?:(?:[Ww]ritten |[Pp]osted )?(?:[Bb]y|BY)|[Vv]on|[Pp]ar|[Pp]or|Authors?):? /
const namesPattern = lazyPattern(() => /^(?:\p{Lu}[\p{L}.'’-]*(?:,? (?:and |& |und |de |van |von )?|$)){1,8}/u)
const UNSPACED_CREDIT = /(?:作者|记者|記者|著者|執筆|^文) ?[:：/／] ?([^\s:：|/\d]{2,12})(?!\S)/
const AUTHOR_NAME = /author|byline|nickname/i
/** What sites put where a name belongs, for want of one. */
const NO_NAME =
  /^(?:admin\w*|editor\w*|staff|team|author|user|guest|unknown|anonymous|none|null|undefined|webmaster|redaktion|by|follow|share|佚名|管理员|本站|小编|未知)$|\b(?:admin|correspondent|editors?|reporter|writer)$|[@<>{}|]|\.(?:com|net|org|cn|de|io)\b|\d{3}|\b(?:about|posts?|view|updated|published|read|comments?)\b/i

/** The author and the date, where the page states them and the kept lines by the title do not show them already. */
export function findByline(page: PageLines, titleLine: number, isKept: Uint8Array, metadata: Metadata): string[] {
  let author = asName(metadata.author, metadata)
  let { date } = metadata
  let shown = ''
  for (const step of titleLine < 0 ? [] : REACH) {
    const line = page.lines[titleLine + step]
    if (!line || line.size > MAX_BYLINE_SIZE || line.roles & (Role.navigation | Role.control)) continue
    const text = page.textOf(line).replace(/\s+/g, ' ').trim()
    if (isKept[line.at]) shown += `${text}\n`
    author ??= asName(authorOn(line, text), metadata)
    if (line.digits > 0 && !line.endsInStop) date ??= fullDateIn(text)
  }
  return [author && !shown.includes(author) && author, date && !fullDateIn(shown) && date].flatMap((part) => part || [])
}

function authorOn({ owner, block }: Line, text: string): string | undefined {
  const credited = CREDIT.test(text)
    ? namesPattern().exec(text.replace(CREDIT, ''))?.[0]
    : UNSPACED_CREDIT.exec(text)?.[1]
  const isNamed = ({ node }: Box) => AUTHOR_NAME.test(`${node.classes.text} ${node.attribute('rel')}`)
  return credited ?? (isNamed(owner) || isNamed(block) ? owner.node.text : undefined)
}

/** The names of people or of an agency; not a sentence, a placeholder, or the site's own name once more. */
function asName(stated: string | undefined, { url, titles }: Metadata): string | undefined {
  const name = stated
    ?.replace(/\s+/g, ' ')
    .trim()
    .replace(/^by:? |,$/gi, '')
  if (
    !name ||
    name.length > 100 ||
    NO_NAME.test(name) ||
    isMonthOrDay(name) ||
    !/^\p{L}/u.test(name) ||
    /[!?:：。，]/.test(name)
  )
    return undefined
  if (name.split(/,| and | & /).some((each) => each.trim().split(' ').length > MAX_NAME_WORDS)) return undefined
  const { hash } = TextMeasure.of(name)
  const isHost = URL.parse(url)
    ?.hostname.split('.')
    .some((label) => TextMeasure.of(label).hash === hash)
  return isHost || titles.some((title) => title.endsWith(name)) ? undefined : name
}
