/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// These functions are sent to the page as source text, so each must stand alone.

/** Runs before the page's scripts, and keeps `window[key]` at the number of its timers that are due soon. */
export function countTimers({ key, horizonMs }: { key: string; horizonMs: number }): void {
  const pending = new Set<unknown>()
  Object.defineProperty(window, key, { get: () => pending.size })
  for (const name of ['setTimeout', 'setInterval']) {
    const start = Reflect.get(window, name)
    Reflect.set(window, name, (handler: unknown, delay?: number, ...rest: unknown[]) => {
      const id: unknown = start(handler, delay, ...rest)
      if (Number(delay ?? 0) > horizonMs) return id
      pending.add(id)
      if (name === 'setTimeout') start(() => pending.delete(id), delay)
      return id
    })
  }
  for (const name of ['clearTimeout', 'clearInterval']) {
    const clear = Reflect.get(window, name)
    Reflect.set(window, name, (id: unknown) => void (pending.delete(id), clear(id)))
  }
}

/** How much text the page has, digits aside so that a clock does not count as change. -1 while it is being parsed. */
export function measureText(): number {
  if (document.readyState === 'loading') return -1
  // A frame's nodes have its own classes, so `instanceof` would miss them.
  const isElement = (node: Node): node is Element & Partial<HTMLIFrameElement> => node.nodeType === Node.ELEMENT_NODE
  let length = 0
  const roots: Node[] = [document.body ?? document]
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT)
    for (let node: Node | null = root; node; node = walker.nextNode()) {
      if (isElement(node)) {
        const inner = node.shadowRoot ?? node.contentDocument?.body
        if (inner) roots.push(inner)
      } else if (!/^(?:script|style|noscript)$/.test(node.parentElement?.localName ?? '')) {
        length += (node.nodeValue ?? '').replace(/[\s\d]+/g, '').length
      }
    }
  }
  return length
}

/**
 * The page as it is shown: open shadow roots in place of their hosts' children, slots filled, and the frames of its own
 * origin in place. Code is left out. Empty if it is not HTML.
 */
export function serialize(maxChars: number): string {
  if (!document.contentType.includes('html')) return ''
  type AnyElement = Element & Partial<HTMLIFrameElement & Pick<HTMLSlotElement, 'assignedNodes'>>
  const isElement = (node: Node): node is AnyElement => node.nodeType === Node.ELEMENT_NODE
  // A document without a window runs no custom element and loads nothing.
  const inert = document.implementation.createHTMLDocument()

  function framedBody(element: AnyElement): HTMLElement | undefined {
    const body = element.contentDocument?.body
    // Smaller frames carry buttons and trackers.
    return body?.hasChildNodes() && Math.min(element.clientWidth, element.clientHeight) >= 50 ? body : undefined
  }

  function childrenOf(node: Node): Iterable<Node> {
    if (!isElement(node)) return []
    const slotted = (node.localName === 'slot' && node.assignedNodes?.()) || []
    return slotted.length > 0 ? slotted : (node.shadowRoot ?? framedBody(node) ?? node).childNodes
  }

  /** The reader finds hidden text by the page's styles. Those of a shadow root or a frame would spill onto the rest. */
  const isLeftOut = (element: Element) =>
    element.localName === 'style'
      ? element.getRootNode() !== document
      : element.matches('noscript, noframes, script:not([type*="ld+json"], [type^="math/"])')

  function standInFor(element: AnyElement): Element {
    if (element.localName === 'frameset' || framedBody(element)) return inert.createElement('div')
    if (element.localName !== 'frame') return inert.importNode(element)
    // Another origin's part of a frameset is one fetch away.
    return Object.assign(inert.createElement('a'), { href: element.src, textContent: element.name || 'Frame' })
  }

  function copyOf(element: AnyElement): Element {
    const copy = standInFor(element)
    const { baseURI, ownerDocument } = element
    for (const name of ownerDocument === document ? [] : ['href', 'src']) {
      const url = copy.getAttribute(name)
      if (url && URL.canParse(url, baseURI)) copy.setAttribute(name, new URL(url, baseURI).href)
    }
    // Only the browser knows what linked and scripted styles hide.
    const couldShow = copy instanceof HTMLElement && !copy.matches('head, title, meta, link, base, style, script')
    if (couldShow && getComputedStyle(element).display === 'none') {
      copy.setAttribute('style', `${copy.getAttribute('style') ?? ''};display:none`)
    }
    return copy
  }

  const html = inert.importNode(document.documentElement)
  const pairs: [source: Node, copy: Node][] = [[document.documentElement, html]]
  for (const [source, copy] of pairs) {
    for (const child of childrenOf(source)) {
      if (!isElement(child)) copy.appendChild(inert.importNode(child))
      else if (!isLeftOut(child)) pairs.push([child, copy.appendChild(copyOf(child))])
    }
  }
  return `<!doctype html>${html.outerHTML}`.slice(0, maxChars)
}
