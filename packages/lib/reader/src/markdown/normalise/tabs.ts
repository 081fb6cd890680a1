import { createElement } from '../../html/create.ts'
import { HEADING } from '../../html/tags.ts'
import type { HtmlNode } from '../../html/tree.ts'
import { classOf, classTest, firstOf, isWords, labelOf, nameOf, neighbour } from '../peek.ts'

/**
 * The element that carries a tab's words into its panel, under a name that no page can use. They are its `title`, or
 * its `alt` for a remark, and on no line of the page, so they stay exactly when the panel does.
 */
export const PANEL_LABEL = '#label'

/** Bootstrap and its imitators, Hexo's themes, Asciidoctor, Layui, jQuery UI and Foundation, when they give no roles. */
const hasListName = classTest(
  'nav-tabs|nav-pills|tabs|tabs?[-_]{0,2}(?:nav|list|header|head|titles?|links|buttons|menu)|layui-tab-title|ui-tabs-nav',
)
const isNamedList = (element: HtmlNode): boolean => /tab|pills/.test(classOf(element)) && hasListName(element)
const isNamedPanel = classTest(
  'tab-pane|tab-?panel|tabs-panel|tabbed-block|tab-item-content|layui-tab-item|ui-tabs-panel|tabs__content',
)
/** Bootstrap gives this name to the box around all panels, and others to each of them. */
const isContent = classTest('tab[-_]?content')
const isPanelAfterLabel = classTest('sd-tab-content|tabbed-content|tab-content|book-tabs-content')
const isCodeGroup = classTest('vp-code-group')

const MAX_LABEL_LENGTH = 80
/** Panels stand beside their list, or beside a wrapper this many levels above it, and no deeper than that again. */
const MAX_LEVELS = 3
/** The search for panels passes this many other elements for each tab, which keeps a page of many lists linear. */
const STEPS_PER_TAB = 20

export function isTabList(element: HtmlNode): boolean {
  if (element.attribute('role') === 'tablist') return true
  if (element.name === 'ul') return isNamedList(element) || isInNamedList(element)
  // MkDocs Material and VitePress switch their panels with radio buttons.
  const first = element.first?.name
  return (first === 'label' || first === 'input') && /(?:^|\s)(?:tabs|tabbed-labels)(?:\s|$)/.test(classOf(element))
}

const isInNamedList = ({ parent, next }: HtmlNode): boolean => !next && parent !== undefined && isNamedList(parent)

/** Moves each tab's words to the start of its panel. Tabs whose panels only a script would add are named as such. */
export function labelPanels(list: HtmlNode): void {
  const tabs = tabsIn(list, [])
  const panels = panelsAfter(list, tabs)
  const byId = new Map(panels.map((panel) => [panel.attribute('id'), panel]))
  const byTab = new Map(panels.map((panel) => [panel.attribute('aria-labelledby'), panel]))
  const unfilled: HtmlNode[] = []
  for (const [index, tab] of tabs.entries()) {
    const panel =
      byId.get(targetOf(tab)) ??
      byTab.get(tab.attribute('id') ?? '') ??
      (panels.length === tabs.length ? panels[index] : undefined) ??
      (panels.length === 1 && tab.attribute('aria-selected') === 'true' ? panels[0] : undefined)
    const label = labelOf(tab) || nameOf(tab)
    if (!label || label.length > MAX_LABEL_LENGTH) continue
    if (!panel?.find(isWords)) {
      if (!panel?.first && tab.name !== 'a' && !tab.find(({ name }) => name === 'a')) unfilled.push(tab)
      continue
    }
    if (!opensWith(panel, label)) panel.first?.before(createElement(PANEL_LABEL, { title: label }))
    tab.remove()
  }
  const shown = panels.findLast((panel) => panel.find(isWords))
  if (unfilled.length === 0 || !shown || tabs.every(({ parent }) => parent)) return
  const names = unfilled.map((tab) => labelOf(tab) || nameOf(tab)).join(', ')
  shown.append(createElement(PANEL_LABEL, { alt: `Other tabs, whose content is not in the page: ${names}` }))
  for (const tab of unfilled) tab.remove()
}

/** Sphinx Design, Hugo Book and older MkDocs set each tab right before its panel. */
export function labelNextPanel(tab: HtmlNode): void {
  const panel = neighbour(tab, 'next')
  const label = panel && isPanelAfterLabel(panel) ? labelOf(tab) : undefined
  if (!label || label.length > MAX_LABEL_LENGTH || !panel?.find(isWords)) return
  panel.first?.before(createElement(PANEL_LABEL, { title: label }))
  tab.remove()
}

function tabsIn(parent: HtmlNode, tabs: HtmlNode[]): HtmlNode[] {
  for (let node = parent.first; node; node = node.next) {
    const role = node.attribute('role')
    if (role === 'tablist' || role === 'tabpanel') continue
    if (role === 'tab' || node.name === 'label' || node.name === 'a' || node.name === 'button') tabs.push(node)
    else if (tabs.length === tabsIn(node, tabs).length && node.name === 'li') tabs.push(node)
  }
  return tabs
}

/** The id of the panel that a tab names, or else ''. */
function targetOf(tab: HtmlNode): string {
  const target = tab.attribute('aria-controls') ?? tab.attribute('data-bs-target') ?? tab.attribute('data-target')
  return (target ?? tab.attribute('href') ?? '').replace(/^#/, '')
}

function panelsAfter(list: HtmlNode, tabs: readonly HtmlNode[]): HtmlNode[] {
  const targets = new Set(tabs.map(targetOf))
  const panels: HtmlNode[] = []
  const inCodeGroup = list.parent !== undefined && isCodeGroup(list.parent)
  let steps = STEPS_PER_TAB * tabs.length
  const isPanel = (node: HtmlNode, depth: number): boolean =>
    node.attribute('role') === 'tabpanel' ||
    isNamedPanel(node) ||
    (isContent(node) &&
      [neighbour(node, 'previous'), neighbour(node, 'next')].some((other) => other && isContent(other))) ||
    (node.isBlock && !(node.flags & HEADING) && targets.has(node.attribute('id') || '#')) ||
    (inCodeGroup && depth === 1)
  const search = (first: HtmlNode | undefined, depth: number): void => {
    for (let node = first; node && steps-- > 0 && panels.length < tabs.length; node = node.next) {
      if (node.isText) continue
      if (isPanel(node, depth)) panels.push(node)
      else if (isTabList(node)) steps = 0
      else if (depth < MAX_LEVELS) search(node.first, depth + 1)
    }
  }
  let from: HtmlNode | undefined = list
  for (let level = 0; from && level <= MAX_LEVELS && panels.length === 0; level++, from = from.parent) {
    search(neighbour(from, 'next'), 0)
  }
  return panels
}

function opensWith(panel: HtmlNode, label: string): boolean {
  for (let node = firstOf(panel); node?.isBlock; node = firstOf(node)) if (labelOf(node) === label) return true
  return false
}
