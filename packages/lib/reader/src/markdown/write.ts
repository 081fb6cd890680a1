import { createElement } from '../html/create.ts'
import type { HtmlNode } from '../html/tree.ts'
import { Draft, type WriteOptions } from './draft.ts'
import { render } from './render.ts'
import { writeByRule, writeNode } from './rules/elements.ts'
import { keepShapes } from '../shapes.ts'
import type { Steps } from '../steps.ts'

export { escapeText } from './escape.ts'
export { normalise } from './normalise/normalise.ts'

export interface Written {
  readonly markdown: string
  /** For each `id` and `<a name>`, the offset of the line where its text starts. A heading's own id comes first. */
  readonly anchors: Map<string, number>
}

export function* writeMarkdown(root: HtmlNode, options: WriteOptions): Steps<Written> {
  const draft = new Draft(root, options, writeNode)
  if (!writeByRule(root, draft)) yield* writeWrapper(root, draft, { elements: 0 })
  draft.endParagraph()
  draft.dropLastRule()
  yield
  const markdown = render(draft.root, draft.budget)
  return draft.anchors.resolve(draft.budget.notice + markdown)
}

const ELEMENTS_PER_STEP = 16

/** As `Draft.writeAsBlock`, in steps. They fall between the children of plain wrappers, which hold most of a page. */
function* writeWrapper(wrapper: HtmlNode, draft: Draft, count: { elements: number }): Steps<void> {
  draft.endParagraph()
  for (let node = wrapper.first; node; node = node.next) {
    if (!node.isBlock || node.isStruck || node.name === 'p') draft.write(node)
    else if (!writeByRule(node, draft)) yield* writeWrapper(node, draft, count)
    if (!node.isText && ++count.elements % ELEMENTS_PER_STEP === 0) yield
  }
  draft.endParagraph()
}

keepShapes(() => new Draft(createElement('body'), { baseUrl: 'about:blank', links: false }, writeNode))
