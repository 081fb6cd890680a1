import { subscribe } from 'node:diagnostics_channel'
import { setFlagsFromString } from 'node:v8'

/** V8's own figure in Node 20. Later versions wait seven times as long, and need no help. */
const DEFAULT_BUDGET = 1_800_000
const ENDLESS_BUDGET = 2_000_000_000

/**
 * V8 optimises undici's WebAssembly parser in the background, and a process cannot exit before that ends, which takes
 * longer than a whole small fetch. So the parser is made with a budget that it never spends. The flag is put back once
 * the parser exists, since V8 refuses cached bytecode, Node's own included, while any flag differs.
 */
export function skipWasmTiering(): void {
  if (!process.version.startsWith('v20.')) return
  const setBudget = (budget: number) => () => setFlagsFromString(`--wasm-tiering-budget=${budget}`)
  subscribe('undici:client:beforeConnect', setBudget(ENDLESS_BUDGET))
  subscribe('undici:client:connected', setBudget(DEFAULT_BUDGET))
  subscribe('undici:client:connectError', setBudget(DEFAULT_BUDGET))
}
