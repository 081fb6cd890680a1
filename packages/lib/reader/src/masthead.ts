import type { Line } from './extract/box.ts'
import { findByline } from './extract/byline.ts'
import type { Content } from './extract/main-content.ts'
import type { PageLines } from './extract/page-lines.ts'
import { Role } from './extract/roles.ts'
import type { Metadata } from './html/metadata.ts'
import { tagNamed } from './html/tags.ts'
import { HtmlNode } from './html/tree.ts'
import { escapeText, writeMarkdown, type Written } from './markdown/write.ts'
import { finish } from './steps.ts'

/** What a document opens with: its title, then its author and date. */
export interface Masthead {
  readonly markdown: string
  /** The ids of the elements that start at the title, its heading's own first. */
  readonly ids: readonly string[]
}

/** Sticky bars, hero banners and bylines repeat what the masthead says within this many lines. */
const ECHO_REACH = 3
const MAY_BE_TEX = /[$\\]/

/** Writes the masthead, and takes the title's line and its echoes out of those that are kept. */
export function takeMasthead(layout: PageLines, titleLine: number, content: Content, metadata: Metadata): Masthead {
  const { isKept } = content
  const byline = escapeText((content.byline ?? findByline(layout, titleLine, isKept, metadata)).join(' · '))
  const withByline = (title = '') => [title, byline].filter(Boolean).join('\n\n')
  const line = layout.lines[titleLine]
  if (!line || headsLaterSection(layout, titleLine, isKept)) {
    if (line) isKept[titleLine] = 1
    return { markdown: withByline(metadata.titles[0] && `# ${escapeText(metadata.titles[0])}`), ids: [] }
  }

  layout.lines.slice(0, titleLine + ECHO_REACH + 1).forEach(({ hash, roles }, at) => {
    if (at === titleLine || (hash === line.hash && !(roles & (Role.table | Role.code | Role.list)))) isKept[at] = 0
  })
  const wrappers = layout.boxes.filter(({ first }) => first === titleLine).map(({ node }) => node)
  const written = writeTitle(layout, line, metadata.baseUrl)
  const ids = [line.block.node, ...wrappers].flatMap((node) => node.attribute('id') ?? [])
  return { markdown: withByline(written.markdown), ids: [...ids, ...written.anchors.keys()] }
}

/** A heading that follows a section of its own rank opens another, and has to stay where it is. */
function headsLaterSection({ lines }: PageLines, titleLine: number, isKept: Uint8Array): boolean {
  const title = lines[titleLine]
  return lines.slice(0, titleLine).some(({ owner, hash, linkSize }, at) => {
    if (!isKept[at] || owner.level === 0 || linkSize > 0 || hash === title?.hash) return false
    return owner.level <= (title?.owner.level ?? 0) && at + 1 < titleLine && isKept[at + 1] && lines[at + 1]?.endsInStop
  })
}

/** The title keeps its formulas, code and superscripts, and loses its links and logos. */
function writeTitle(layout: PageLines, line: Line, baseUrl: string): Written {
  const { node, first, end } = line.block
  const isPlain = node.first === node.last && node.first?.isText && !MAY_BE_TEX.test(node.text)
  if (isPlain || end - first > 1) return { markdown: `# ${escapeText(layout.textOf(line))}`, anchors: new Map() }
  const heading = new HtmlNode(tagNamed('h1'), node.source, 0, 0)
  for (let child = node.first; child; child = node.first) {
    child.remove()
    heading.append(child)
  }
  for (const leaf of layout.leaves.slice(line.firstLeaf, line.endLeaf)) if (leaf.name === 'img') leaf.remove()
  return finish(writeMarkdown(heading, { baseUrl, links: false }))
}
