// Unicode tags spell text that no font shows, and so does a run of variation selectors.
// The three subdivision flags, and one selector after an ideograph, are their honest uses.
const invisiblePattern = (): RegExp =>
  /(\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}|\p{Ideographic}[\u{e0100}-\u{e01ef}])|[\u{e0000}-\u{e01ef}]/gu

/** Removes the characters that carry a message to a model and show nothing to a person. */
export function stripInvisible(text: string): string {
  return text.includes('\udb40') ? text.replace(invisiblePattern(), '$1') : text
}
