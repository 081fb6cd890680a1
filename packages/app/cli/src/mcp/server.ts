import { type CallToolResult, McpServer, type StandardSchemaWithJSON } from '@modelcontextprotocol/server'
import { isWebError, type WebTool } from '@webseam/standalone'
import { version } from '../../package.json'

const TITLES: Record<string, string> = { web_search: 'Search the web', web_fetch: 'Read a web page' }
const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: true }

/** Returns a factory, since the SDK wants a server for each connection or HTTP request. */
export function serverFactory(tools: readonly WebTool[]): () => McpServer {
  const offers = tools.map((tool) => ({ tool, inputSchema: unchecked(tool.parameters) }))
  return () => {
    const server = new McpServer({ name: 'webseam', version }, { capabilities: { tools: { listChanged: false } } })
    for (const { tool, inputSchema } of offers) {
      const { name, description } = tool
      server.registerTool(
        name,
        { title: TITLES[name], description, inputSchema, annotations: READ_ONLY },
        (args, ctx) => callTool(tool, args, ctx.mcpReq.signal),
      )
    }
    return server
  }
}

/** The tools check their own arguments: they forgive more than the schema does, and say what to send. */
function unchecked(schema: WebTool['parameters']): StandardSchemaWithJSON {
  const jsonSchema = { input: () => schema, output: () => schema }
  return { '~standard': { version: 1, vendor: 'webseam', jsonSchema, validate: (value) => ({ value }) } }
}

/** The value is left out: it repeats the text, and clients that get both show the model both, or the value alone. */
async function callTool(tool: WebTool, args: unknown, signal: AbortSignal): Promise<CallToolResult> {
  try {
    const { text } = await tool.call(args, signal)
    return { content: [{ type: 'text', text }] }
  } catch (error) {
    if (!isWebError(error)) throw error
    const { code, message, retryAfterMs } = error
    return {
      isError: true,
      content: [{ type: 'text', text: `${code}: ${message}` }],
      _meta: { 'webseam/error': { code, retryAfterMs } },
    }
  }
}
