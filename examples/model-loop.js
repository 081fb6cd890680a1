// Hands both tools to the OpenAI SDK's tool loop, which also speaks to DeepSeek and other compatible APIs.
//
//   OPENAI_BASE_URL=… OPENAI_API_KEY=… MODEL=… node examples/model-loop.js "question" [config.json]
import { readFileSync } from 'node:fs'
import { createWebTools } from '@webseam/standalone'
import OpenAI from 'openai'

const [question, configFile] = process.argv.slice(2)
const { tools, dispose } = await createWebTools(configFile ? JSON.parse(readFileSync(configFile, 'utf8')) : {})

const runner = new OpenAI().chat.completions.runTools({
  model: process.env.MODEL,
  messages: [{ role: 'user', content: question }],
  tools: tools.map(({ name, description, parameters, call }) => ({
    type: 'function',
    function: {
      name,
      description,
      parameters,
      parse: JSON.parse,
      // An error's message names the next step, so the model should read it too.
      function: (args, { controller }) =>
        call(args, controller.signal).then(
          ({ text }) => text,
          ({ code, message }) => `${code}: ${message}`,
        ),
    },
  })),
})

console.log(await runner.finalContent().finally(dispose))
