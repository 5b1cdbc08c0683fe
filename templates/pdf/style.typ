<# The look of every PDF. Each of the other templates can use all that is defined here. #>
#let large = << large >>
#let size = << size >> * 1pt
#let muted = if large { black } else { luma(30%) }
#let hairline = 0.4pt + luma(45%)
#let margin = (x: 2.25cm, top: 2.3cm, bottom: 2.5cm)
#let small-margin = (..margin, top: 1.7cm, bottom: 2cm)
#let right-to-left = << settings.right_to_left >>
// The side at which a line starts, and that at which it ends.
#let (near, far) = if right-to-left { ("right", "left") } else { ("left", "right") }
#let title-text = << settings.title or wording.word("paper") >>

// Keeping things in one piece

<% if measured %>
#let keep(body, ..style) = block(width: 100%, ..style, layout(room => {
  let tallest = page.height - margin.top - margin.bottom - 3 * size
  block(width: 100%, breakable: measure(body, width: room.width).height > tallest, body)
}))
#let check-heights(margin) = none
<% else %>
#let keep(body, ..style) = block(width: 100%, ..style, breakable: false, [#body#metadata(none)<kept>])
// The end of what overflows is reported at the foot of the text. On this error examgen sets the
// document again, with `measured`.
#let check-heights(margin) = context for end in query(<kept>) {
  assert(end.location().position().y < page.height - margin.bottom - 0.1pt, message: "taller than a page")
}
<% endif %>

#let shrunk(body, width, room) = if width <= room { body } else {
  scale(room / width * 100%, reflow: true, box(width: width, body))
}
#let fit(body) = layout(room => shrunk(body, measure(body).width, room.width))

// The page

// `sheet` leaves the footer's words on the last page, where Typst finds them in its second pass.
// An answer sheet follows <paper-end>, and is not counted.
#let footer = context for words in query(<footer>) {
  let (left, code) = words.value
  let last = query(<paper-end>).at(0, default: words)
  let numbers = << wording.word("page") >>.replace("{page}", str(here().page())).replace("{pages}", str(last.location().page()))
  set text(size: if large { 13pt } else { 9pt }, fill: muted)
  left + h(1fr)
  if code != "" [#(<< wording.word("paper") >> + "\u{a0}")#text(fill: black, weight: "bold", code)#h(2em)]
  numbers.replace(" ", "\u{a0}")
}

// The styles must not depend on the paper: Typst reuses what it has set before only under equal styles.
#let sheet(name, code: "", student: "", small: false, body) = {
  [#set document(title: (name, code).filter(each => each != "").join(", "))]
  set text(font: "New Computer Modern", size: if small and not large { 10pt } else { size }, hyphenate: false, dir: if right-to-left { rtl } else { ltr }, ..<< language >>)
  // Lines are not justified: words and short formulas are never broken, so the spaces would stretch.
  set par(leading: 0.62em, spacing: 0.95em)
  set list(indent: 0.5em)
  set enum(indent: 0.5em)
  set math.mat(column-gap: 0.9em, row-gap: 0.3em)
  set math.equation(alt: " ")
  show math.equation: set text(weight: 400, dir: ltr)
  show math.equation.where(block: true): set block(spacing: 0.9em)
  show heading: set text(size: if small and not large { 10.5pt } else { size })
  show heading: set block(above: 0pt, below: 0.8em)
  show title: set text(size: 0.95em)
  show title: set block(spacing: 0.6em)
  let margin = if small { small-margin } else { margin }
  set page(paper: << "us-letter" if settings.paper == "letter" else "a4" >>, margin: margin, footer: footer)
  body
  [#metadata((if student == "" { name } else { student }, code))<footer>]
  check-heights(margin)
}

#let title-block(name, facts: ()) = block(width: 100%, below: 1.3em, {
  let words = {
<% if settings.course %>
    block(below: 0.9em, text(size: 1.1em, << settings.course >>))
<% endif %>
    title(name)
    if facts != () { block(above: 1em, facts.map(box).join([#h(0.5em)·#h(0.5em)])) }
  }
<% if settings.logo %>
  <% set logo = settings.logo | art %>
  let logo = pdf.artifact(image(<< logo.path >>, width: calc.min(4.5cm, 1.9cm * << logo.shape >>)))
  grid(columns: (1fr, auto), gutter: 1em, align: horizon, words, logo)
<% else %>
  align(center, words)
<% endif %>
})

#let field(label, value) = {
  block(below: 0.7em, text(size: 0.8em, fill: muted, label))
  if value == "" { v(1.5em) } else { text(size: 1.1em, value) }
}

#let name-box(name, id, code) = block(width: 100%, below: 1.2em, {
  let fields = (field(<< wording.word("name") >>, name), field(<< wording.word("student_id") >>, id))
  grid(
    columns: (2fr, 1fr, auto), inset: 0.6em, stroke: 0.5pt,
    ..fields, field(<< wording.word("paper") >>, text(weight: "bold", tracking: 0.08em, code)),
  )
})

