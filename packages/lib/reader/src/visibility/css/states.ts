/**
 * Whether a selector matches, given that a reader may click, point and scroll. The order makes `and` the least of two
 * verdicts, `or` the greatest, and `not` the difference from `ALWAYS`.
 */
export type Verdict = number
export const NEVER = 0
export const LATER = 1
export const AT_FIRST = 2
export const ALWAYS = 3

/** The last words of the names that scripts give to an element that is open, chosen or ready. */
const STATE_NAMES = (
  'open opened active activated show shown showing visible expand expanded selected current cur checked toggled on in ' +
  'reveal revealed loaded ready initialized animate animated appear inview view hover focus focused done js ' +
  'isOpen isActive isVisible isExpanded isSelected'
).split(' ')
/** A sheet names thousands of classes, and most are ruled out by their last letters alone. */
const endingOf = (text: string, end: number): number =>
  ((text.charCodeAt(end - 2) & 31) << 5) | (text.charCodeAt(end - 1) & 31)
const BY_ENDING: (string[] | undefined)[] = Array.from({ length: 1024 })
for (const name of STATE_NAMES) (BY_ENDING[endingOf(name, name.length)] ??= []).push(name)

const HYPHEN = 45
const UNDERSCORE = 95

const STATE_ATTRIBUTE =
  /^(?:open|checked|selected|active|aria-(?:expanded|selected|current|pressed|hidden)|data-(?:state|open|active|selected|expanded|show|visible|headlessui-state))$/

export function isStateClass(text: string, start = 0, end = text.length): boolean {
  const words = end - start < 2 ? undefined : BY_ENDING[endingOf(text, end)]
  if (!words) return false
  for (const word of words) {
    const at = end - word.length
    if (at < start) continue
    const before = at === start ? HYPHEN : text.charCodeAt(at - 1)
    if ((before === HYPHEN || before === UNDERSCORE) && text.startsWith(word, at)) return true
  }
  return false
}

export const isStateAttribute = (name: string): boolean => STATE_ATTRIBUTE.test(name)

/** The classes and attributes that a page has only until its scripts have run. */
export const isPassing = (name: string): boolean =>
  /^(?:no-?js|ssr|(?:is-|wf-|page-)?loading|pre-?load|unresolved|not-(?:ready|loaded)|(?:data-)?(?:ng|v|x)-cloak)$/.test(
    name,
  )

/** The pseudo-classes that follow a reader's actions. */
export const ACTIONS = new Set(
  'hover active focus focus-within focus-visible target checked open popover-open valid invalid user-valid user-invalid'.split(
    ' ',
  ),
)

/** `.open p` could come to match any paragraph, which says nothing about this one. `.answer.open p` does. */
export function namesOnlyStates(selector: string): boolean {
  const names = selector.match(/[.#][\w-]+/g)
  return names ? names.every((name) => isStateClass(name, 1)) : /^\[[\w-]+\]/.test(selector)
}
