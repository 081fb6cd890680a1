// The process of one section. It sends the section's rows to `run.js`.
const [name, corpus] = process.argv.slice(2)
const { default: measure } = await import(`../sections/${String(name)}.js`)
process.send(await measure({ corpus }), () => process.exit(0))