#let run-in(name) = [#strong(name + ".")#h(0.5em)]

#let notice(name, body) = block(width: 100%, {
  set text(size: if large { 1em } else { 0.92em })
  run-in(name) + body + parbreak()
})

#let section(name, body) = block(width: 100%, above: 2em, below: 1.1em, sticky: true, {
  heading(level: 1, text(size: 1.2em, name))
  body
})

// Questions

#let question-head(level, name, points, note: none) = {
  block(width: 100%, sticky: true, below: 0.75em, inset: (bottom: 0.4em, (far): 6em), stroke: (bottom: hairline), {
    heading(level: level, if note == none { name } else [#name#h(0.8em)#note])
    place(bottom + end, dx: if right-to-left { -6em } else { 6em }, text(size: 0.9em, fill: muted, points))
  })
}

#let formula-sheet(name, body) = {
  pagebreak(weak: true)
  section(name, none)
  body
}

#let spaced(body) = block(width: 100%, above: 1.9em, body)

#let part-head(name, points) = [#parbreak()#v(1.3em, weak: true)#strong(name)#h(0.5em)#text(size: 0.9em, fill: muted, "(" + points + ")")#h(0.6em)]

#let hint(words) = [ #emph(words)]

// The marks keep a letter from joining the Latin text or the number after it.
#let bracketed(letter) = if right-to-left { "\u{200f}(" + letter + ")\u{200f}" } else { "(" + letter + ")" }

#let labelled(label, body, indent: 2.1em) = par(hanging-indent: indent, box(width: indent, label) + body)

#let option(letter, body, one-paragraph, right: false) = {
  let mark = bracketed(letter)
  if right { mark = box(fill: luma(82%), outset: (x: 0.15em, top: 0.25em, bottom: 0.35em), strong(mark)) }
  (mark, body, one-paragraph)
}

#let options(columns, ..options) = block(width: 100%, above: 1em, inset: ((near): 0.8em), {
  if columns == options.pos().len() and not right-to-left {
    // A single row has no other to line up with, and boxes take time.
    par(options.pos().map(((mark, body, _)) => mark + h(0.5em) + body + h(1fr)).join())
  } else if columns > 1 {
    let boxes = options.pos().map(((mark, body, _)) => box(width: 99.9% / columns, mark + h(0.5em) + body))
    par(leading: 0.8em, boxes.join())
  } else {
    for (mark, body, one-paragraph) in options.pos() {
      if one-paragraph { labelled(mark, body) } else { grid(columns: (2.1em, 1fr), mark, body) }
    }
  }
})

#let answer-box = block(width: 100%, above: 1em, align(end, {
  [#<< wording.word("answer") >>#h(0.8em)#box(width: 11em, height: 2.2em, baseline: 0.75em, stroke: 0.5pt)]
}))

#let lines(count, above: 0.3em) = block(width: 100%, above: above, {
  for _ in range(count) { block(width: 100%, height: 2.2em, spacing: 0pt, breakable: false, stroke: (bottom: 0.3pt + luma(55%))) }
})

// The rest of a long space to write in may go on the next page, but never just a line or two of it.
#let more-lines(count) = {
  lines(count - 3, above: 0pt)
  block(above: 0pt, breakable: false, lines(3))
}

// Solutions

#let worked(body) = block(width: 100%, inset: ((near): 0.9em, y: 0.2em), stroke: ((near): 1.2pt + luma(70%)), body)

#let keyed(letter, body, one-paragraph) = [#strong(bracketed(letter))#h(0.5em)#body]

#let subheading(body) = block(above: 1.1em, below: 0.7em, sticky: true, strong(body))

#let notes-head(name) = block(above: 1em, below: 0.7em, sticky: true, emph(name))

// A matrix in a line otherwise reaches into the rows above and below.
#let full-height-math(body) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}

#let notes(name, ..cells) = {
  notes-head(name)
  show: full-height-math
  grid(columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 0.65em, ..cells)
}

#let lettered-notes(name, ..cells) = {
  notes-head(name)
  set par(hanging-indent: 2em, spacing: 0.65em)
  for (letter, body) in cells.pos().chunks(2) { box(width: 2em, bracketed(letter)) + body + parbreak() }
}

// What Markdown becomes

#let formula(alt, equation) = math.equation(alt: alt, equation.body)

// Typst lets inline math reach into the space between lines, which a tall formula would fill.
#let snug(body) = box({
  set par(leading: 0pt)
  body
})

