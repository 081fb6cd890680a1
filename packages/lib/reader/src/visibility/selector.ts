import type { HtmlNode } from '../html/tree.js'

const NAME = String.raw`(?:[\w\u0080-\uffff-]|\\.)+`
const PART = new RegExp(String.raw`[.#]?${NAME}`, 'g')
const SIMPLE_SELECTOR = /^(?:[\w\u0080-\uffff.#>\s-]|\\.)+$/
const FIRST_CLASS_OR_ID = new RegExp(`[.#]${NAME}`)

const unescape = (part: string): string => (part.includes('\\') ? part.replace(/\\(.)/g, '$1') : part)

/** Tag names, classes and ids, joined by descendant or child combinators. */
export const isSimple = (selector: string): boolean => SIMPLE_SELECTOR.test(selector)

/** The `.class`, `#id` or tag name under which a selector is filed: one that its subject must have. */
export function keyOf(selector: string): string {
  let start = selector.length
  while (start > 0 && !' >+~\n\t'.includes(selector.charAt(start - 1))) start--
  const subject = selector.slice(start)
  return unescape(FIRST_CLASS_OR_ID.exec(subject)?.[0] ?? subject.toLowerCase())
}

/** Every key that a selector for this element could be filed under. */
export function keysOf(element: HtmlNode): string[] {
  const keys = [element.name]
  for (const name of element.attribute('class')?.split(/\s+/) ?? []) keys.push(`.${name}`)
  const id = element.attribute('id')
  if (id) keys.push(`#${id}`)
  return keys
}

/** Whether a simple selector picks this element. */
export function matches(selector: string, element: HtmlNode): boolean {
  const steps = selector.match(/(?:[^\s>\\]|\\.)+|>/g) ?? []
  let node: HtmlNode | undefined = element
  let mayClimb = false
  for (const step of steps.reverse()) {
    if (step === '>') {
      mayClimb = false
      continue
    }
    const wanted = (step.match(PART) ?? []).map((part) => (/^[.#]/.test(part) ? unescape(part) : part.toLowerCase()))
    while (node && !hasAll(node, wanted)) node = mayClimb ? node.parent : undefined
    if (!node) return false
    node = node.parent
    mayClimb = true
  }
  return true
}

function hasAll(element: HtmlNode, wanted: readonly string[]): boolean {
  const keys = keysOf(element)
  return wanted.every((key) => keys.includes(key))
}
