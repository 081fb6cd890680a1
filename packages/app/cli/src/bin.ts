#!/usr/bin/env node
import { main } from './index.js'

// All output has been flushed by now, and idle sockets or workers must not hold the process.
process.exit(await main(process.argv.slice(2)))
