import { decodeHTMLStrict } from 'entities/decode'

const INLINE_ELEMENTS = 'a|abbr|b|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|time|u|wbr'
const BLOCK_ELEMENTS =
  'article|aside|blockquote|body|br|button|center|dd|details|div|dl|dt|figcaption|figure|footer|form|h[1-6]|head|header|hr|html|' +
  'iframe|img|input|label|li|link|main|meta|nav|ol|p|pre|script|section|style|summary|svg|table|tbody|td|th|thead|title|tr|ul'
const ATTRIBUTES = String.raw`\s+[\w:-]+=[^<>]*`
const TAG = new RegExp(`<(/?)(?:(${INLINE_ELEMENTS})|(${BLOCK_ELEMENTS}))(${ATTRIBUTES}|\\s?/)?>`, 'gi')
const NOT_TEXT = /<!--[^]*?-->|<(script|style)\b[^<>]*>[^]*?<\/\1>/gi

/** Split by this, a text has its prose at every third position. */
const CODE = /```(?:[\w+#-]*\n)?([^]*?)(?:```|$)|`([^`\n]+)`/
/** A rule runs only on text that has its sign: most snippets have none, and `includes` is far cheaper than a pattern. */
const MARKDOWN: readonly (readonly [sign: string, pattern: RegExp, kept: string])[] = [
  ['![', /!\[[^[\]]*\]\((?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)/g, ''],
  ['](', /\[([^[\]]*)\]\((?:https?:|\.{0,2}\/|#)(?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)/g, '$1'],
  ['**', /(?<![\w*])(\*{2,3})(?![\s*])([^*\n]+)(?<![\s(])\1(?![\w*])/g, '$2'],
  ['^[', /\^\[\d+\]\^/g, ''],
  ['# ', /^#{1,6} |(?<= )#{2,6} /gm, ''],
  ['---', /^[-|: ]{3,}$/gm, ''],
]

/** Soft hyphens, zero-width spaces, direction overrides and Unicode tags. */
const INVISIBLE = /[\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g
/** Control characters, and every space but the plain one. */
const BREAKS = /[\0-\x1f\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g
/** Markup rarely takes more than this many characters for one of text. It also bounds the work on a huge input. */
const MARKUP_FACTOR = 6

/** One line of at most `limit` characters, without HTML, entities or Markdown. `a < b` and `Vec<T>` stay. */
export function plainText(written: string, limit: number): string {
  const text = shorten(written.trim(), limit * MARKUP_FACTOR)
  const unmarked = text.includes('`')
    ? text
        .split(CODE)
        .map((piece, at) => (at % 3 === 0 ? withoutMarkup(piece) : piece))
        .join('')
    : withoutMarkup(text)
  const line = decodeHTMLStrict(unmarked).replace(INVISIBLE, '').replace(BREAKS, ' ').replace(/  +/g, ' ')
  return shorten(line.trim(), limit)
}

function withoutMarkup(written: string): string {
  let text = written.includes('<') ? withoutTags(written.replace(NOT_TEXT, ' ')) : written
  for (const [sign, pattern, kept] of MARKDOWN) if (text.includes(sign)) text = text.replace(pattern, kept)
  return text
}

/** A bare opening tag that nothing closes is usually the subject, as in "the <div> element" or `Box<B>`. */
function withoutTags(text: string): string {
  const lower = text.toLowerCase()
  return text.replace(TAG, (tag, closing?: string, inline?: string, block?: string, rest?: string, at = 0) => {
    const name = (inline ?? block ?? '').toLowerCase()
    const opensText = tag === `<${name}>` && /[\w<]/.test(text.charAt(at + tag.length))
    const isMarkup = closing || rest || opensText || name === 'br' || lower.includes(`</${name}>`, at)
    if (!isMarkup) return tag
    return inline ? '' : ' '
  })
}

/** Cuts at a space if one is near, and never inside a surrogate pair. */
function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  const space = text.lastIndexOf(' ', limit - 1)
  return `${text.slice(0, space > limit * 0.9 ? space : limit - 1).replace(/[\ud800-\udbff]$/, '')}…`
}
