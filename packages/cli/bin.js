#!/usr/bin/env node
// Package managers link the command before an install from git has built dist/, so this file is not built.
import '../../dist/cli.js'
