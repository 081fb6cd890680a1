export interface WebSearchRequest {
  /** May carry the operators `site:`, `-site:`, `after:` and `before:`. */
  readonly query: string
  /** The seam cuts `sources` to this many, whatever the provider returns. */
  readonly maxResults?: number
}

/** Only `url` is certain: a provider leaves out what its vendor did not give. */
export interface WebSearchSource {
  readonly url: string
  readonly title?: string
  readonly snippet?: string
  /** ISO 8601: a day, or a day and a time. */
  readonly publishedAt?: string
}

export interface WebSearchResult {
  /** An answer that the vendor wrote. */
  readonly content?: string
  readonly sources: readonly WebSearchSource[]
  /** Sources were dropped to fit `maxResults`. */
  readonly truncated: boolean
}

export interface WebFetchRequest {
  readonly url: string
}

/** A closed union: end every switch over `kind` in `assertNever`. */
export type WebFetchBody =
  | { readonly kind: 'html'; readonly content: string }
  | {
      readonly kind: 'text'
      readonly content: string
      /** `pdf` text has a form feed between its pages. */
      readonly format?: 'markdown' | 'pdf'
    }

export interface WebFetchResult {
  /** The final URL, after redirects. */
  readonly url: string
  /** A status outside 2xx is a result, not an error. */
  readonly statusCode: number
  readonly body: WebFetchBody
  /** The body is only the start of what the server has. */
  readonly truncated: boolean
}

export interface WebProvider {
  readonly id: string
  /** A local check, never a network call. */
  available(): boolean
  /**
   * What is missing and how to supply it, for the selection errors.
   * @example 'it has no API key. Set EXA_API_KEY, or apiKey in its config'
   */
  whyUnavailable?(): string | undefined
}

export interface WebSearchProvider extends WebProvider {
  search(request: WebSearchRequest, signal?: AbortSignal): Promise<WebSearchResult>
}

export interface WebFetchProvider extends WebProvider {
  fetch(request: WebFetchRequest, signal?: AbortSignal): Promise<WebFetchResult>
}

export interface WebProviders {
  readonly search: WebSearchProvider
  readonly fetch: WebFetchProvider
}

export type WebProviderKind = keyof WebProviders

export function assertNever(value: never): never {
  throw new TypeError(`Unhandled variant: ${JSON.stringify(value)}`)
}
