// While a paragraph is put together it is one string, in which these control characters stand for its markup.
// So escaping sees text whole, however the page split it. Each one becomes ASCII punctuation in the end.
export const STRONG = '\x01'
export const EMPHASIS = '\x02'
export const STRIKE = '\x03'
/** Ends the innermost of the three above. */
export const END_STYLE = '\x04'
export const LINK = '\x05'
export const END_LINK = '\x06'
/** Code, an image or a formula. */
export const ATOM = '\x07'
/** A reference to a footnote. */
export const NOTE = '\x08'
