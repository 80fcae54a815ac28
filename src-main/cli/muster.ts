#!/usr/bin/env node
import { launch } from '../../scripts/lib/launch.js'
import { filesToOpen } from './invocation'
import { runInTerminal } from './terminal'

// The `muster` that npm installs. A packaged Muster has no Node, and starts at index.ts.

const args = process.argv.slice(2)
if (filesToOpen(args)) launch(args)
else process.exitCode = await runInTerminal(args)
