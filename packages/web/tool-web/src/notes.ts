/** All that `web_fetch` says in its own voice. Nothing here may be given text from a page. */
export const NOTES = {
  prompt: '"prompt" is not used. To search a page, end its URL in #:~:find=words.',
  downloadCut: 'The download was cut, so the end of the document is missing.',
  garbled: "The page's encoding is undeclared or wrong, so some of its text is garbled.",
  empty: 'The response has no readable text.',
  emptyShell: (hint: string) => `This page needs JavaScript to show its content. ${hint}`.trim(),
  leftOut: (kinds: readonly string[]) => `Left out: ${kinds.join(', ')}. #:~:full gives the whole visible page.`,
  capped: 'Cut at the output limit.',

  age: (ms: number) => {
    const seconds = Math.round(ms / 1000)
    return `From a snapshot fetched ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} ago.`
  },
  changed: 'The page changed since that link was made. This is the new version: it may not join up with what you read.',
  noSuchId: 'No such id or page was found, so this is the start of the document.',
  outsideMain: 'That spot is outside the main content, so this is from the whole visible page.',

  part: (part: number, parts: number) => `Part ${part} of ${parts}.`,
  openedIn: (part: number, parts: number) => `Opened within part ${part} of ${parts}.`,
  outline: (url: string) => `Whole outline: ${url}`,
  find: (url: string) => `Search it: ${url}`,
  outlinePart: (part: number, parts: number) =>
    `Outline${parts > 1 ? `, part ${part} of ${parts}` : ''}. Fetch a link to read from there.`,

  noSuchText: 'That exact text was not found, so its words were searched for.',
  passages: (shown: number, total: number) =>
    shown < total ? `The best ${shown} of ${total} matching passages.` : `Matching passages: ${shown}.`,
  closest: 'No passage has all the words; these are the closest.',
  foundOutsideMain: 'The main content has no good match, so these are from the whole visible page.',
  poorMatch: 'No good match in the whole document; these passages have only some of the words.',
  noMatch: 'No match for those words in the whole document. Try other words, or a heading.',
}

/** The most that any call adds to a view. What is cut into parts keeps room for it, so that every call cuts alike. */
export function longestStanding(warnings: readonly string[]): string[] {
  return [...warnings, NOTES.changed, NOTES.age(2 ** 31), NOTES.prompt]
}