#let displayed(alt, equation) = math.equation(block: true, alt: alt, equation.body)

// A formula of many lines may run on to the next page.
#let may-break(body) = {
  show math.equation: set block(breakable: true)
  body
}

#let displayed-wide(alt, whole, broken) = layout(room => {
  let equation = displayed(alt, whole)
  let width = measure(equation).width
  if width > room.width * 1.08 {
    equation = displayed(alt, broken)
    width = measure(equation).width
  }
  may-break(shrunk(equation, width, room.width))
})

#let layered(path, labels, alt, width) = block(width: width, breakable: false, {
  image(path, alt: alt, width: 100%)
  if labels != none { place(top + left, pdf.artifact(image(labels, width: 100%))) }
})

#let picture(..layers) = block(width: 100%, spacing: 1em, align(center, layered(..layers)))

#let small-picture(..layers) = box(baseline: 50% - 0.3em, layered(..layers))

#let listing(code) = block(width: 100%, inset: (x: 0.8em, y: 0.7em), fill: luma(96%), {
  set text(dir: ltr)
  raw(block: true, code)
})

#let quotation(body) = block(inset: ((near): 1em, y: 0.2em), stroke: ((near): hairline), body)

#let rule() = block(width: 100%, stroke: (bottom: hairline))

// On paper a link is of no use without its address.
#let address(url, hidden, body) = link(url, if hidden [#body (#url.trim("mailto:", at: start))] else { body })

#let beside(share, first, second) = keep(spacing: 1em, grid(columns: (share, 1fr), align: horizon, first, second))

#let abreast(width, ..tables) = keep(spacing: 1em, align(center, grid(columns: (width,) * tables.pos().len(), ..tables)))

#let row-height = 1.5em

#let ruled(aligns, header, columns: auto, rows: auto, gap: 1.4em, ..cells) = {
  let aligns = aligns.map(each => if each == left { start } else if each == right { end } else { each })
  let heavy = table.hline(stroke: 0.8pt)
  // Padding a cell takes time, and one line that is centred in its given size needs none.
  let inset(align) = if rows == auto { (x: gap / 2, y: 0.4em) } else if align == center { 0pt } else { (x: gap / 2, y: 0pt) }
  table(
    columns: if columns == auto { aligns.len() } else { columns }, rows: rows,
    align: aligns.map(each => each + horizon), stroke: none, inset: aligns.map(inset),
    ..if header == () { (heavy,) } else { (table.header(heavy, ..header, table.hline(stroke: 0.4pt)),) },
    ..cells, heavy,
  )
}

#let data-table(aligns, columns, rows, gap, short, header, ..cells) = {
  let body = align(center, ruled(aligns, header, columns: columns, rows: rows, gap: gap, ..cells))
  let low = short and rows != auto
  block(width: 100%, spacing: 1em, breakable: not low, if short and not low { keep(body) } else { body })
}

// What LaTeX has and Typst's math lacks

#let atop(top, bottom) = math.vec(delim: none, top, bottom)
#let big(height, sign) = math.stretch(sign, size: height)
#let boxed(body) = box(stroke: 0.4pt, inset: 0.3em, {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0pt)
  math.equation(math.display(body))
})
#let flat(body) = box(height: 0pt, math.equation(hide(body)))
#let mono-text(body) = text(font: "DejaVu Sans Mono", size: 0.85em, body)
#let negated(sign) = math.cancel(sign, angle: 25deg, length: 1.1em, stroke: 0.4pt)
#let prose(body) = box(text(font: "New Computer Modern", body))
#let ruled-array(aligns, rules, ..rows) = box(baseline: (at: horizon, shift: -0.25em), {
  set text(top-edge: 0.75em, bottom-edge: -0.25em)
  set par(leading: 0pt)
  let filled(row) = row + ([],) * (aligns.len() - row.len())
  grid(columns: aligns.len(), align: aligns.map(each => each + horizon), inset: (x: 0.5em, y: 0.15em), ..rules, ..rows.pos().map(filled).flatten())
})
#let strut(body) = box(width: 0pt, math.equation(hide(body)))
#let tinted(color, body) = text(fill: rgb(color), body)
#let unseen(body) = hide(body)

// Evaluated code has the same place in the source on every paper, so Typst reuses what it has made of it.
#let evaluated(code) = eval("import " + repr(<< path >>) + ": *\n" + code)

// A text that runs on from its head. No page ends after a block that is sticky.
#let working(head, sticky, ..blocks) = for (index, body) in blocks.pos().enumerate() {
  let body = if index == 0 { head } + body + parbreak()
  if sticky.at(index) { block(width: 100%, sticky: true, body) } else { body }
}
