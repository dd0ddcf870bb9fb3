export const STYLE = `
body { max-width: 58rem; margin: 2rem auto; padding: 0 1rem; color: #2d2a26; background: #fff;
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2.2rem; border-bottom: 2px solid #bbada0; }
h3, h4 { margin: 1rem 0 .3rem; }
h2, h3, h4:not(:last-child), .legend { break-after: avoid; }
p { margin: .4rem 0; }
a { color: inherit; }
pre { margin: .3rem 0; padding: .6rem .8rem; background: #f6f3ee; white-space: pre-wrap; }
mark { background: #fbe08a; font-weight: 700; text-decoration: underline; }
small { color: #655d54; font-size: .9rem; font-weight: normal; }
section { margin-top: 1.2rem; padding: 0 1rem .6rem; border: 1px solid #ddd5ca; border-radius: 6px; }
tr, h3, h4, .finding, .losses li { break-inside: avoid; }

.losses { font-size: 1.15rem; }
.losses li { margin-bottom: .5rem; }
.rubric { margin: .3rem 0; padding: 0; list-style: none; }
.rubric > li { margin: .15rem 0; }
.rubric .met { padding-left: 1.06em; }
.rubric .met > b { color: #1a6b34; }
.rubric summary b { color: #b3261e; }
.rubric .finding { margin: .2rem 0 .8rem 2.2rem; }

.steps td { padding: 0 1.5rem 0 0; }
.comment { padding: .4rem .8rem; border-left: 4px solid #bbada0; white-space: pre-wrap; }
.code div { padding-left: 6ch; text-indent: -6ch; }
.questions pre { user-select: all; }
.work { margin: .6rem 0; }
summary { cursor: pointer; }

.results { width: 100%; border-collapse: collapse; }
.results th, .results td { padding: .3rem .6rem; border-bottom: 1px solid #e4ddd3; text-align: left; vertical-align: top; }
.results td:first-child { width: 35%; }
.results thead, .status, .points { white-space: nowrap; }
.status { font-weight: 600; }
.pass { color: #1a6b34; }
.fail, .error { color: #b3261e; }
.todo, .blocked { color: #7a5c00; }

.panels { display: flex; flex-wrap: wrap; gap: .4rem 1.2rem; align-items: start; }
figure { margin: .3rem 0; }
figcaption, .code span { color: #655d54; font-size: .85rem; }
.small-board { display: inline-grid; grid-auto-columns: minmax(2rem, auto); grid-auto-rows: 2rem; gap: 4px; padding: 4px;
  border-radius: 5px; background: #bbada0; }
.face, .answer { display: grid; place-items: center; border-radius: 3px; font-weight: 700; overflow-wrap: normal; }
.face { background: #edcf72; }
.answer { margin: 0; padding: .4rem .6rem; background: #f6f3ee; }
.differs { outline: 3px solid #2d2a26; outline-offset: -2px; }
body:not(:has(.differs)) .legend { display: none; }
.odd { background: #fff; }
.tile-0 { background: #cdc1b4; }
.tile-2 { background: #eee4da; }
.tile-4 { background: #ede0c8; }
.tile-8 { background: #f2b179; }
.tile-16 { background: #f59563; }
.tile-32 { background: #f67c5f; }
.tile-64 { background: #f65e3b; }

@media screen and (max-width: 40rem) {
  body { margin: 1rem auto; padding: 0 .6rem; }
  section { padding: 0 .6rem .6rem; }
  ol { padding-left: 1.4rem; }
  .rubric .finding { margin-left: 0; }
  pre { font-size: .8rem; }
  .results thead, .results td:empty { display: none; }
  .results tr { display: flex; flex-wrap: wrap; gap: 0 .8rem; padding: .4rem 0; border-bottom: 1px solid #e4ddd3; }
  .results td { padding: 0; border: 0; }
  .results td:first-child { width: 100%; }
}

@media print {
  body { margin: 0; font-size: 11pt; }
  a { text-decoration: none; }
  details::details-content { content-visibility: visible; }
}
`;
