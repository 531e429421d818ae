export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --ink: #1c2330; --soft: #586274; --line: #dde2ea; --in: #7f9fd0; --over: #c8401e }
@media (prefers-color-scheme: dark) {
  :root { --page: #14181f; --ink: #e8ecf2; --soft: #9ca7b8; --line: #2e3644; --in: #4f74ab; --over: #ff8a62 }
}
* { box-sizing: border-box }
body { max-width: 60rem; margin: auto; padding: 2rem 1.25rem; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: clamp(1.3rem, 4vw, 1.7rem); line-height: 1.25 }
h2 { margin: 2.25rem 0 0; font-size: 1.15rem }
h3 { margin: 1rem 0 0; font-size: 1rem }
p, ul { margin: .3rem 0 .75rem; color: var(--soft) }
ul { padding-left: 1.2rem }
.key { margin-right: .5em; white-space: nowrap }
.key::before { content: ''; display: inline-block; width: .7em; height: .7em; margin-right: .35em; background: var(--in) }
.refused::before, .over .bar, .step .over { background: var(--over) }
.scale, .times { color: var(--soft); font-size: .8rem }
.scale { border-bottom: 1px dashed var(--line) }
.times { display: flex; justify-content: space-between; gap: 1rem; padding-top: .25rem }
.times :last-child { text-align: right }
.steps { display: flex; gap: min(2px, .2vw); height: 10rem; border-bottom: 1px solid var(--soft) }
.step { display: flex; flex: 1; flex-direction: column; justify-content: end }
.step:hover { background: var(--line) }
.step div { min-height: 2px; background: var(--in) }
.rules { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 0 2.5rem }
.range { display: grid; grid-template-columns: 7.5rem 1fr; gap: .6rem; padding: 2px 0; font-size: .875rem }
.range > :first-child { text-align: right }
.range > :last-child { display: flex; gap: .4rem; padding-right: 4.5rem; white-space: nowrap }
.bar { flex: none; background: var(--in) }
.limit { margin: .3rem 0; border-top: 1px dashed var(--over); color: var(--over); font-size: .8rem; text-align: right }
.table { overflow-x: auto }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .35rem 1rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; white-space: nowrap }
th { color: var(--soft); font-weight: 500 }
.number { text-align: right }
`
