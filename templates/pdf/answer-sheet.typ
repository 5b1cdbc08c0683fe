<# A paper and its answer sheet. `examgen scan` looks for everything where the record puts it, so move nothing here. #>

<# What is the same on every paper's copy of a page. #>
<% macro form(geometry, page) %>
<% set writer = page.writer %>
<% set digits = page.fields | selectattr("kind", "eq", "digit") | list %>
<% set choices = page.fields | selectattr("take_back") | list %>
<% set marked = page.fields | selectattr("kind", "eq", "points") | list %>
<% if digits %>
cell(<< digits[0].box.left - 6 >>, << writer.top >>, << writer.right - digits[0].box.left + 6 >>, 3.8, right + bottom, strong(<< wording.word("student_id") >>))
<% for bubble in digits[0].bubbles %>
cell(<< digits[0].box.left - 5 >>, << bubble.y - 3 >>, 4, 6, right + horizon, << bubble.value >>)
<% endfor %>
<% for field in digits %>
at(<< field.box.left >>, << field.box.top >>, rect(width: << field.box.right - field.box.left >> * 1mm, height: 7mm, stroke: 0.5pt))
<% endfor %>
<% endif %>
<% for field in choices | unique(attribute="box.left") %>
<% for word, first in (("answer", field.bubbles[0].x), ("sheet_take_back", field.take_back[0].x)) %>
fitted(<< first - 2.3 >>, << field.box.top - 4.2 >>, 30, 3, align(left, strong(<< wording.word(word) >>)))
<% endfor %>
at(<< field.box.left >>, << field.box.top - 0.4 >>, line(length: << field.box.right - field.box.left >> * 1mm, stroke: 0.5pt))
<% endfor %>
<% if marked %>
<% set top = marked[0].box.top - 7 %>
at(<< writer.left >>, << top >>, rect(width: << writer.right - writer.left >> * 1mm, height: << (marked | map(attribute="box.bottom") | max) + 1 - top >> * 1mm, stroke: 0.5pt))
fitted(<< writer.left + 2 >>, << top + 2 >>, << writer.right - writer.left - 4 >>, 3, strong(<< wording.word("sheet_marker") >>))
<% endif %>
<% for field in choices + marked %>
cell(<< field.box.left + 2 * (field.kind == "points") >>, << field.bubbles[0].y - 3 >>, 11, 6, left + horizon, text(size: << [1, 4.8 / field.label | length] | min >> * 1em, strong(<< wording.label(field.label) >>)))
for (x, y, name) in << captions(field, wording) >> { cell(x - 6, y - 6.7, 12, 3, center + bottom, small(name)) }
<% endfor %>
shapes(square, << geometry.mark_size >>, << geometry.marks >>, fill: black)
shapes(circle, << geometry.bubble_size >>, (<% for field in page.fields %><% for each in field.bubbles %>(<< each.x >>, << each.y >>),<% endfor %><% endfor %>), stroke: 0.25mm)
shapes(square, << geometry.square_size >>, (<% for field in choices %><% for each in field.take_back %>(<< each.x >>, << each.y >>),<% endfor %><% endfor %>), stroke: 0.25mm)
<% endmacro %>

