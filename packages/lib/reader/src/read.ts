import { findByline } from './extract/byline.js'
import { Layout, type Line } from './extract/layout.js'
import { describeLeftOut } from './extract/left-out.js'
import { findMainContent } from './extract/main-content.js'
import { prune } from './extract/prune.js'
import { findTitleLine } from './extract/title.js'
import { type Metadata, oneLine, readMetadata } from './html/metadata.js'
import { parseHtml } from './html/parse.js'
import { TextMeasure } from './html/text-measure.js'
import type { HtmlNode } from './html/tree.js'
import { escapeText, writeMarkdown } from './markdown/write.js'
import type { HtmlReading, ReadOptions } from './reading.js'
import { removeHidden } from './visibility/remove-hidden.js'
import { needsScripts } from './visibility/shell.js'
import { NEARLY_EMPTY, substanceOf } from './visibility/substance.js'

/** The main content of a page, as Markdown. */
export function htmlToMarkdown(html: string, options: ReadOptions): string {
  return readHtml(html, options).markdown
}

/** Reads a page: parse, remove what is hidden, choose the main lines, write them. */
export function readHtml(html: string, { url, scope = 'main', links = true }: ReadOptions): HtmlReading {
  const page = parseHtml(html)
  const metadata = readMetadata(page.head, url)
  const { removed, folded } = removeHidden(page)
  const recovered = recoverArticle(page.body, metadata)
  const emptyShell = !recovered && needsScripts(page)

  const layout = new Layout(page.body, folded)
  const titleLine = findTitleLine(layout, metadata.titles)
  const choice = scope === 'main' ? findMainContent(layout, metadata, titleLine) : { isKept: layout.lines.map(() => true), thumbnails: [] }
  const { isKept } = choice
  for (const at of findByline(layout, titleLine, metadata)) isKept[at] = true
  const dropped = layout.lines.filter((_, at) => !isKept[at] && at !== titleLine)

  // The title goes first, wherever the page has it.
  const heading = layout.lines[titleLine]
  const title = heading ? titleOf(layout, heading) : metadata.titles[0]
  const titleIds = heading ? idsOf(layout, heading) : []
  if (heading) isKept[titleLine] = false
  prune(layout, choice, titleLine)
  if (recovered) page.body.append(recovered)

  const written = writeMarkdown(page.body, { baseUrl: metadata.baseUrl, links })
  const byline = [metadata.author, metadata.date].filter(Boolean).join(' · ')
  const head = [title && `# ${escapeText(title)}`, escapeText(byline)].filter(Boolean).join('\n\n')
  const separator = head && written.markdown ? '\n\n' : ''

  const anchors = new Map(titleIds.map((id) => [id, 0]))
  for (const [id, offset] of written.anchors)
    if (!anchors.has(id)) anchors.set(id, head.length + separator.length + offset)
  const markdown = head + separator + written.markdown
  return { markdown, ...(title && { title }), anchors, emptyShell, leftOut: describeLeftOut(dropped, removed) }
}

/** The article that JSON-LD carries, as a tree, where the page itself shows little or none of it. */
function recoverArticle(body: HtmlNode, { articleBody }: Metadata): HtmlNode | undefined {
  if (!articleBody) return undefined
  const inSight = substanceOf(body, 4 * NEARLY_EMPTY)
  if (inSight > 4 * NEARLY_EMPTY || TextMeasure.of(articleBody).size < (inSight < NEARLY_EMPTY ? 2 : 5) * inSight)
    return undefined
  const isHtml = /<\/(?:p|div|h\d|li|a)>|<br\b/i.test(articleBody)
  const article = parseHtml(isHtml ? articleBody : articleBody.replaceAll('<', '&lt;').replace(/^/gm, '<p>'))
  removeHidden(article)
  return article.body
}

/** A heading's text, without the sign of its permalink. */
function titleOf(layout: Layout, line: Line): string {
  return oneLine(layout.textOf(line).replaceAll('\u200b', '')).replace(/ ?¶$| #$|^# | ?🔗$/u, '')
}

/** The ids of the elements that start at this line, its heading's own first. */
function idsOf({ lines, boxes }: Layout, line: Line): string[] {
  const at = lines.indexOf(line)
  const nodes = [line.block.node, ...boxes.filter(({ first }) => first === at).map(({ node }) => node)]
  for (let child = line.block.node.first; child && line.block.end === at + 1; child = child.next) nodes.push(child)
  return nodes.flatMap((node) => node.attribute('id') ?? (node.name === 'a' ? node.attribute('name') : undefined) ?? [])
}
