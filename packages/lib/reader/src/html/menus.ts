const MIN_LINKS = 8

const signs = (name: string, more = '') =>
  new RegExp(`<(?:/?${name}|a|h1|main|article|pre|style|script|template|noscript${more})[\\s>]`, 'gi')

/** For each tag that holds a site's menus, the tags that tell whether it is one. */
const SIGNS = new Map([
  ['nav', signs('nav')],
  ['header', signs('header', '|h2|time')],
  ['footer', signs('footer')],
])

/** Inside these, such a tag belongs to the content. */
export const CONTENT_TAGS = new Set(['main', 'article', 'blockquote', 'figure', 'li', 'td'])

export interface Menu {
  /** Where its end tag starts. */
  readonly end: number
  /** The source of the styles and scripts in it, which may concern the rest of the page. */
  readonly head: string
}

/**
 * Looks ahead from a start tag, and says whether it opens a menu beyond doubt: many links, and no sign of content.
 * Menus are many of a page's elements, so it pays not to parse them.
 */
export function menuAt(html: string, name: string, from: number): Menu | undefined {
  const next = SIGNS.get(name)
  let links = 0
  let depth = 1
  let head = ''
  let hasInertPart = false
  if (!next) return undefined
  next.lastIndex = from
  while (next.test(html)) {
    // Only a link's tag is this short.
    if (html[next.lastIndex - 3] === '<') {
      links++
      continue
    }
    const start = html.lastIndexOf('<', next.lastIndex - 1)
    const tag = html.slice(start + 1, next.lastIndex - 1).toLowerCase()
    if (tag === name) depth++
    else if (tag === `/${name}`) {
      if (--depth === 0) return links >= MIN_LINKS ? { end: start, head } : undefined
    } else if (tag === 'template' || tag === 'noscript') hasInertPart = true
    // Only a parse can tell whether a style after one of those holds for the page.
    else if (tag === 'script' || (tag === 'style' && !hasInertPart)) {
      const end = html.indexOf(`</${tag}>`, start)
      if (end < 0) break
      head += html.slice(start, (next.lastIndex = end + tag.length + 3))
    } else break
  }
  return undefined
}