<# What names the paper and its student on a page, with the instructions. #>
<% macro headings(geometry, page, number) %>
<% set writer = page.writer %>
<% set digits = page.fields | selectattr("kind", "eq", "digit") | list %>
<% set choices = page.fields | selectattr("take_back") | list %>
<% for stamp in geometry.stamps %>
at(<< stamp.left >>, << stamp.top >>, pdf.artifact(image(bytes(stamps.at(<< number - 1 >>).at(<< loop.index0 >>)), width: << stamp.right - stamp.left >> * 1mm)))
<% endfor %>
<% set head, foot = geometry.stamps %>
fitted(<< writer.left >>, << head.top >>, << head.left - writer.left - 42 >>, << head.bottom - head.top >>, {
  heading(level: 1, text(size: 17pt, << wording.word("sheet") >>))
  text(size: 11pt, facts)
})
cell(<< head.left - 40 >>, << head.top >>, 35, << head.bottom - head.top >>, right + horizon, {
  small(<< wording.word("paper") >>) + parbreak()
  text(size: 15pt, weight: "bold", tracking: 0.06em, code)
})
<% set width = (digits[0].box.left - 10 if digits else writer.right) - writer.left %>
fitted(<< writer.left >>, << writer.top >>, << width >>, << [writer.bottom, choices[0].box.top - 5.2 if choices else writer.bottom] | min - writer.top >>, {
  let fields = (field(<< wording.word("name") >>, name), <% if not digits %>field(<< wording.word("student_id") >>, id)<% endif %>)
  grid(columns: (2fr, 1fr).slice(0, fields.len()), inset: 0.6em, stroke: 0.5pt, ..fields)
  v(0.3em)
<% if digits %>
  par(<< wording.word("sheet_id") >>)
<% endif %>
<% if choices %>
  par([#<< wording.word("sheet_mark") >>#h(0.6em)#box(samples.join(h(0.5em)))])
  par(<< wording.word("sheet_change", take_back=wording.word("sheet_take_back")) >>)
<% endif %>
})
// Narrow, so that the scanner does not take it for writing beside the second column.
fitted(<< foot.right + 5 >>, << foot.top >>, 49, 18, {
  par(<< wording.word("sheet_keep_clear") >>)
  par([#<< wording.word("paper") >> #strong(code)#linebreak()#<< wording.word("sheet_page", page=number, pages=geometry.pages | length) >>])
})
<% endmacro %>

<# A Typst function that fills in the sheet for one paper. `stamps` are the QR codes of each page. #>
<% macro answer_sheet(geometry) %>
let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
let cell(x, y, width, height, side, body) = at(x, y, box(width: width * 1mm, height: height * 1mm, align(side, body)))
// Words of any length must keep off the bubbles and the QR codes.
let fitted(x, y, width, height, body) = at(x, y, context {
  let factor = 1
  while measure(block(width: width * 1mm / factor, body)).height * factor > height * 1mm { factor *= 0.95 }
  scale(factor * 100%, origin: top + left, reflow: true, block(width: width * 1mm / factor, align(start, body)))
})
let small(body) = text(size: 8pt, body)
let shapes(shape, size, centres, ..style) = pdf.artifact(for (x, y) in centres {
  at(x - size / 2, y - size / 2, shape(width: size * 1mm, ..style))
})
let drawn(shape, size, ..points) = box(baseline: 30%, {
  shape
  for stroke in points.pos() {
    let (first, ..rest) = stroke.map(point => point.map(share => share * size))
    place(top + left, curve(stroke: 0.4mm, curve.move(first), ..rest.map(curve.line)))
  }
})
let cross = (((0.1, 0.1), (0.9, 0.9)), ((0.9, 0.1), (0.1, 0.9)))
let sample = circle(width: 3mm, stroke: 0.2mm)
let samples = (drawn(circle(width: 3mm, fill: black), 3mm), drawn(sample, 3mm, ..cross), drawn(sample, 3mm, ((0.15, 0.5), (0.42, 0.8), (1, 0))))
let forms = (<% for page in geometry.pages %>at(0, 0, block(width: 100%, height: 100%, {<< form(geometry, page) >>})),<% endfor %>)
(code, facts, name, id, ..stamps) => {
set page(margin: 0pt, footer: none)
set text(size: 9.5pt)
set par(leading: 0.5em, spacing: 0.75em)
<% for page in geometry.pages %>
pagebreak(to: "odd")
<< headings(geometry, page, loop.index) >>
forms.at(<< loop.index0 >>)
<% endfor %>
}
<% endmacro %>

<% set geometry = exam.sheets[variant.sheet] %>
<% set student = variant.student %>
<% include "pdf/paper.typ" %>
#metadata(none)<paper-end>
#<< recurring(variant.sheet, answer_sheet, geometry) >>(
  << variant.code >>, << ([settings.course, settings.title, settings.date] + wording.seating(variant)) | select | join(" · ") >>,
  << student.name if student else "" >>, << student.id if student else "" >>,
<% for page in geometry.pages %>
<% set number = loop.index %>
  (<% for _ in geometry.stamps %><< qr_svg(variant, number, loop.index0) >>,<% endfor %>),
<% endfor %>
)
